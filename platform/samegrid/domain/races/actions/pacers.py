"""Computer rivals: their seats, and their moves as they fall due."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet

from samegrid.base import clock
from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.play.judging import UNAVAILABLE
from samegrid.domain.players.emblems import COLOURS
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions import plans
from samegrid.domain.races.actions.course import lock_races_of
from samegrid.domain.races.actions.moves import commit_batch
from samegrid.domain.races.actions.seats import take_free_seat
from samegrid.domain.races.models import MAX_PACERS, PlannedMove, Race
from samegrid.infra.events import Event
from samegrid.infra.rows import Among

_NAMES = ("Bolt", "Chip", "Gear", "Dot", "Volt", "Byte", "Cog")
"""One for each of a race's pacers, short enough to leave room for the rest of the name."""
_LARGEST_BATCH = 200


def seat_new_pacer(race: Race, level: int) -> None:
    """In a locked lobby. Its name says what it is, so every list, card and replay does."""
    taken = race.entries.pacers().values_list("player__name", flat=True)
    if len(taken) >= MAX_PACERS:
        raise WrongState(
            Text("A race can have up to {most} computer rivals.", most=MAX_PACERS), "full"
        )
    free = next(name for name in _NAMES if not any(each.startswith(name) for each in taken))
    worn = [entry.player.emblem["colour"] for entry in race.entries.select_related("player")]
    # Stepping by three keeps neighbouring hues apart.
    colour = min((COLOURS * 3)[::3], key=worn.count)
    name = f"{free} (computer, level {level})"
    pacer = Player.objects.create(name=name, pacer=level, colour=colour)
    take_free_seat(race, pacer)


def _due_by(instant: int, races: Collection[str] | None) -> QuerySet[PlannedMove]:
    """In those races, or in any. The oldest first."""
    due = PlannedMove.objects.filter(due_at__lte=instant).order_by("due_at", "id")
    return due if races is None else due.filter(Among("attempt__entry__race", races))


def next_move_at(by: int, races: Collection[str] | None = None) -> int | None:
    return _due_by(by, races).values_list("due_at", flat=True).first()


def play_due_moves(races: Collection[str] | None = None, late_ms: int = 0) -> list[Event]:
    """The races' locks are the claim: a second server that waits for them finds the moves gone."""
    oldest = _due_by(clock.now() - late_ms, races)[:_LARGEST_BATCH]
    attempts = dict(oldest.values_list("id", "attempt"))
    with transaction.atomic():
        lock_races_of(set(attempts.values()))
        due = plans.submissions_for(PlannedMove.objects.filter(id__in=attempts))
        outcome = commit_batch(list(due.values()))
        replies = zip(due, outcome.replies, strict=True)
        plans.forget([key for key, reply in replies if reply.rejection is not UNAVAILABLE])
    return outcome.events
