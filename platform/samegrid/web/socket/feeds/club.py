"""Tells a club's members that it has changed."""

from collections.abc import Collection, Mapping

from django.db.models import Count

from samegrid.base.errors import NotFound
from samegrid.base.ids import read_id
from samegrid.domain.clubs.models import Club, Membership
from samegrid.domain.clubs.queries import NOT_A_MEMBER
from samegrid.domain.clubs.topics import club_topic
from samegrid.infra.loop import database
from samegrid.web.socket.feeds.feed import Watch
from samegrid.web.socket.feeds.results import ResultsFeed
from samegrid.web.socket.open_socket import OpenSocket
from samegrid_games.game import Json


class ClubFeed(ResultsFeed):
    """Only says that the club has changed. Members then fetch what is theirs to see."""

    _repeats_itself = True

    @classmethod
    def named(cls, club_id: str, player_id: str) -> "ClubFeed":
        """Raises NotFound."""
        if not Membership.objects.filter(club=read_id(club_id), player=player_id).exists():
            raise NotFound(NOT_A_MEMBER)
        return cls(club_id, [club_topic(club_id)])

    def _messages_for(self, sockets: Collection[OpenSocket]) -> dict[OpenSocket, Json]:
        members = set(Membership.objects.filter(club=self.key).values_list("player", flat=True))
        changed = {"type": "club", "club": self.key}
        return {
            socket: changed
            if socket.player_id in members
            else socket.error(NotFound.code, NOT_A_MEMBER, club=self.key)
            for socket in sockets
        }

    @staticmethod
    def stored_stamps(keys: Collection[str]) -> Mapping[str, int]:
        rows = Count("memberships", distinct=True) + Count("set_charts", distinct=True)
        return dict(
            Club.objects.filter(id__in=keys).annotate(stamp=rows).values_list("id", "stamp")
        )


async def open_feed(watch: Watch) -> ClubFeed:
    return await database.reading.run(ClubFeed.named, watch.key, watch.socket.player_id)
