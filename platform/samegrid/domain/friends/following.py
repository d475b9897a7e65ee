"""The download names friends, but holds nobody else's id."""

from django.db.models import Q

from samegrid.domain.blocks.queries import kept_apart
from samegrid.domain.friends.models import FriendLink, FriendRequest, Friendship, OpenProfile, Stay
from samegrid.domain.friends.presence import tell_friends_of
from samegrid.domain.friends.privacy import is_open
from samegrid.domain.friends.queries import friend_ids, requests_to
from samegrid.domain.friends.topics import publish_friends
from samegrid.domain.players.models import Player
from samegrid.domain.players.pairs import delete_pairs, merge_pairs
from samegrid.domain.players.references import Following, Keeps, Reference
from samegrid_games.game import Json

_FRIENDS, _ASKING = ("player", "friend"), ("sender", "receiver")


def _merge(guest: Player, account: Player) -> None:
    """A block by or of either one outweighs the other's friendship. Both links go on working."""
    tell_friends_of([guest.id, account.id])
    merge_pairs(Friendship.objects.all(), _FRIENDS, guest, account)
    merge_pairs(FriendRequest.objects.all(), _ASKING, guest, account)
    apart = kept_apart(account.id)
    Friendship.objects.filter(
        Q(player=account, friend__in=apart) | Q(player__in=apart, friend=account)
    ).delete()
    friends = friend_ids(account.id)
    FriendRequest.objects.filter(
        Q(sender=account, receiver__in=friends) | Q(sender__in=friends, receiver=account)
    ).delete()
    guest.friend_links.update(player=account)
    _delete_own(guest)
    publish_friends([account.id])


def _delete(player: Player) -> None:
    tell_friends_of([player.id])
    delete_pairs(Friendship.objects.all(), _FRIENDS, player)
    delete_pairs(FriendRequest.objects.all(), _ASKING, player)
    _delete_own(player)


def _delete_own(player: Player) -> None:
    for model in (FriendLink, OpenProfile, Stay):
        model.objects.filter(player=player).delete()


def _export(player: Player) -> Json:
    def named(other: Player, created_at: int) -> Json:
        return {"name": other.shown_name, "created_at": created_at}

    friendships = player.friendships.select_related("friend")
    sent = FriendRequest.objects.filter(sender=player).select_related("receiver")
    received = requests_to(player.id).select_related("sender")
    return {
        "friends": [named(row.friend, row.created_at) for row in friendships],
        "friend_requests": {
            "sent": [named(row.receiver, row.created_at) for row in sent],
            "received": [named(row.sender, row.created_at) for row in received],
        },
        "privacy": {"open_profile": is_open(player.id)},
    }


FOLLOWING = Following(
    references=(
        Reference(Friendship, keeps=Keeps.WHILE_THE_COOKIE_LASTS),
        Reference(Friendship, "friend", keeps=Keeps.WHILE_THE_COOKIE_LASTS),
        Reference(FriendRequest, "sender", keeps=Keeps.NOT_AT_ALL),
        Reference(FriendRequest, "receiver", keeps=Keeps.NOT_AT_ALL),
        Reference(FriendLink, keeps=Keeps.NOT_AT_ALL),
        Reference(OpenProfile, keeps=Keeps.NOT_AT_ALL),
        Reference(Stay, keeps=Keeps.NOT_AT_ALL),
    ),
    merge=_merge,
    delete=_delete,
    export=_export,
)
