"""Supposing that a region takes a cell, or does not, and following that a short way to a fault."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from samegrid_solvers.budget import Budget
from samegrid_solvers.compass.ladder.chains import follow, needed, replay
from samegrid_solvers.compass.ladder.grid import singles
from samegrid_solvers.compass.ladder.position import Finding, Position
from samegrid_solvers.compass.ladder.rungs import Rule, Rung
from samegrid_solvers.grades import Grade

LONGEST = 6
"""The most deductions from a supposition to its fault, that one included."""
ROUNDS = 4


class WhatIf(NamedTuple):
    supposed: Finding
    chain: Sequence[Rule]


def is_broken(finding: Finding) -> bool:
    return finding.broken


def _is_open(at: Position, supposed: Finding) -> bool:
    return bool(at.open_to(supposed.region) & (supposed.takes | supposed.loses))


def what_if(at: Position, subject: WhatIf) -> Finding | None:
    supposed, chain = subject
    if not _is_open(at, supposed):
        return None
    links = replay(at.after(supposed), chain)
    if links and links[-1].finding.broken:
        return Finding(supposed.region, takes=supposed.loses, loses=supposed.takes)
    return None


WHAT_IF = Rung("what-if", Grade.EXPERT, what_if, lambda _: ())


def suppositions(at: Position) -> Iterator[Finding]:
    """First that a region goes without a cell, since a fault there gives a move; then that it
    takes one. Cells that few regions can take come first, as they do for a person."""
    cells = [
        (cell, [region for region, may in enumerate(at.may) if may & cell])
        for cell in singles(at.empty)
    ]
    cells.sort(key=lambda each: len(each[1]))
    yield from (Finding(region, loses=cell) for cell, regions in cells for region in regions)
    yield from (Finding(region, takes=cell) for cell, regions in cells for region in regions)


def refuted(
    at: Position, supposed: Finding, rules: Sequence[Rule], budget: Budget, most: int = LONGEST
) -> Rule | None:
    """A what-if that shows the supposition wrong. `rules` must have no more to say at `at`."""
    if not _is_open(at, supposed):
        return None
    links = list(follow(at.after(supposed), rules, at.changed_by(supposed), min(most, ROUNDS)))
    budget.spend(len(at.may) + len(links))
    if links and links[-1].finding.broken and (chain := needed(links, is_broken, most)):
        return Rule(WHAT_IF, WhatIf(supposed, chain))
    return None
