"""The steps between levels. Going up, the board and the grade grow by turns."""

from typing import NamedTuple

from samegrid_solvers.grades import GRADES
from samegrid_solvers.registry import engine_named

_GRADES = [grade.value for grade in GRADES]


class Level(NamedTuple):
    size: int
    difficulty: str

    @property
    def hardness(self) -> int:
        return _GRADES.index(self.difficulty)

    def covers(self, other: "Level") -> bool:
        return self.size >= other.size and self.hardness >= other.hardness


def first_level(game: str) -> Level:
    return nearest_level(game, 0, _GRADES[0])


def nearest_level(game: str, size: int, difficulty: str) -> Level:
    """Of those that the pages offer. A chart beyond expert counts as expert."""
    engine = engine_named(game)
    size = min(engine.shelf_sizes, key=lambda shelf: abs(shelf - size))
    wanted = _GRADES.index(difficulty) if difficulty in _GRADES else len(_GRADES)
    offered = (Level(size, grade.value) for grade in engine.grading.offered[size])
    return min(offered, key=lambda level: abs(level.hardness - wanted))


def level_above(game: str, level: Level) -> Level | None:
    return _step(game, level, 1)


def level_below(game: str, level: Level) -> Level | None:
    return _step(game, level, -1)


def _step(game: str, level: Level, way: int) -> Level | None:
    engine = engine_named(game)
    sizes = list(engine.shelf_sizes)
    offered = {
        (shelf, _GRADES.index(grade.value)): Level(size, grade.value)
        for shelf, size in enumerate(sizes)
        for grade in engine.grading.offered[size]
    }
    shelf = sizes.index(level.size)
    steps = [(shelf + way, level.hardness), (shelf, level.hardness + way)]
    size_is_ahead = shelf > level.hardness
    if size_is_ahead == (way > 0):
        steps.reverse()
    return next((offered[step] for step in steps if step in offered), None)
