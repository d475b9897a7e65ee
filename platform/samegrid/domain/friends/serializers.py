from django.db.models import Exists, OuterRef
from typing_extensions import TypedDict

from samegrid.domain.blocks.queries import blocked_by
from samegrid.domain.friends.links import invite_to_show
from samegrid.domain.friends.models import FriendRequest
from samegrid.domain.friends.presence import online_ids
from samegrid.domain.friends.privacy import is_open
from samegrid.domain.friends.queries import friend_ids, requests_to
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson, player_json


class FriendJson(PlayerJson):
    online: bool


class FriendsJson(TypedDict):
    friends: list[FriendJson]
    incoming: list[PlayerJson]
    outgoing: list[PlayerJson]
    blocked: list[PlayerJson]
    invite_url: str | None
    """None for a pupil who is kept from sharing."""
    open_profile: bool


def friends_of(player_id: str) -> list[FriendJson]:
    """Those who are online first, and then by name."""
    here = Exists(online_ids().filter(player=OuterRef("pk")))
    friends = Player.objects.filter(id__in=friend_ids(player_id)).annotate(online=here)
    shown: list[FriendJson] = [{**player_json(each), "online": each.online} for each in friends]
    return sorted(shown, key=lambda each: (not each["online"], each["name"].casefold(), each["id"]))


def friends_json(player: Player, site_url: str) -> FriendsJson:
    incoming = requests_to(player.id).select_related("sender").order_by("-id")
    outgoing = FriendRequest.objects.filter(sender=player).select_related("receiver")
    blocked = Player.objects.filter(id__in=blocked_by(player.id)).order_by("name", "id")
    invite = None if player.kept_from_sharing else invite_to_show(player)
    return {
        "friends": friends_of(player.id),
        "incoming": [player_json(request.sender) for request in incoming],
        "outgoing": [player_json(request.receiver) for request in outgoing.order_by("-id")],
        "blocked": [player_json(each) for each in blocked],
        "invite_url": invite and f"{site_url}/friends/add/{invite}",
        "open_profile": is_open(player.id),
    }
