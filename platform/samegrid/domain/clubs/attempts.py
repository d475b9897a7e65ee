"""Attempts as they are sent whole: with their chart's club, daily and contest."""

from collections.abc import Sequence

from django.db.models import F
from typing_extensions import TypedDict

from samegrid.domain.clubs.models import Ruling
from samegrid.domain.clubs.queries import clubs_that_set
from samegrid.domain.dailies.serializers import WhichDailyJson, dailies_of_charts
from samegrid.domain.play.contests import OpenContestJson, open_contests_json
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.serializers import LoggedAttemptJson, logged_attempts_json


class ClubRulingJson(TypedDict):
    club: str
    name: str
    held: bool


class AttemptJson(LoggedAttemptJson):
    club: str | None
    """Outside a race, the id of a club of the owner's that has set this chart."""
    daily: WhichDailyJson | None
    club_ruling: ClubRulingJson | None
    """The latest word on this result from a club that the owner is in. It counts only there."""
    open_contest: OpenContestJson | None
    """Outside a race, the contest that keeps this puzzle's answer from the owner."""


def with_clubs(attempts: Sequence[LoggedAttemptJson]) -> list[AttemptJson]:
    clubs = clubs_that_set([attempt["id"] for attempt in attempts])
    rulings = _rulings_json([attempt["id"] for attempt in attempts if attempt["result"]])
    contests = open_contests_json([attempt["id"] for attempt in attempts if not attempt["racing"]])
    dailies = dailies_of_charts({attempt["chart"]["id"] for attempt in attempts})
    return [
        {
            **attempt,
            "club": clubs.get(attempt["id"]),
            "daily": dailies.get(attempt["chart"]["id"]),
            "club_ruling": rulings.get(attempt["id"]),
            "open_contest": contests.get(attempt["id"]),
        }
        for attempt in attempts
    ]


def _rulings_json(attempt_ids: Sequence[str]) -> dict[str, ClubRulingJson]:
    rulings = Ruling.objects.filter(
        attempt__in=attempt_ids, club__memberships__player=F("attempt__player")
    )
    return {
        ruling.attempt_id: {
            "club": ruling.club_id,
            "name": ruling.club.shown_name,
            "held": ruling.held,
        }
        for ruling in rulings.select_related("club").order_by("id")
    }


def attempts_json(attempts: Sequence[Attempt]) -> list[AttemptJson]:
    return with_clubs(logged_attempts_json(attempts))


def attempt_json(attempt: Attempt) -> AttemptJson:
    return attempts_json([attempt])[0]
