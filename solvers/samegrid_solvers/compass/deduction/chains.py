# cython: wraparound=True, boundscheck=True
"""Applying rules one after another, and cutting the chain down to those that mattered."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from samegrid_solvers.compass.deduction.grid import singles
from samegrid_solvers.compass.deduction.position import Finding, Position
from samegrid_solvers.compass.deduction.rungs import Rule

Goal: TypeAlias = Callable[[Finding], bool]
"""Whether a chain that ends in this finding has done its job."""


class Link(NamedTuple):
    rule: Rule
    before: Position
    finding: Finding

    @property
    def after(self) -> Position:
        return self.before.after(self.finding)


def follow(
    at: Position, rules: Sequence[Rule], changed: int | None = None, rounds: int = -1
) -> list[Link]:
    """Goes round the rules until none finds anything, or one finds the position broken.

    Give `changed` where the rules had no more to say until those regions changed.
    """
    links: list[Link] = []
    is_first = changed is None
    stale = changed or 0
    while (is_first or stale) and rounds:
        fresh = 0
        for rule in rules:
            watches = rule.watches
            if (is_first or watches & stale) and (found := rule.rung.find(at, rule.subject)):
                links.append(Link(rule, at, found))
                if found.broken:
                    return links
                fresh |= at.changed_by(found)
                stale |= fresh
                at = at.after(found)
        is_first, stale, rounds = False, fresh, rounds - 1
    return links


def settled(at: Position, rules: Sequence[Rule], changed: int | None = None) -> Position:
    links = follow(at, rules, changed)
    return links[-1].after if links else at


def replay(at: Position, rules: Sequence[Rule]) -> list[Link]:
    """Tries each rule once."""
    links = []
    for rule in rules:
        if found := rule.tried(at):
            links.append(Link(rule, at, found))
            if found.broken:
                break
            at = at.after(found)
    return links


def _reaches(at: Position, rules: Sequence[Rule], goal: Goal) -> bool:
    links = replay(at, rules)
    return bool(links) and goal(links[-1].finding)


def needed(links: Sequence[Link], goal: Goal, most: int | None = None) -> list[Rule]:
    """The rules without which the last would miss the goal; none if there are more than `most`.

    Later ones are dropped first, so of two that would serve, the earlier and easier stays.
    """
    kept = [links[-1].rule]
    for link in reversed(links[:-1]):
        if not _reaches(link.before, kept, goal):
            kept.insert(0, link.rule)
            if most is not None and len(kept) > most:
                return []
    return kept


def narrowed(at: Position, rules: Sequence[Rule], goal: Goal) -> list[Link]:
    """The same chain, with each link but the last saying no more than the goal needs."""
    links = replay(at, rules)
    kept = [links[-1].rule]
    for rule, before, found in reversed(links[:-1]):
        about = found.takes | found.loses
        for cell in singles(about):
            if _reaches(before, [rule._replace(about=about ^ cell), *kept], goal):
                about ^= cell
        kept.insert(0, rule._replace(about=about))
    return replay(at, kept)
