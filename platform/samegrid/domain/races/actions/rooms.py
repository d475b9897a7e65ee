"""Lasting rooms: one link that leads to a group's race, or opens its next lobby."""

from contextlib import suppress

from django.db import transaction

from samegrid.base import clock
from samegrid.base.errors import Forbidden, WrongState
from samegrid.base.ids import new_id
from samegrid.base.saying import Text
from samegrid.domain.players.locks import lock_active, lock_players
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions import hosting, seats
from samegrid.domain.races.actions.course import current_race, locked_race, save_change
from samegrid.domain.races.actions.keeping import take_over
from samegrid.domain.races.actions.rematch import following_race
from samegrid.domain.races.admission import lock_of
from samegrid.domain.races.models import Race, Room, State
from samegrid.domain.races.queries import is_deserted, latest_race, room_with_code
from samegrid.domain.races.settings import RaceSettings


def open_room(host: Player, asked: RaceSettings) -> Room:
    """With its first lobby."""
    room = keep_room(host, hosting.create_race(host, asked).code).room
    assert room is not None
    return room


def keep_room(host: Player, race_code: str) -> Race:
    """Gives a race and all that follow it a room, unless it has one."""
    with locked_race(race_code) as race:
        seats.require_host(host, race)
        lock_active(host.id)
        if race.room_id is None:
            if race.next_id:
                raise WrongState(Text("This race has a rematch. Keep the room from there."))
            race.room = Room.objects.create(keeper=host)
            save_change(race)
    return race


@transaction.atomic
def close_room(player: Player, code: str) -> None:
    """Its link stops working. Its races stay, and keep their own."""
    room = room_with_code(code)
    if room.keeper_id != player.id:
        raise Forbidden(Text("Only the player who keeps this room can close it."))
    for race in room.races.select_for_update(no_key=True).order_by("code"):
        if race.next_id is None:
            race.room = None
            save_change(race)
    room.delete()


@transaction.atomic
def hand_over(room: Room, keeper: Player) -> None:
    if lock_players([keeper.id]):
        Room.objects.filter(code=room.code).update(keeper=keeper)


def live_race(room: Room) -> Race | None:
    """The one that is under way, or whose lobby is in use."""
    race = current_race(latest_race(room).code)
    is_over = race.state == State.FINISHED or (race.state == State.LOBBY and is_deserted(race))
    return None if is_over else race


def enter(player: Player, code: str) -> Race:
    """The race to go to. The player has a seat in it, unless they can only watch."""
    room = room_with_code(code)
    race = _move_in(player, room, latest_race(room).code)
    while race.next_id:
        race = _move_in(player, room, race.next_id)
    if race.state == State.LOBBY and (race.host_races or race.host_id != player.id):
        with suppress(Forbidden, WrongState):  # The race's page says why there is no seat.
            return seats.join(player, race.code)
    return race


def _move_in(player: Player, room: Room, race_code: str) -> Race:
    is_keeper = player.id == room.keeper_id
    with locked_race(race_code) as race:
        if race.next_id or (player.id in race.removed_ids and not is_keeper):
            return race
        if race.state == State.FINISHED:
            # While anyone is still at the standings, the next race is their rematch.
            goes_on = race.presences.exclude(player=player).exists()
            if goes_on and not is_keeper and not lock_of(race).admits(player.id):
                return race
            race.next = following_race(race, player)
            if not goes_on:
                _start_afresh(race.next, player)
                race.next.save()
            save_change(race)
        elif race.state == State.LOBBY:
            lock_active(player.id)
            if deserted := is_deserted(race):
                _start_afresh(race, player)
            if is_keeper:
                take_over(player, race)
            if deserted or is_keeper:
                save_change(race)
    return race


def _start_afresh(lobby: Race, opener: Player) -> None:
    """The settings stay. The seats, the lock and the tally were those of another gathering."""
    lobby.entries.people().delete()
    lobby.locked, lobby.created_at = False, clock.now()
    lobby.series, lobby.round = new_id(), 1
    if lobby.room and lobby.room.keeper_id == opener.id:
        take_over(opener, lobby)
    elif lobby.host_id != opener.id:
        lobby.host, lobby.host_races = opener, True
    lobby.host_awaited_since = None
