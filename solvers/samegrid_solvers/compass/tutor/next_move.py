"""The shortest reasoning, at the lowest grade, that gives some cell its region."""

from collections.abc import Iterator, Sequence
from itertools import islice

from samegrid_solvers.budget import Budget, Refused
from samegrid_solvers.compass.deduction import what_if
from samegrid_solvers.compass.deduction.chains import Goal, Link, narrowed, needed, replay
from samegrid_solvers.compass.deduction.counting import only_region
from samegrid_solvers.compass.deduction.grid import singles
from samegrid_solvers.compass.deduction.position import Finding, Position
from samegrid_solvers.compass.deduction.rungs import RUNGS, Rule, rules_of
from samegrid_solvers.compass.deduction.what_if import WHAT_IF
from samegrid_solvers.grades import GRADES

LADDER = (*RUNGS, WHAT_IF)
COMPARED = 16
"""How many ways forward are compared for the shortest."""
WHAT_IFS_COMPARED = 6


def plan(start: Position) -> list[Link] | None:
    """Only the last link takes cells. None where deduction is stuck."""
    trail = _Trail(start)
    for grade in GRADES:
        trail.rules += rules_of(start.board, grade)
        if ways := trail.rule_out():
            return _best(start, ways)
    budget = Budget(what_if.STEPS)
    try:
        return _best(start, trail.suppose(budget))
    except Refused:
        return None


class _Trail:
    """All that has been ruled out so far. Whatever takes a cell ends a way forward instead."""

    def __init__(self, at: Position) -> None:
        self.at = at
        self.rules: list[Rule] = []
        self.links: list[Link] = []

    def _add(self, rule: Rule, finding: Finding) -> None:
        self.links.append(Link(rule, self.at, finding))
        self.at = self.at.after(finding)

    def _way(self, rule: Rule, finding: Finding) -> list[Link]:
        return [*self.links, Link(rule, self.at, finding)]

    def rule_out(self) -> list[list[Link]]:
        ways: dict[tuple[Rule, int], list[Link]] = {}
        before = None
        while self.at is not before:
            before = self.at
            for rule in self.rules:
                found = rule.tried(self.at)
                if not found or found.broken:
                    continue
                if not found.takes:
                    self._add(rule, found)
                elif rule.rung.find is not only_region:
                    ways.setdefault((rule, 0), self._way(rule, found))
                else:  # Each cell has its own reasons.
                    for cell in singles(found.takes):
                        way = self._way(rule._replace(about=cell), found._replace(takes=cell))
                        ways.setdefault((rule, cell), way)
        return list(islice(ways.values(), COMPARED))

    def _refutations(self, budget: Budget, *, of_taking: bool) -> Iterator[tuple[Rule, Finding]]:
        for supposed in what_if.suppositions(self.at):
            if bool(supposed.takes) == of_taking and what_if.is_open(self.at, supposed):
                links = what_if.course(self.at, supposed, self.rules, budget)
                if rule := what_if.refutation(supposed, links):
                    yield rule, what_if.opposite(supposed)

    def suppose(self, budget: Budget) -> list[list[Link]]:
        before = None
        while self.at is not before:
            before = self.at
            direct = islice(self._refutations(budget, of_taking=False), WHAT_IFS_COMPARED)
            if ways := [self._way(*each) for each in direct]:
                return ways
            for each in self._refutations(budget, of_taking=True):
                self._add(*each)
                if ways := self.rule_out():
                    return ways
        return []


def _taking(cells: int) -> Goal:
    return lambda finding: finding.takes & cells == cells


def _effort(rules: Sequence[Rule]) -> tuple[int, int]:
    chains = sum(len(rule.subject.chain) for rule in rules if rule.rung is WHAT_IF)
    return len(rules) + chains, max(LADDER.index(rule.rung) for rule in rules)


def _best(start: Position, ways: list[list[Link]]) -> list[Link] | None:
    if not ways:
        return None
    chains = (needed(way, _taking(way[-1].finding.takes)) for way in ways)
    *earlier, last = min(chains, key=_effort)
    takes = replay(start, [*earlier, last])[-1].finding.takes
    return narrowed(start, [*earlier, last._replace(about=takes)], _taking(takes))
