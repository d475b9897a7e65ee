"""What a solver of a grid has worked out so far, and which entries that opens.

Cells are numbered in row order.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from samegrid_solvers.grades import Grade

IN_SIGHT = Grade.MEDIUM
"""People use techniques up to this grade even while easier entries are open."""
BEYOND_SIGHT = (Grade.HARD, Grade.EXPERT)


Values: TypeAlias = Sequence[int | None]
"""For each cell. None is a blank."""


class Rank(NamedTuple):
    """A technique, by its place on the game's ladder. The harder is the greater."""

    place: int
    name: str
    grade: Grade


class Opening(NamedTuple):
    """An entry that can be made with no more ruling out."""

    cell: int
    value: int
    rank: Rank
    is_leap: bool = False
    """It takes more ruling out than some other entry does."""


class Sweep(NamedTuple):
    """One technique tried all over the board."""

    rank: Rank
    finds: int


class Workings(ABC):
    @abstractmethod
    def openings(self) -> list[Opening]:
        """The easiest first, and one for each cell at most."""

    @abstractmethod
    def sweep(self, top: Grade) -> Sweep | None:
        """Rules out what it can with the easiest technique that helps, up to that grade."""

    @abstractmethod
    def goes_with(self, rank: Rank, needed: Rank | None) -> bool:
        """Whether a hint would weigh entries that take `rank` against those that took `needed`."""

    @abstractmethod
    def afresh(self, values: Values) -> "Workings":
        """Of someone who knows only these entries. The two share any limit on their work."""

    @abstractmethod
    def copy(self) -> "Workings": ...

    @abstractmethod
    def write(self, cell: int, value: int) -> None: ...


def way_on(workings: Workings) -> tuple[list[Sweep], list[Opening]]:
    """The least ruling out that opens an entry, and what it opens, if anything does."""
    sweeps: list[Sweep] = []
    while not (openings := workings.openings()) and (sweep := workings.sweep(Grade.EXPERT)):
        sweeps.append(sweep)
    return sweeps, openings


def in_reach(workings: Workings, top: Grade = Grade.EXPERT) -> Iterator[Opening]:
    """Every entry that could be reasoned next, the easiest first, each ranked by its hardest step.

    It includes whatever a hint would give. What-ifs are tried only while nothing else is open:
    enough of them would reach any cell.
    """
    seen: set[int] = set()
    hardest: Rank | None = None
    is_leap = False
    while True:
        for cell, value, rank, _ in workings.openings():
            if cell not in seen:
                seen.add(cell)
                yield Opening(cell, value, max(rank, hardest or rank), is_leap)
        is_hard = hardest is not None and hardest.grade in BEYOND_SIGHT
        sweep = workings.sweep((Grade.HARD if is_hard else IN_SIGHT) if seen else top)
        if sweep is None:
            return
        is_leap = is_leap or (bool(seen) and not workings.goes_with(sweep.rank, hardest))
        hardest = max(sweep.rank, hardest or sweep.rank)
