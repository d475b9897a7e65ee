"""The techniques in order, and each aimed at every part of a board that it can be tried on."""

from collections.abc import Callable, Iterable
from itertools import groupby, permutations
from typing import Any, NamedTuple, TypeAlias

from samegrid_solvers.compass.deduction import counting, joining
from samegrid_solvers.compass.deduction.position import Board, Finding, Position
from samegrid_solvers.grades import Grade

EVERY = -1
"""As a set of bits, every region or every cell."""

Subjects: TypeAlias = Iterable[tuple[Any, int]]
"""What a technique is tried on, each with the regions whose changes can give it more to say."""


class Rung(NamedTuple):
    name: str
    grade: Grade
    find: Callable[[Position, Any], Finding | None]
    subjects: Callable[[Board], Subjects]


class Rule(NamedTuple):
    """A technique aimed at one count, region or the like. It can be tried on any position."""

    rung: Rung
    subject: Any
    watches: int = EVERY
    about: int = EVERY
    """The only cells that it may draw a conclusion about."""

    def tried(self, at: Position) -> Finding | None:
        found = self.rung.find(at, self.subject)
        if not found or found.broken or self.about == EVERY:
            return found
        takes, loses = found.takes & self.about, found.loses & self.about
        return found._replace(takes=takes, loses=loses) if takes or loses else None


def _zeros(board: Board) -> Subjects:
    return [(count, 0) for counts in board.counts for count in counts if not count.number]


def _counts(board: Board) -> Subjects:
    return [(count, 1 << count.region) for each in board.counts for count in each if count.number]


def _short_counts(board: Board) -> Subjects:
    return [(count, 0) for count, _ in _counts(board) if count.distant]


def _regions(board: Board) -> Subjects:
    return [(region, 1 << region) for region in board.regions]


def _regions_among_all(board: Board) -> Subjects:
    return [(region, EVERY) for region in board.regions]


def _tallies(board: Board) -> Subjects:
    return [(tally, EVERY) for tally in board.tallies]


def _corners(board: Board) -> Subjects:
    return [
        ((one, other), 1 << one.region)
        for _, tallies in groupby(board.tallies, key=lambda tally: tally.region)
        for one, other in permutations(tallies, 2)
        if (one.counts[0].direction - other.counts[0].direction) % 2
    ]


RUNGS = (
    Rung("just_enough", Grade.EASY, counting.just_enough, _counts),
    Rung("zero", Grade.EASY, counting.out_of_range, _zeros),
    Rung("count_met", Grade.EASY, counting.count_met, _counts),
    Rung("only_region", Grade.EASY, counting.only_region, _regions_among_all),
    Rung("one_exit", Grade.EASY, joining.one_exit, _regions),
    Rung("out_of_range", Grade.EASY, counting.out_of_range, _short_counts),
    Rung("walled_off", Grade.EASY, joining.walled_off, _regions),
    Rung("too_far", Grade.MEDIUM, joining.too_far, _counts),
    Rung("bottleneck", Grade.MEDIUM, joining.bottleneck, _regions),
    Rung("shared_cells", Grade.HARD, counting.shared_cells, _corners),
    Rung("no_detour", Grade.HARD, joining.no_detour, _counts),
    Rung("rivals", Grade.HARD, counting.rivals, _tallies),
    Rung("no_crossing", Grade.HARD, joining.no_crossing, _regions_among_all),
)

NO_REGION = Rung("no_region", Grade.EASY, counting.no_region, lambda _: [(None, EVERY)])
"""It only ever ends a what-if, so no hint is named after it."""


def rules_of(board: Board, grade: Grade) -> list[Rule]:
    """Those of one grade alone, in order."""
    rungs = [rung for rung in (NO_REGION, *RUNGS) if rung.grade == grade]
    return [Rule(rung, *subject) for rung in rungs for subject in rung.subjects(board)]
