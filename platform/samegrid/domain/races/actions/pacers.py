"""Computer rivals: their seats, and their moves as they fall due."""

from django.db import transaction
from django.db.models import Min

from samegrid.base import clock
from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.play.judging import UNAVAILABLE
from samegrid.domain.players.emblems import COLOURS
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions import plans
from samegrid.domain.races.actions.moves import commit_batch
from samegrid.domain.races.actions.seats import take_free_seat
from samegrid.domain.races.models import MAX_PACERS, PlannedMove, Race
from samegrid.infra.events import Event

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


def next_move_at() -> int | None:
    soonest: int | None = PlannedMove.objects.aggregate(at=Min("due_at"))["at"]
    return soonest


def play_due_moves() -> list[Event]:
    """Any number of servers may do this at once: to the judge, a doubled move is a resent one."""
    oldest = PlannedMove.objects.filter(due_at__lte=clock.now()).order_by("due_at", "id")
    due = plans.submissions_for(PlannedMove.objects.filter(id__in=oldest[:_LARGEST_BATCH]))
    with transaction.atomic():
        outcome = commit_batch(list(due.values()))
        replies = zip(due, outcome.replies, strict=True)
        plans.forget([key for key, reply in replies if reply.rejection is not UNAVAILABLE])
    return outcome.events
