"""Tells those who watch a challenge of its answers."""

from collections.abc import Collection, Mapping

from django.db.models import Count

from samegrid.base.errors import NotFound
from samegrid.domain.challenges.models import Answer
from samegrid.domain.challenges.queries import challenge_with_code
from samegrid.domain.challenges.serializers import challenge_json
from samegrid.domain.charts.topics import chart_topic
from samegrid.infra.loop import database
from samegrid.web.socket.feeds.feed import Watch
from samegrid.web.socket.feeds.results import ResultsFeed
from samegrid.web.socket.open_socket import OpenSocket
from samegrid_games.game import Json


class ChallengeFeed(ResultsFeed):
    @classmethod
    def named(cls, code: str) -> "ChallengeFeed":
        """Raises NotFound."""
        challenge = challenge_with_code(code)
        return cls(challenge.code, [chart_topic(challenge.attempt.chart_id)])

    def _messages_for(self, sockets: Collection[OpenSocket]) -> dict[OpenSocket, Json]:
        try:
            challenge = challenge_with_code(self.key)
        except NotFound as refusal:
            return {
                each: each.error(refusal.code, refusal.text, challenge=self.key) for each in sockets
            }
        shown = {
            socket: challenge_json(challenge, socket.player_id, socket.site_url)
            for socket in sockets
        }
        return {socket: {"type": "challenge", "challenge": shown[socket]} for socket in sockets}

    @staticmethod
    def stored_stamps(keys: Collection[str]) -> Mapping[str, int]:
        answers = Answer.objects.filter(challenge__in=keys).values_list("challenge")
        return dict(answers.annotate(stamp=Count("id") + Count("attempt__time_ms")))


async def open_feed(watch: Watch) -> ChallengeFeed:
    return await database.reading.run(ChallengeFeed.named, watch.key)
