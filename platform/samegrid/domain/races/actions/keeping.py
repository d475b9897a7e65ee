"""A room's keeper hosts whenever they are there."""

from samegrid.domain.players.models import Player
from samegrid.domain.races.models import Race, Room


def is_keeper(player: Player, race: Race) -> bool:
    return bool(race.room_id) and Room.objects.filter(pk=race.room_id, keeper=player).exists()


def take_over(keeper: Player, lobby: Race) -> None:
    """Racing or not, as when they last hosted here. The caller holds the lock, and saves."""
    if lobby.host_id != keeper.id:
        hosted = Race.objects.filter(room=lobby.room_id, host=keeper).order_by("-created_at")
        last = hosted.first()
        is_seated = lobby.entries.filter(player=keeper).exists()
        lobby.host_races = is_seated or last is None or last.host_races
        lobby.restrictions.filter(player=keeper).delete()
    lobby.host, lobby.host_awaited_since = keeper, None
