from collections.abc import Collection

from django.db.models import Exists, OuterRef, Q, QuerySet

from samegrid.base.errors import Forbidden
from samegrid.base.ids import read_id
from samegrid.base.saying import Text
from samegrid.domain.blocks.queries import blocked_by
from samegrid.domain.challenges.models import Answer
from samegrid.domain.friends.models import FriendRequest, Friendship
from samegrid.domain.races.models import Entry, Kind, Restriction


def friendships() -> QuerySet[Friendship]:
    """A pupil's are set aside while they are kept from sharing."""
    return Friendship.objects.filter(
        player__kept_from_sharing=False, friend__kept_from_sharing=False
    )


def friend_ids(player_id: str) -> QuerySet[Friendship, str]:
    return friendships().filter(player=player_id).values_list("friend", flat=True)


def are_friends(player_id: str, other_id: str) -> bool:
    return friendships().filter(player=player_id, friend=read_id(other_id)).exists()


def require_friend(player_id: str, other_id: str) -> None:
    if not are_friends(player_id, other_id):
        raise Forbidden(Text("That player is not one of your friends."), "not_a_friend")


def requests_to(player_id: str) -> QuerySet[FriendRequest]:
    requests = FriendRequest.objects.filter(
        receiver=player_id, receiver__kept_from_sharing=False, sender__kept_from_sharing=False
    )
    return requests.exclude(sender__in=blocked_by(player_id))


def played_with(player_id: str, among: Collection[str]) -> set[str]:
    """Those whom the player has raced, or exchanged a challenge with.

    A race does not count if its host hid either name: a request would show it after all. Nor does
    a tournament's round, which may hold a thousand strangers.
    """
    hidden = Restriction.objects.filter(
        Q(player=player_id) | Q(player=OuterRef("player")), race=OuterRef("race"), name_hidden=True
    )
    started = Entry.objects.people().filter(attempt__isnull=False)
    own_races = started.filter(player=player_id).exclude(race__kind=Kind.ROUND).values("race")
    raced = started.filter(~Exists(hidden), player__in=among, race__in=own_races)
    taker, sender = "attempt__player", "challenge__attempt__player"
    met = set(raced.values_list("player", flat=True))
    for own, other in ((taker, sender), (sender, taker)):
        answers = Answer.objects.filter(**{own: player_id, f"{other}__in": among})
        met.update(answers.values_list(other, flat=True))
    return met - {player_id}
