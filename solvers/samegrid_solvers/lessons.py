"""Finding a chart on which to practise a technique."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.budget import Refused
from samegrid_solvers.chart import ProvedChart, checked_recipe, generate_chart
from samegrid_solvers.minds import mind_of
from samegrid_solvers.registry import engine_named
from samegrid_solvers.rng import MAX_SEED, Rng
from samegrid_solvers.tutors import tutor_named

SEEDS_TRIED = 30


def atlas_lessons(game: str, technique: str) -> Iterator[ProvedChart]:
    """The atlas's charts that need it, the smallest first. A rare technique may have none."""
    grade = _grade_of(game, technique)
    suited = (chart for chart in atlas_of(game) if grade in (None, chart.difficulty))
    return _needing(technique, suited)


def fresh_lesson(game: str, technique: str, size: int, seed: int) -> ProvedChart | None:
    """A generated chart that needs it, if one turns up. This can take seconds."""
    return next(_needing(technique, _generated(game, _grade_of(game, technique), size, seed)), None)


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


def _needing(technique: str, charts: Iterable[ProvedChart]) -> Iterator[ProvedChart]:
    return (
        chart
        for chart in charts
        if any(technique in mind_of(chart, goal).techniques() for goal in chart.solutions)
    )
