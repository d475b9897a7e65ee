"""Attempts as they are sent whole: with their chart's club, daily and contest."""

from collections.abc import Sequence

from samegrid.domain.clubs.queries import clubs_that_set
from samegrid.domain.dailies.serializers import WhichDailyJson, dailies_of_charts
from samegrid.domain.play.contests import OpenContestJson, open_contests_json
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.serializers import LoggedAttemptJson, logged_attempts_json


class AttemptJson(LoggedAttemptJson):
    club: str | None
    """Outside a race, the id of a club of the owner's that has set this chart."""
    daily: WhichDailyJson | None
    open_contest: OpenContestJson | None
    """Outside a race, the contest that keeps this puzzle's answer from the owner."""


def with_clubs(attempts: Sequence[LoggedAttemptJson]) -> list[AttemptJson]:
    clubs = clubs_that_set([attempt["id"] for attempt in attempts])
    contests = open_contests_json([attempt["id"] for attempt in attempts if not attempt["racing"]])
    dailies = dailies_of_charts({attempt["chart"]["id"] for attempt in attempts})
    return [
        {
            **attempt,
            "club": clubs.get(attempt["id"]),
            "daily": dailies.get(attempt["chart"]["id"]),
            "open_contest": contests.get(attempt["id"]),
        }
        for attempt in attempts
    ]


def attempts_json(attempts: Sequence[Attempt]) -> list[AttemptJson]:
    return with_clubs(logged_attempts_json(attempts))


def attempt_json(attempt: Attempt) -> AttemptJson:
    return attempts_json([attempt])[0]
