"""What perfect play on a chart comes to."""

from collections.abc import Mapping

from samegrid_games.game import Json, Solution
from samegrid_games.history import History
from samegrid_games.registry import game_of


def perfect_play(data: Json, solutions: Mapping[str, Solution], goal: str) -> History:
    game = game_of(data)
    puzzle = game.read_puzzle(data)
    moves = game.moves_to(puzzle, solutions[goal], goal)
    return History.start(game, puzzle).replay(map(game.write_move, moves))
