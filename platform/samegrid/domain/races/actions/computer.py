"""One person against three pacers near their level. It has no host, and starts at once."""

from contextlib import suppress

from django.db import transaction

from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.players.locks import lock_active
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions import pacers, seats, starting
from samegrid.domain.races.actions.course import current_race, locked_race
from samegrid.domain.races.actions.hosting import open_hostless_lobby
from samegrid.domain.races.levels import levels_for
from samegrid.domain.races.models import Entry, Kind, Race, State

COUNTDOWN_MS = 4000
"""The racer has a page to load."""


def race_the_computer(player: Player, game: str, size: int, difficulty: str | None) -> Race:
    with transaction.atomic():
        lock_active(player.id)
        race = open_hostless_lobby(Kind.COMPUTER, game, size, difficulty)
        seats.take_free_seat(race, player)
    return start(player, race.code)


def start(player: Player, code: str) -> Race:
    """For the race's one person. Of two who call at once, each gets the race that one started."""
    levels = levels_for(player.id, current_race(code).game)
    with locked_race(code) as race:
        if race.state == State.LOBBY and not race.entries.pacers().exists():
            _seat_rivals(race, list(levels))
    with suppress(WrongState):
        starting.start(code, _check_start, COUNTDOWN_MS)
    return current_race(code)


def _seat_rivals(race: Race, levels: list[int]) -> None:
    """A pacer of the race before stays, with its wins, while its level is still wanted."""
    for entry in Entry.objects.pacers().filter(race__next=race).select_related("player"):
        if entry.player.pacer in levels:
            levels.remove(entry.player.pacer)
            seats.take_free_seat(race, entry.player)
    for level in levels:
        pacers.seat_new_pacer(race, level)


def _check_start(race: Race) -> None:
    if race.state != State.LOBBY or not race.entries.people().exists():
        raise WrongState(Text("This race has started, or its racer has left."))
