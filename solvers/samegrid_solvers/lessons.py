"""Finding a chart on which to practise a technique."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.budget import Refused
from samegrid_solvers.chart import ProvedChart, checked_recipe, generate_chart
from samegrid_solvers.minds import mind_of
from samegrid_solvers.registry import engine_named
from samegrid_solvers.rng import MAX_SEED, Rng
from samegrid_solvers.tutors import tutor_named

SEEDS_TRIED = 30


def atlas_lessons(game: str, technique: str) -> Iterator[ProvedChart]:
    """The atlas's charts that need it, the smallest first, then others in which it helps.

    A rare technique may have none.
    """
    grade = _grade_of(game, technique)
    suited = [chart for chart in atlas_of(game) if grade in (None, chart.difficulty)]
    return chain(
        (chart for chart in suited if _use_of(technique, chart)),
        (chart for chart in atlas_of(game) if _use_of(technique, chart) is False),
    )


def fresh_lesson(game: str, technique: str, size: int, seed: int) -> ProvedChart | None:
    """A generated chart that needs it, if one turns up. Takes seconds. Raises RecipeError."""
    charts = _generated(game, _grade_of(game, technique), size, seed)
    return next((chart for chart in charts if _use_of(technique, chart)), None)


def _grade_of(game: str, technique: str) -> str | None:
    if not (known := tutor_named(game).technique(technique)):
        raise ValueError(f"{game} has no technique {technique!r}")
    return known.grade


def _generated(game: str, grade: str | None, size: int, seed: int) -> Iterator[ProvedChart]:
    engine, rng = engine_named(game), Rng(seed)
    for _ in range(SEEDS_TRIED):
        recipe = checked_recipe(engine, size, rng.next() & MAX_SEED, difficulty=grade)
        with suppress(Refused):
            yield generate_chart(engine, recipe)


def _use_of(technique: str, chart: ProvedChart) -> bool | None:
    """True if it is decisive somewhere, False if it only helps, and None if it is not met."""
    uses = [mind_of(chart, goal).techniques().get(technique) for goal in chart.solutions]
    return max((use for use in uses if use is not None), default=None)
