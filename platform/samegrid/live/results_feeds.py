"""Challenges and leaderboards, which are sent whole whenever a result may have changed them."""

import asyncio
from abc import abstractmethod
from collections.abc import Collection, Mapping

from django.db.models import Count

from samegrid.challenges.models import Answer
from samegrid.challenges.queries import challenge_with_code
from samegrid.challenges.snapshots import challenge_json
from samegrid.charts.atlases import stored_atlas_charts
from samegrid.charts.queries import chart_with_id
from samegrid.events import Event, atlas_topic, chart_topic, ratings_topic
from samegrid.leaderboards import boards
from samegrid.leaderboards.paging import Board, page_of
from samegrid.live import database
from samegrid.live.feed import Feed
from samegrid.live.peer import Peer, encode
from samegrid.play.models import FirstFinish
from samegrid.ratings.models import RatingChange
from samegrid_games.game import Json
from samegrid_games.registry import GAME_NAMES, game_named

_TOP_PLACES = range(20)
_ATLASES = {f"atlas-{game}": game for game in GAME_NAMES}
_RATINGS = {f"ratings-{game}": game for game in GAME_NAMES}
# A daily's board can change many times a second, and each change costs a query for each viewer.
_REST_S = 0.5


class _ResultsFeed(Feed[str]):
    """Each watcher has the last message that it was sent."""

    _stamp = -1

    @abstractmethod
    def _message_for(self, peer: Peer) -> Json: ...

    def add(self, peer: Peer) -> None:
        self.watchers[peer] = ""

    async def hear(self, event: Event) -> None:
        self.refresh()

    async def _read_and_tell(self) -> None:
        if all(self.watchers.values()):
            await asyncio.sleep(_REST_S)
        stamps = await database.reading.run(self.stored_stamps, [self.key])
        self._stamp = stamps.get(self.key, 0)
        for peer in list(self.watchers):
            message = encode(await database.reading.run(self._message_for, peer))
            if self.watchers.get(peer, message) != message:
                self.watchers[peer] = message
                await peer.send_text(message, self.key)

    @property
    def stamp(self) -> int:
        return self._stamp


class ChallengeFeed(_ResultsFeed):
    @classmethod
    def named(cls, code: str) -> "ChallengeFeed":
        """Raises NotFound."""
        challenge = challenge_with_code(code)
        return cls(challenge.code, [chart_topic(challenge.attempt.chart_id)])

    def _message_for(self, peer: Peer) -> Json:
        shown = challenge_json(challenge_with_code(self.key), peer.player_id, peer.site_url)
        return {"type": "challenge", "challenge": shown}

    @staticmethod
    def stored_stamps(keys: Collection[str]) -> Mapping[str, int]:
        answers = Answer.objects.filter(challenge__in=keys).values_list("challenge")
        return dict(answers.annotate(stamp=Count("id") + Count("attempt__time_ms")))


class LeaderboardFeed(_ResultsFeed):
    """Its key is a chart's id, `atlas-GAME` or `ratings-GAME`. Clients fetch any other view."""

    @classmethod
    def named(cls, key: str) -> "LeaderboardFeed":
        """Raises NotFound."""
        if key in _RATINGS:
            return cls(key, [ratings_topic(_RATINGS[key])])
        if key in _ATLASES:
            return cls(key, [atlas_topic(_ATLASES[key])])
        return cls(key, [chart_topic(chart_with_id(key).id)])

    def _board(self) -> Board:
        if game := _RATINGS.get(self.key):
            return boards.rating_board(game)
        if game := _ATLASES.get(self.key):
            return boards.atlas_board(game, game_named(game).goals[0])
        chart = chart_with_id(self.key)
        return boards.chart_board(chart, chart.rules.goals[0], "time")

    def _message_for(self, peer: Peer) -> Json:
        page = page_of(self._board(), _TOP_PLACES, peer.player_id)
        return {"type": "leaderboard", "leaderboard": self.key, **page}

    async def hear(self, event: Event) -> None:
        # The change may be in another goal or in the fewest rods, which this message leaves out.
        self.watchers.update((peer, "stale") for peer, sent in self.watchers.items() if sent)
        self.refresh()

    @staticmethod
    def stored_stamps(keys: Collection[str]) -> Mapping[str, int]:
        counted = FirstFinish.objects.counted()
        stamps = dict(counted.filter(chart__in=keys).values_list("chart").annotate(Count("id")))
        for key in _ATLASES.keys() & keys:
            stamps[key] = counted.filter(chart__in=stored_atlas_charts(_ATLASES[key])).count()
        for key in _RATINGS.keys() & keys:
            stamps[key] = RatingChange.objects.filter(entry__race__game=_RATINGS[key]).count()
        return stamps
