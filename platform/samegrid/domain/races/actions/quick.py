"""A race between two strangers. It has no host, and starts when both are seated."""

from contextlib import suppress

from django.db import transaction
from django.db.models import QuerySet

from samegrid.base import clock
from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.levels.queries import race_grade
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions import seats, starting
from samegrid.domain.races.actions.course import finish, locked_race, save_change
from samegrid.domain.races.actions.hosting import open_hostless_lobby
from samegrid.domain.races.models import EndReason, Entry, Kind, Race, State, UnratedReason

COUNTDOWN_MS = 6000
"""Clients ask once a second, and then have a page to load."""


@transaction.atomic
def create_match(game: str, size: int, pair: tuple[Player, Player], *, at_level: bool) -> Race:
    difficulty = race_grade(pair, game, size) if at_level else None
    race = open_hostless_lobby(Kind.QUICK_MATCH, game, size, difficulty)
    for player in pair:
        seats.take_free_seat(race, player)
    return race


def start_if_ready(code: str) -> None:
    with suppress(WrongState):
        starting.start(code, _check_start, COUNTDOWN_MS)


def _check_start(race: Race) -> None:
    ready = race.entries.filter(player__retired=False).exclude(
        player__in=_seats_in_play().values("player")
    )
    if race.state != State.LOBBY or ready.count() != 2:
        raise WrongState(Text("A quick match needs two racers who are free."))


def _seats_in_play() -> QuerySet[Entry]:
    return Entry.objects.filter(
        race__kind=Kind.QUICK_MATCH,
        race__state__in=(State.COUNTDOWN, State.RUNNING),
        race__ends_at__gt=clock.now(),
        attempt__time_ms=None,
        attempt__closed_at=None,
    )


def enter_own_match(player: Player) -> str | None:
    """The code of the quick match that the player is in. Nobody is sent into one late."""
    entry = _seats_in_play().filter(player=player).select_related("race").first()
    if entry is None:
        return None
    if entry.unaware:
        if clock.now() >= (entry.race.starts_at or 0) + COUNTDOWN_MS:
            seats.leave(player, entry.race_id)
            return None
        seats.note_aware(player.id, entry.race_id)
    return entry.race_id


def back_out(player: Player) -> None:
    """Until the puzzle is shown, either racer can call a new pairing off at no cost."""
    unfinished = Race.objects.filter(
        kind=Kind.QUICK_MATCH, entries__player=player, previous=None
    ).exclude(state=State.FINISHED)
    for code in list(unfinished.values_list("code", flat=True)):
        with locked_race(code) as race:
            if race.state == State.COUNTDOWN:
                race.entries.filter(player=player).update(resigned=True)
                race.unrated_reason = UnratedReason.CALLED_OFF
                finish(race, EndReason.CALLED_OFF)
                save_change(race)
            elif race.state == State.LOBBY or race.entries.filter(player=player, unaware=True):
                seats.withdraw(player.id, race)
