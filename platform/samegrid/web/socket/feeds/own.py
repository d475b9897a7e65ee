"""The feeds of what is a player's own: their inbox, and their friends. The key is their id."""

from collections.abc import Collection, Mapping

from django.db.models import Count, Q, Sum

from samegrid.base.languages.choosing import speaking
from samegrid.domain.friends.presence import online_ids
from samegrid.domain.friends.queries import friend_ids, friendships
from samegrid.domain.friends.topics import friends_topic, presence_topic
from samegrid.domain.inbox.queries import stamps_of
from samegrid.domain.inbox.serializers import inbox_json
from samegrid.domain.inbox.topics import inbox_topic
from samegrid.infra.rows import Among
from samegrid.web.socket.feeds.feed import Watch
from samegrid.web.socket.feeds.results import ResultsFeed
from samegrid.web.socket.open_socket import OpenSocket
from samegrid_games.game import Json


class _OwnFeed(ResultsFeed):
    def is_behind(self, stored: int) -> bool:
        """Its stamp is a digest, since items are read and friends go."""
        return self.stamp != stored


class InboxFeed(_OwnFeed):
    def _messages_for(self, sockets: Collection[OpenSocket]) -> dict[OpenSocket, Json]:
        messages: dict[tuple[str, str], Json] = {}
        for socket in sockets:
            if (reader := (socket.site_url, socket.language.code)) not in messages:
                with speaking(socket.language):
                    messages[reader] = {"type": "inbox", **inbox_json(self.key, socket.site_url)}
        return {socket: messages[socket.site_url, socket.language.code] for socket in sockets}

    @staticmethod
    def stored_stamps(keys: Collection[str]) -> Mapping[str, int]:
        return dict.fromkeys(keys, 0) | stamps_of(keys)


class FriendsFeed(_OwnFeed):
    _repeats_itself = True  # The news may be of a name or a request, which clients then fetch.

    def _messages_for(self, sockets: Collection[OpenSocket]) -> dict[OpenSocket, Json]:
        online = sorted(friend_ids(self.key).filter(friend__in=online_ids()))
        return {socket: {"type": "friends", "online": online} for socket in sockets}

    @staticmethod
    def stored_stamps(keys: Collection[str]) -> Mapping[str, int]:
        lists = friendships().filter(Among("player", keys)).values_list("player")
        here = Sum("id", filter=Q(friend__in=online_ids()), default=0)
        sums = lists.annotate(friends=Count("id"), here=here)
        return dict.fromkeys(keys, 0) | {key: hash(tuple(figures)) for key, *figures in sums}


async def open_inbox_feed(watch: Watch) -> InboxFeed:
    player_id = watch.socket.player_id
    return InboxFeed(player_id, [inbox_topic(player_id), friends_topic(player_id)])


async def open_friends_feed(watch: Watch) -> FriendsFeed:
    player_id = watch.socket.player_id
    return FriendsFeed(player_id, [friends_topic(player_id), presence_topic(player_id)])
