"""What a finish of a daily did for the day's leaderboard and for the streak."""

from datetime import date
from typing import Literal

from samegrid.domain.charts.models import Sighting
from samegrid.domain.dailies import calendar
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player

Outcome = Literal["counted", "pending", "held", "practice", "revealed", "late", "archive"]

KEEPS_STREAK: frozenset[Outcome] = frozenset({"counted", "held", "practice"})


def reveals_to(player: Player) -> dict[str, int | None]:
    """When the player was first shown each solution, by fingerprint."""
    sightings = Sighting.objects.filter(player=player, revealed_at__isnull=False)
    return dict(sightings.values_list("fingerprint", "revealed_at"))


def outcome_of(attempt: Attempt, day: date, revealed_at: int | None) -> Outcome:
    assert attempt.time_ms is not None
    finished_at = attempt.started_at + attempt.time_ms
    if attempt.started_at - attempt.paused_ms >= calendar.ends_at(day):
        return "archive"
    if finished_at >= calendar.closes_at(day):
        return "late"
    if attempt.ranked and attempt.pending:
        return "pending"
    if attempt.ranked:
        return "held" if attempt.held else "counted"
    return "revealed" if revealed_at is not None and revealed_at < finished_at else "practice"
