"""The model of a human solver, for any chart."""

from collections.abc import Mapping

from samegrid_games.game import Json, Solution
from samegrid_solvers.chart import ProvedChart
from samegrid_solvers.human.mind import Mind
from samegrid_solvers.registry import engine_named


def mind_for(
    puzzle: Json, solutions: Mapping[str, Solution], difficulty: str, goal: str | None = None
) -> Mind:
    """`goal` is one that has a solution, and by default the game's first."""
    engine = engine_named(puzzle["game"])
    goal = goal or engine.game.goals[0]
    return engine.mind(engine.game.read_puzzle(puzzle), goal, solutions[goal], difficulty)


def mind_of(chart: ProvedChart, goal: str | None = None) -> Mind:
    return mind_for(chart.puzzle, chart.solutions, chart.difficulty, goal)
