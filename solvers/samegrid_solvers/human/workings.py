"""What a solver of a grid has worked out so far, and which entries that opens.

Cells are numbered in row order.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from samegrid_solvers.grades import GRADES, Grade

IN_SIGHT = Grade.MEDIUM
"""People use techniques up to this grade even while easier entries are open."""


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
    hardest: list[Rank] = []
    reach = IN_SIGHT
    while True:
        for opening in workings.openings():
            if opening.cell not in seen:
                seen.add(opening.cell)
                yield opening._replace(rank=max([opening.rank, *hardest]))
        sweep = workings.sweep(reach if seen else top)
        if sweep is None:
            return
        hardest = [max([sweep.rank, *hardest])]
        if GRADES.index(sweep.rank.grade) > GRADES.index(IN_SIGHT):
            reach = Grade.HARD
