from django.db import transaction
from django.db.models import Q

from samegrid.base import clock
from samegrid.base.errors import BadInput, Forbidden, NotFound, WrongState
from samegrid.base.ids import read_id
from samegrid.base.saying import Text
from samegrid.domain.blocks.actions import add_block, lift_block
from samegrid.domain.blocks.queries import has_blocked
from samegrid.domain.friends.announcements import friend_requested
from samegrid.domain.friends.links import inviter
from samegrid.domain.friends.models import MAX_FRIENDS, FriendRequest, Friendship
from samegrid.domain.friends.queries import are_friends, friend_ids, played_with, requests_to
from samegrid.domain.friends.topics import publish_friends
from samegrid.domain.players.locks import lock_active, lock_players
from samegrid.domain.players.models import Player
from samegrid.domain.players.shelter import require_allowed

_NO_SUCH_PLAYER = Text("There is no such player.")
_A_STRANGER = Text("You can ask someone you have raced or challenged. Send anyone else your link.")


def _known(player_id: str) -> str:
    if not Player.objects.filter(id=(player_id := read_id(player_id))).exists():
        raise NotFound(_NO_SUCH_PLAYER)
    return player_id


def _lock_both(player: Player, other_id: str) -> bool:
    """Says whether the other is a player. Raises if the caller is one no more."""
    active = lock_players([player.id, other_id])
    if player.id not in active:
        lock_active(player.id)
    return other_id in active


@transaction.atomic
def add_by_link(player: Player, invite: str) -> None:
    require_allowed(player, "sharing")
    _lock_both(player, inviter(invite, None).id)
    owner = inviter(invite, player.id)
    if owner.id == player.id:
        raise WrongState(Text("This is your own link. Send it to a friend."), "own_link")
    _befriend(player, owner.id)


@transaction.atomic
def ask_or_accept(player: Player, other_id: str) -> None:
    require_allowed(player, "sharing")
    other_id = read_id(other_id)
    approachable = Player.objects.filter(id=other_id, kept_from_sharing=False)
    if not _lock_both(player, other_id) or not approachable.exists():
        raise Forbidden(_A_STRANGER, "stranger")
    if has_blocked(player.id, other_id):
        raise WrongState(Text("You have blocked this player. Unblock them first."), "blocked")
    if are_friends(player.id, other_id):
        return
    if requests_to(player.id).filter(sender=other_id).exists():
        _befriend(player, other_id)
    elif played_with(player.id, [other_id]):
        _ask(player, other_id)
    else:
        raise Forbidden(_A_STRANGER, "stranger")


def _ask(player: Player, other_id: str) -> None:
    _require_room(player)
    made = {"created_at": clock.now()}
    request, is_new = FriendRequest.objects.get_or_create(made, sender=player, receiver_id=other_id)
    if is_new:
        friend_requested.announce(str(request.id))
        _publish(player, other_id)


def _require_room(player: Player) -> None:
    if friend_ids(player.id).count() >= MAX_FRIENDS:
        raise WrongState(
            Text("You can have up to {most} friends. Remove one first.", most=MAX_FRIENDS), "full"
        )


def _befriend(player: Player, other_id: str) -> None:
    if are_friends(player.id, other_id):
        return
    _require_room(player)
    if friend_ids(other_id).count() >= MAX_FRIENDS:
        raise WrongState(Text("That player has no room for more friends."), "full")
    _forget_requests(player.id, other_id)
    Friendship.objects.bulk_create(
        Friendship(player_id=one, friend_id=other, created_at=clock.now())
        for one, other in ((player.id, other_id), (other_id, player.id))
    )
    publish_friends([player.id, other_id])


@transaction.atomic
def remove(player: Player, other_id: str) -> None:
    """Ends a friendship, declines a request or withdraws one. With none, it does nothing."""
    if _lock_both(player, other_id := _known(other_id)):
        _part(player.id, other_id)
        _forget_requests(player.id, other_id)
        _publish(player, other_id)


@transaction.atomic
def block(player: Player, other_id: str) -> None:
    """To the other it looks like being removed, and their requests like ones left unanswered."""
    if (other_id := read_id(other_id)) == player.id:
        raise BadInput(Text("You cannot block yourself."))
    people = Player.objects.filter(id=other_id, pacer=None)
    if not _lock_both(player, other_id) or not people.exists():
        raise NotFound(_NO_SUCH_PLAYER)
    add_block(player.id, other_id)
    withdrawn, _ = FriendRequest.objects.filter(sender=player, receiver=other_id).delete()
    was_friend = _part(player.id, other_id)
    publish_friends([player.id, other_id] if was_friend or withdrawn else [player.id])


@transaction.atomic
def unblock(player: Player, other_id: str) -> None:
    """What they asked while they were blocked stays unheard."""
    if _lock_both(player, other_id := _known(other_id)) and lift_block(player.id, other_id):
        FriendRequest.objects.filter(sender=other_id, receiver=player).delete()
        publish_friends([player.id])


def _part(one: str, other: str) -> bool:
    both = Q(player=one, friend=other) | Q(player=other, friend=one)
    return Friendship.objects.filter(both).delete()[0] > 0


def _forget_requests(one: str, other: str) -> None:
    both = Q(sender=one, receiver=other) | Q(sender=other, receiver=one)
    FriendRequest.objects.filter(both).delete()


def _publish(player: Player, other_id: str) -> None:
    publish_friends([player.id] if has_blocked(other_id, player.id) else [player.id, other_id])
