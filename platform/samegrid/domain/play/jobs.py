"""The fair-play check, as it is handed to another process. It loads no Django."""

from collections.abc import Mapping

from samegrid_games.game import Json, Solution
from samegrid_solvers.human.fair_play import Evidence, judge
from samegrid_solvers.human.mind import Log
from samegrid_solvers.minds import mind_for


def weigh(
    puzzle: Json, solutions: Mapping[str, Solution], difficulty: str, goal: str, log: Log
) -> Evidence:
    return judge(mind_for(puzzle, solutions, difficulty, goal), log)
