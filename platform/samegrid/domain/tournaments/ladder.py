"""The shape of a Rush's ladder."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from samegrid_solvers.grades import Grade
from samegrid_solvers.registry import engine_named

FEWEST_RUNGS = 16
_RUNGS_A_LEVEL = 4
_LEVELS = (
    (0, Grade.EASY),
    (0, Grade.MEDIUM),
    (1, Grade.EASY),
    (1, Grade.MEDIUM),
    (2, Grade.EASY),
    (2, Grade.MEDIUM),
)
"""Steps up from a game's smallest size, with grades. The last goes on for ever."""
_QUICKEST_PACE = 10
"""Times the typical. It is well past the pace at which fair play starts to doubt a finish."""


class Rung(NamedTuple):
    game: str
    size: int
    difficulty: str


def rungs(games: Sequence[str]) -> Iterator[Rung]:
    """Without end. The games take turns."""
    for index in count():
        size_step, grade = _LEVELS[min(index // _RUNGS_A_LEVEL, len(_LEVELS) - 1)]
        game = games[index % len(games)]
        yield Rung(game, engine_named(game).shelf_sizes[size_step], grade.value)


def is_long_enough(typical_times_ms: Sequence[int], duration_s: int) -> bool:
    """For a champion, who skips the longest puzzle."""
    if len(typical_times_ms) < FEWEST_RUNGS:
        return False
    return sum(typical_times_ms) - max(typical_times_ms) >= duration_s * 1000 * _QUICKEST_PACE
