"""Attempts as they are sent whole: with the club that set their chart, and its contest."""

from collections.abc import Sequence

from samegrid.domain.clubs.queries import clubs_that_set
from samegrid.domain.play.contests import OpenContestJson, open_contests_json
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.serializers import LoggedAttemptJson, logged_attempts_json


class AttemptJson(LoggedAttemptJson):
    club: str | None
    """Outside a race, the id of a club of the owner's that has set this chart."""
    open_contest: OpenContestJson | None
    """Outside a race, the contest that keeps this puzzle's answer from the owner."""


def with_clubs(attempts: Sequence[LoggedAttemptJson]) -> list[AttemptJson]:
    clubs = clubs_that_set([attempt["id"] for attempt in attempts])
    contests = open_contests_json([attempt["id"] for attempt in attempts if not attempt["racing"]])
    return [
        {**attempt, "club": clubs.get(attempt["id"]), "open_contest": contests.get(attempt["id"])}
        for attempt in attempts
    ]


def attempts_json(attempts: Sequence[Attempt]) -> list[AttemptJson]:
    return with_clubs(logged_attempts_json(attempts))


def attempt_json(attempt: Attempt) -> AttemptJson:
    return attempts_json([attempt])[0]
