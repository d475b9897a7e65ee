"""A game's techniques, as its help lists and shows them."""

from functools import cache
from typing import NamedTuple

from samegrid.domain.hints import jobs
from samegrid.infra.workers import compute
from samegrid_solvers.grades import GRADES, Grade
from samegrid_solvers.hint import Technique
from samegrid_solvers.registry import tutor_named


class Entry(NamedTuple):
    technique: Technique
    path: str


class Group(NamedTuple):
    grade: Grade | None
    entries: list[Entry]


def groups_of(game: str) -> list[Group]:
    """From the easiest grade to the hardest, and then the advice that has none."""
    entries = [
        Entry(each, jobs.help_path(game, each.name)) for each in tutor_named(game).techniques
    ]
    groups = (
        Group(grade, [entry for entry in entries if entry.technique.grade == grade])
        for grade in (*GRADES, None)
    )
    return [group for group in groups if group.entries]


@cache
def worked_example(game: str, technique: str) -> jobs.ExampleJson | None:
    """None for advice that no small board calls for."""
    if technique not in tutor_named(game).examples:
        return None
    return compute.hinting.run(jobs.worked_example, game, technique)
