"""The fair-play check, as it is handed to another process. It loads no Django."""

from collections.abc import Mapping
from contextlib import suppress

from samegrid_games.errors import IllegalMove
from samegrid_games.game import Json, Solution
from samegrid_games.history import History
from samegrid_games.registry import game_of
from samegrid_solvers.human.fair_play import Evidence, judge
from samegrid_solvers.human.mind import Log
from samegrid_solvers.minds import mind_for


def weigh(
    puzzle: Json, solutions: Mapping[str, Solution], difficulty: str, goal: str, log: Log
) -> Evidence:
    return judge(mind_for(puzzle, solutions, difficulty, goal), log)


def weigh_ahead(
    puzzle: Json, solutions: Mapping[str, Solution], difficulty: str, goal: str, log: Log
) -> Evidence | None:
    """Of the log and one more move that finishes it, if there is such a move.

    The check reads what a move does to the board, so every finishing move weighs the same.
    """
    game = game_of(puzzle)
    history = History.start(game, game.read_puzzle(puzzle)).replay(move for _, move in log)
    for move in map(game.write_move, game.moves_to(history.puzzle, solutions[goal], goal)):
        with suppress(IllegalMove):
            if history.play(move).is_finished(goal):
                return weigh(puzzle, solutions, difficulty, goal, [*log, (log[-1][0], move)])
    return None
