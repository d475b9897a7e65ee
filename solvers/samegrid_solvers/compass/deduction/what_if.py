"""Supposing that a region takes a cell, or does not, and following that a short way to a fault."""

from collections.abc import Sequence
from typing import NamedTuple

from samegrid_solvers.budget import Budget
from samegrid_solvers.compass.deduction.chains import Link, follow, needed, replay
from samegrid_solvers.compass.deduction.grid import singles
from samegrid_solvers.compass.deduction.position import Finding, Position
from samegrid_solvers.compass.deduction.rungs import Rule, Rung
from samegrid_solvers.grades import Grade

LONGEST = 6
"""The most deductions from a supposition to its fault, that one included."""
ROUNDS = 4
STEPS = 12_000_000
"""For one grade or hint. A course spends about in step with its work, on a board of any size."""


class WhatIf(NamedTuple):
    supposed: Finding
    chain: Sequence[Rule]


def is_broken(finding: Finding) -> bool:
    return finding.broken


def is_open(at: Position, supposed: Finding) -> bool:
    return bool(at.open_to(supposed.region) & (supposed.takes | supposed.loses))


def what_if(at: Position, subject: WhatIf) -> Finding | None:
    supposed, chain = subject
    if not is_open(at, supposed):
        return None
    links = replay(at.after(supposed), chain)
    if links and links[-1].finding.broken:
        return opposite(supposed)
    return None


WHAT_IF = Rung("what_if", Grade.EXPERT, what_if, lambda _: ())


def suppositions(at: Position) -> list[Finding]:
    """The likeliest to fail first: that a region goes without a cell beside it, then that it takes
    any cell. Cells that few regions can take come first, as they do for a person."""
    cells = [
        (cell, [region for region, may in enumerate(at.may) if may & cell])
        for cell in singles(at.empty)
    ]
    cells.sort(key=lambda each: len(each[1]))
    options = [(region, cell) for cell, regions in cells for region in regions]
    beside = list(map(at.board.grid.beside, at.has))
    return [
        *(Finding(region, loses=cell) for region, cell in options if cell & beside[region]),
        *(Finding(region, takes=cell) for region, cell in options),
        *(Finding(region, loses=cell) for region, cell in options if not cell & beside[region]),
    ]


def course(at: Position, supposed: Finding, rules: Sequence[Rule], budget: Budget) -> list[Link]:
    """What follows from an open supposition. `rules` must have no more to say without it."""
    links = follow(at.after(supposed), rules, at.changed_by(supposed), ROUNDS)
    regions = len(at.may)
    budget.spend((regions + len(links)) * (regions + 10) * at.board.grid.whole.bit_count())
    return links


def refutation(supposed: Finding, links: Sequence[Link]) -> Rule | None:
    """The what-if that its course makes, if that ends in a fault and can be cut short enough."""
    if links and links[-1].finding.broken and (chain := needed(links, is_broken, LONGEST)):
        return Rule(WHAT_IF, WhatIf(supposed, chain))
    return None


def opposite(supposed: Finding) -> Finding:
    return Finding(supposed.region, takes=supposed.loses, loses=supposed.takes)
