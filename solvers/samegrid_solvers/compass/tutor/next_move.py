"""The shortest reasoning, at the lowest grade, that gives some cell its region."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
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
SHORT = 3
"""A what-if of so many deductions, with all that leads to it, is not worth shortening."""
STEPS_TO_SHORTEN = 200_000
"""For each deduction over that, so the longest hints get the longest second look."""


def plan(start: Position) -> list[Link] | None:
    """Only the last link takes cells. None where deduction is stuck."""
    trail = _Trail(start)
    for grade in GRADES:
        trail.rules += rules_of(start.board, grade)
        if ways := trail.rule_out():
            return _told(start, _shortest(ways))
    try:
        ways = trail.fork().suppose(Budget(what_if.STEPS))
    except Refused:
        return None
    return _told(start, _shortened(trail, _shortest(ways))) if ways else None


class _Trail:
    """All that has been ruled out so far. Whatever takes a cell ends a way forward instead."""

    def __init__(self, at: Position) -> None:
        self.at = at
        self.rules: list[Rule] = []
        self.links: list[Link] = []

    def fork(self) -> "_Trail":
        twin = _Trail(self.at)
        twin.rules, twin.links = self.rules, self.links[:]
        return twin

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
        """The first ways that what-ifs open."""
        before = None
        while self.at is not before:
            before = self.at
            if direct := next(self._refutations(budget, of_taking=False), None):
                return [self._way(*direct)]
            for each in self._refutations(budget, of_taking=True):
                self._add(*each)
                if ways := self.rule_out():
                    return ways
        return []

    def survey(self, budget: Budget) -> Iterator[list[list[Link]]]:
        """The ways that each what-if opens alone, and then after the shortest of the others."""
        while True:
            for each in self._refutations(budget, of_taking=False):
                yield [self._way(*each)]
            idle = []
            for rule, finding in self._refutations(budget, of_taking=True):
                fork = self.fork()
                fork._add(rule, finding)
                if ways := fork.rule_out():
                    yield ways
                else:
                    idle.append(rule)
            if not idle:
                return
            for rule in sorted(idle, key=lambda rule: len(rule.subject.chain)):
                if found := rule.tried(self.at):
                    self._add(rule, found)
                    if ways := self.rule_out():
                        yield ways
                        return


def _taking(cells: int) -> Goal:
    return lambda finding: finding.takes & cells == cells


def _effort(rules: Sequence[Rule]) -> tuple[int, int]:
    chains = sum(len(rule.subject.chain) for rule in rules if rule.rung is WHAT_IF)
    return len(rules) + chains, max(LADDER.index(rule.rung) for rule in rules)


def _shortest(ways: list[list[Link]]) -> list[Rule]:
    return min((needed(way, _taking(way[-1].finding.takes)) for way in ways), key=_effort)


def _shortened(trail: _Trail, best: list[Rule]) -> list[Rule]:
    if (excess := _effort(best)[0] - SHORT) <= 0:
        return best
    with suppress(Refused):
        for ways in trail.survey(Budget(min(excess * STEPS_TO_SHORTEN, what_if.STEPS))):
            best = min(best, _shortest(ways), key=_effort)
            if _effort(best)[0] <= SHORT:
                break
    return best


def _told(start: Position, rules: Sequence[Rule]) -> list[Link]:
    *earlier, last = rules
    takes = replay(start, rules)[-1].finding.takes
    return narrowed(start, [*earlier, last._replace(about=takes)], _taking(takes))
