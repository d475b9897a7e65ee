from typing import Literal, cast

from django.db.models import Case, Q, QuerySet, When
from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.base.games import written_game
from samegrid.domain.inbox.models import Item
from samegrid.domain.inbox.queries import is_unread, is_waiting, shown_items
from samegrid.domain.players.serializers import PlayerJson, player_json

_LISTED = 100

KindJson = Literal[
    "friend_request",
    "race_invite",
    "challenge",
    "challenge_reply",
    "time_beaten",
    "club_puzzle",
    "club_tournament",
    "tournament_start",
    "rush_challenge",
    "rush_reply",
]
ItemJson = TypedDict(
    "ItemJson",
    {
        "id": str,
        "kind": KindJson,
        "from": PlayerJson | None,
        "url": str,
        "created_at": int,
        "read": bool,
        "waiting": bool,
        "race": str | None,
        "game_title": str | None,
        "club_name": str | None,
    },
)


class InboxJson(TypedDict):
    items: list[ItemJson]
    unread: int


def inbox_json(player_id: str, site_url: str) -> InboxJson:
    own = shown_items().filter(player=player_id)
    items = _items_json(own, _LISTED, site_url)
    is_whole = len(items) < _LISTED
    unread = (
        sum(not item["read"] for item in items) if is_whole else own.filter(is_unread()).count()
    )
    return {"items": items, "unread": unread}


def waiting_json(player_id: str, most: int, site_url: str) -> list[ItemJson]:
    """What is unread, and for a week what has been read but wants an answer."""
    is_recent = Q(created_at__gt=clock.now() - 7 * clock.DAY_MS)
    # Merely building the whole query takes a third of the home page's time.
    if not Item.objects.filter(Q(read=False) | is_recent, player=player_id).exists():
        return []
    pressing = is_unread() | Q(is_waiting(), is_recent)
    return _items_json(shown_items().filter(pressing, player=player_id), most, site_url)


def _flag(condition: Q) -> Case:
    return Case(When(condition, then=True), default=False)


def _items_json(items: QuerySet[Item], most: int, site_url: str) -> list[ItemJson]:
    flagged = items.annotate(waiting=_flag(is_waiting()), unread=_flag(is_unread()))
    return [
        {
            "id": str(item.id),
            "kind": cast(KindJson, item.kind),
            "from": player_json(item.sender) if item.sender else None,
            "url": site_url + item.path,
            "created_at": item.created_at,
            "read": not item.unread,
            "waiting": item.waiting,
            "race": item.race_id,
            "game_title": written_game(item.game) if item.game else None,
            "club_name": item.club.shown_name if item.club else None,
        }
        for item in flagged.select_related("sender", "club").order_by("-id")[:most]
    ]
