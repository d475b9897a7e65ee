"""What one solver says of one puzzle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from samegrid_games.game import SOLVE, Solution


class Status(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    SOLVED = "solved"
    """Solvable, in a game whose charts may have many solutions."""
    NONE = "none"
    UNDECIDED = "undecided"


@dataclass(frozen=True, slots=True)
class Verdict:
    status: Status
    steps: int
    solutions: Mapping[str, Solution] = field(default_factory=dict)
    """One for each goal that can be met."""
    other_solution: Solution | None = None
    facts: Mapping[str, int | None] = field(default_factory=dict)
    """What was proved that players may know, such as par."""


def verdict_from_count(found: Sequence[Solution], steps: int, *, exhausted: bool) -> Verdict:
    """The verdict of a search that stops at a second solution; `exhausted` if it saw every case."""
    if len(found) > 1:
        return Verdict(Status.MULTIPLE, steps, {SOLVE: found[0]}, found[1])
    if not exhausted:
        return Verdict(Status.UNDECIDED, steps)
    if found:
        return Verdict(Status.UNIQUE, steps, {SOLVE: found[0]})
    return Verdict(Status.NONE, steps)


def in_rows(cells: Sequence[int], width: int) -> Solution:
    return [list(cells[start : start + width]) for start in range(0, len(cells), width)]
