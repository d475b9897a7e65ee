"""A club's Race button, which leads all its members to one lasting room."""

from samegrid.domain.clubs.models import Club
from samegrid.domain.clubs.queries import owner_ids, pupils_of
from samegrid.domain.clubs.topics import publish_club_of
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions import rooms
from samegrid.domain.races.models import Race, Room
from samegrid.domain.races.settings import RaceSettings
from samegrid_games.registry import GAME_NAMES


def is_racing(club: Club) -> bool:
    """Or gathering for it."""
    return club.room is not None and rooms.live_race(club.room) is not None


def race_together(player: Player, club: Club) -> Race:
    """Call it outside a transaction, since races are locked before clubs."""
    owners, was_racing = owner_ids(club), is_racing(club)
    room = club.room or _first_room(player, club, is_owner=player.id in owners)
    # Whichever owner opens the room hosts it, and another who comes later does not displace them.
    if player.id in owners and not (was_racing and room.keeper_id in owners):
        rooms.hand_over(room, player)
    elif room.keeper_id not in owners:
        rooms.hand_over(room, club.owner)
    race = rooms.enter(player, room.code)
    publish_club_of(club)
    return race


def _first_room(player: Player, club: Club, *, is_owner: bool) -> Room:
    is_teacher = is_owner and pupils_of(club).exists()
    asked = RaceSettings.model_validate(
        {"game": GAME_NAMES[0], "level": True, "host_races": not is_teacher}
    )
    room = rooms.open_room(player, asked)
    if Club.objects.filter(id=club.id, room=None).update(room=room):
        return room
    # Another member pressed at the same moment.
    theirs = Room.objects.filter(code__in=Club.objects.filter(id=club.id).values("room")).first()
    if theirs:
        rooms.close_room(player, room.code)
    return theirs or room
