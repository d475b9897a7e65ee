"""The model's work for reviews, which the site hands to other processes. They load no Django."""

import secrets
from collections.abc import Collection, Mapping
from typing import NamedTuple

from samegrid_games.game import Json, Solution
from samegrid_solvers.chart import ProvedChart
from samegrid_solvers.human.mind import Log
from samegrid_solvers.human.review import Review, review
from samegrid_solvers.lessons import atlas_lessons, fresh_lesson
from samegrid_solvers.minds import mind_for, mind_of
from samegrid_solvers.registry import engine_named
from samegrid_solvers.rng import MAX_SEED


class Lesson(NamedTuple):
    chart: ProvedChart
    goal: str


def review_log(
    puzzle: Json, solutions: Mapping[str, Solution], difficulty: str, goal: str, log: Log
) -> Review:
    return review(mind_for(puzzle, solutions, difficulty, goal), log)


def find_lesson(game: str, technique: str, seen: Collection[str]) -> Lesson | None:
    """The atlas's first that is not `seen`, else a new chart, else one that has been seen."""
    again = None
    for chart in atlas_lessons(game, technique):
        if chart.fingerprint not in seen:
            return _lesson(chart, technique)
        again = again or chart
    size = engine_named(game).default_size
    found = fresh_lesson(game, technique, size, secrets.randbelow(MAX_SEED)) or again
    return _lesson(found, technique) if found else None


def _lesson(chart: ProvedChart, technique: str) -> Lesson:
    """With the goal that needs it, or else the first."""
    goals = [
        goal for goal in engine_named(chart.puzzle["game"]).game.goals if goal in chart.solutions
    ]
    needing = (goal for goal in goals if technique in mind_of(chart, goal).techniques())
    return Lesson(chart, next(needing, goals[0]))
