"""How hard each day's daily is. From Monday to Sunday, neither its size nor its grade falls."""

from datetime import date
from typing import NamedTuple

from samegrid_solvers.engine import AnyEngine
from samegrid_solvers.grades import Grade

_WEEKDAY_GRADES = (
    *(Grade.EASY, Grade.MEDIUM, Grade.MEDIUM, Grade.HARD, Grade.HARD),
    *(Grade.HARD, Grade.EXPERT),
)
_SATURDAY = 5


class Hardness(NamedTuple):
    size: int
    difficulty: str


def hardness_on(engine: AnyEngine, day: date) -> Hardness:
    """The weekend's is a size larger. A size that lacks the grade gives the nearest that it has."""
    size = engine.default_size
    if day.weekday() >= _SATURDAY:
        size = min((larger for larger in engine.shelf_sizes if larger > size), default=size)
    ladder = list(Grade)
    wanted = ladder.index(_WEEKDAY_GRADES[day.weekday()])
    grade = min(engine.grading.offered[size], key=lambda each: abs(ladder.index(each) - wanted))
    return Hardness(size, grade.value)
