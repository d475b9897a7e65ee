"""Finding the race that a player or a room has reached."""

from django.db.models import Q

from samegrid.base import clock
from samegrid.base.errors import NotFound
from samegrid.base.ids import ROOM_CODE_LENGTH, read_code
from samegrid.base.saying import Text
from samegrid.domain.players.models import Player
from samegrid.domain.races.models import Entry, Kind, Race, Room, State

NO_SUCH_ROOM = Text("There is no room with that code.")
DESERTED_AFTER_MS = 30 * 60 * 1000
_LATEST_SEATS = 20
_WITH_A_PAGE = (Kind.HOSTED, Kind.QUICK_MATCH, Kind.COMPUTER)


def running_race_code(player: Player) -> str | None:
    """Every page asks, so it is one query, which reads only the player's latest seats."""
    latest = player.entries.order_by("-id").values("id")[:_LATEST_SEATS]
    kept = Entry.objects.filter(id__in=latest, resigned=False, left=False, removed=False)
    theirs = Q(code__in=kept.values("race")) | Q(host=player, host_races=False)
    live = Race.objects.exclude(state=State.FINISHED)
    running = live.filter(theirs, kind__in=_WITH_A_PAGE, ends_at__gt=clock.now())
    return running.order_by("-starts_at").values_list("code", flat=True).first()


def room_with_code(code: str) -> Room:
    rooms = Room.objects.select_related("keeper")
    if room := rooms.filter(code=read_code(code, ROOM_CODE_LENGTH)).first():
        return room
    raise NotFound(NO_SUCH_ROOM)


def latest_race(room: Room) -> Race:
    """Each of a room's races is the `next` of the one before."""
    if race := room.races.filter(next=None).first():
        return race
    raise NotFound(NO_SUCH_ROOM)


def is_deserted(lobby: Race) -> bool:
    """Left over from an earlier gathering."""
    long_ago = clock.now() - DESERTED_AFTER_MS
    return (
        lobby.created_at < long_ago
        and not lobby.presences.exists()
        and not lobby.entries.people().exclude(away_since__lt=long_ago).exists()
    )
