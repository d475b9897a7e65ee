from dataclasses import replace
from itertools import permutations

import pytest

from samegrid_games.compass.rules import twins
from samegrid_games.copies import is_copy, is_twin
from samegrid_games.registry import GAME_NAMES, game_named
from samegrid_solvers.atlas import atlas_of


@pytest.mark.parametrize("name", GAME_NAMES)
def test_different_puzzles_are_not_copies(name):
    game = game_named(name)
    puzzles = [game.read_puzzle(chart.puzzle) for chart in atlas_of(name)[24:48]]
    assert all(is_twin(game, puzzle, puzzle) for puzzle in puzzles)
    assert not any(is_copy(game, *pair) for pair in permutations(puzzles, 2))


def test_a_turned_compass_puzzle_with_its_dashes_filled_in_is_a_copy():
    game = game_named("compass")
    for chart in atlas_of("compass")[::8]:
        original = game.read_puzzle(chart.puzzle)
        for twin in twins(original):
            assert is_twin(game, twin, original)
            filled = [c._replace(counts=tuple(n or 0 for n in c.counts)) for c in twin.compasses]
            assert is_copy(game, replace(twin, compasses=tuple(filled)), original)
