"""Telling when one puzzle is another in disguise."""

from typing import Any

from samegrid_games.game import AnyGame

_CLUES_FOR_EACH_LEFT_OUT = 5


def is_twin(game: AnyGame, puzzle: Any, original: Any) -> bool:
    """With not a clue more or less, which equal fingerprints do not promise."""
    return game.clue_sets(original)[0] in game.clue_sets(puzzle)


def is_copy(game: AnyGame, puzzle: Any, original: Any) -> bool:
    """A twin, perhaps with clues added and a few left out: to solve it is to solve the original."""
    if game.size(puzzle) != game.size(original):
        return False
    if game.fingerprint(puzzle) == game.fingerprint(original):
        return True
    clues = game.clue_sets(original)[0]
    spare = len(clues) // _CLUES_FOR_EACH_LEFT_OUT
    return any(len(clues - twin) <= spare for twin in game.clue_sets(puzzle))
