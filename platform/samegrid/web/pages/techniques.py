"""A game's techniques, as its help lists and shows them."""

from functools import cache
from typing import NamedTuple

from samegrid.domain.hints import jobs
from samegrid.domain.hints.serializers import help_path, hint_json
from samegrid.infra.workers import compute
from samegrid_games.game import Json
from samegrid_solvers.grades import GRADES, Grade
from samegrid_solvers.hint import Technique
from samegrid_solvers.tutors import tutor_named


class Topic(NamedTuple):
    technique: Technique
    path: str


class Group(NamedTuple):
    grade: Grade | None
    topics: list[Topic]


def groups_of(game: str) -> list[Group]:
    """From the easiest grade to the hardest, and then the advice that has none."""
    topics = [Topic(each, help_path(game, each.name)) for each in tutor_named(game).techniques]
    groups = (
        Group(grade, [topic for topic in topics if topic.technique.grade == grade])
        for grade in (*GRADES, None)
    )
    return [group for group in groups if group.topics]


def worked_example(game: str, technique: str) -> Json | None:
    """None for advice that no small board calls for."""
    if technique not in tutor_named(game).examples:
        return None
    position, hint, seq = _worked_out(game, technique)
    return position | {"hint": hint_json(game, hint, seq)}


@cache
def _worked_out(game: str, technique: str) -> jobs.WorkedExample:
    return compute.hinting.run(jobs.worked_example, game, technique)
