"""Which earlier findings a finding relies on."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, groupby
from operator import attrgetter
from typing import Any

from samegrid_solvers.digits.deduction.finding import (
    BLANK,
    SUPPOSED,
    WRITTEN,
    Finding,
    Option,
    line_cells,
)

_ORDER = attrgetter("order")


@dataclass(frozen=True, eq=False)
class Link:
    finding: Finding
    order: int
    trace: "Trace"
    """Knows at least what was ruled out before the finding was made."""

    @cached_property
    def causes(self) -> list["Link"]:
        """The links outside this one that it rests on directly."""
        if not self.finding.trial:
            return [self.trace.ruled_out[option] for option in self.finding.needs]
        inner = self.trial[0].trace
        return [cause for link in self.trial for cause in link.causes if cause.trace is not inner]

    @cached_property
    def trial(self) -> list["Link"]:
        """Of a what-if: the supposition, and just those consequences that lead to the dead end."""
        if not self.finding.trial:
            return []
        inner = self.trace.copy()
        links = [inner.add(finding) for finding in self.finding.trial]
        return [link for link in links[-1].lineage() if link.trace is inner]

    def lineage(self) -> list["Link"]:
        """Itself and all that it rests on, in order."""
        found: list[Link] = []
        needed_by = {self: self.order}  # For each link to come, the first that rests on it.
        while needed_by:
            link = max(needed_by, key=_ORDER)
            due = needed_by.pop(link)
            told = next((each for each in found if each.order < due and each.covers(link)), None)
            if told:
                found.append(replace(told, finding=told.finding._replace(digit=link.finding.digit)))
            else:
                found.append(link)
                needed_by |= dict.fromkeys(link.causes, link.order)
        return sorted(found, key=_ORDER)

    def covers(self, other: "Link") -> bool:
        """Whether its reason also rules out what the other does, which then needs no step."""
        mine, theirs = self.finding, other.finding
        return (
            self.trace is other.trace
            and mine.cell == theirs.cell
            and theirs.digit in mine.also
            and not theirs.writes
        )


class Trace:
    """For each option that is ruled out, the first link that did so."""

    def __init__(self, size: int, ruled_out: Mapping[Option, Link], first_order: int = 0) -> None:
        self.size = size
        self.ruled_out = dict(ruled_out)
        self._orders = count(first_order)

    @classmethod
    def of_board(cls, size: int, digits: Sequence[int]) -> "Trace":
        trace = cls(size, {})
        for cell, digit in enumerate(digits):
            if digit:
                link = trace.add(Finding(WRITTEN, cell, digit, True))
                # That a cell is filled is the plainest reason for it to take nothing else.
                trace.ruled_out |= {(cell, other): link for other in range(size + 1)}
        return trace

    def copy(self) -> "Trace":
        return Trace(self.size, self.ruled_out, next(self._orders))

    def link(self, finding: Finding) -> Link:
        """Without taking in what it concludes."""
        return Link(finding, next(self._orders), self)

    def extend(self, findings: Iterable[Finding]) -> None:
        """Takes one rung's pass. Its what-ifs know nothing of each other."""
        before = self.copy()
        for finding in findings:
            self.add(finding, before if finding.trial else self)

    def add(self, finding: Finding, known: "Trace | None" = None) -> Link:
        link = Link(finding, next(self._orders), known or self)
        for option in self._struck_by(finding):
            earlier = self.ruled_out.setdefault(option, link)
            if finding.technique == SUPPOSED and earlier.finding.technique != WRITTEN:
                self.ruled_out[option] = link  # It is told anyway, so it saves a step.
        return link

    def _struck_by(self, finding: Finding) -> list[Option]:
        cell, digit = finding.cell, finding.digit
        if not finding.writes:
            return [(cell, digit)]
        row, col = divmod(cell, self.size)
        peers = [*line_cells(self.size, row), *line_cells(self.size, self.size + col)]
        own = [(cell, other) for other in range(BLANK, self.size + 1) if other != digit]
        return own + [(peer, digit) for peer in peers if peer != cell]


def in_steps(links: Iterable[Link]) -> list[list[Link]]:
    """Without digits on the board, and with what one pattern rules out told together."""
    told = [link for link in links if link.finding.technique != WRITTEN]
    ends = sorted(filter(_is_end_of_sign, told), key=lambda link: link.finding.digit)
    told = [*ends, *(link for link in told if link not in ends)]
    return [list(step) for _, step in groupby(told, _pattern)]


def _is_end_of_sign(link: Link) -> bool:
    """That a larger cell is not 1, or a smaller one not N, rests on nothing and comes in heaps."""
    return link.finding.technique == "sign" and not link.finding.needs


def _pattern(link: Link) -> Any:
    finding = link.finding
    if _is_end_of_sign(link):
        return finding.digit
    if finding.digits:
        return finding.technique, finding.cells, finding.digits, finding.lines
    return (finding.technique, finding.cells, finding.cell) if finding.cells else link
