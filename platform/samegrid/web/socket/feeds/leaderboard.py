"""Sends those who watch a leaderboard its top places and their own."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from django.db.models import Count, Sum

from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.queries import chart_with_id
from samegrid.domain.charts.topics import chart_topic
from samegrid.domain.leaderboards import queries as leaderboards
from samegrid.domain.leaderboards.large.stamps import surveyed_stamps
from samegrid.domain.leaderboards.leaderboard import Leaderboard
from samegrid.domain.leaderboards.models import AtlasTotal
from samegrid.domain.leaderboards.paging import pages_for
from samegrid.domain.leaderboards.topics import atlas_topic
from samegrid.domain.play.models import FirstFinish
from samegrid.domain.ratings.models import RatingChange
from samegrid.domain.ratings.topics import ratings_topic
from samegrid.infra.loop import database
from samegrid.web.socket.feeds.feed import Watch
from samegrid.web.socket.feeds.results import ResultsFeed
from samegrid.web.socket.open_socket import OpenSocket
from samegrid_games.game import Json
from samegrid_games.registry import GAME_NAMES, game_named

_TOP_PLACES = range(20)
_ATLASES = {f"atlas-{game}": game for game in GAME_NAMES}
_RATINGS = {f"ratings-{game}": game for game in GAME_NAMES}


class _Watched(NamedTuple):
    topic: str
    leaderboard: Leaderboard


def _of_game(key: str) -> _Watched | None:
    if game := _RATINGS.get(key):
        return _Watched(ratings_topic(game), leaderboards.rating_leaderboard(game))
    if game := _ATLASES.get(key):
        goal = game_named(game).goals[0]
        return _Watched(atlas_topic(game), leaderboards.atlas_leaderboard(game, goal))
    return None


def _of_chart(chart: Chart) -> _Watched:
    goal = chart.rules.goals[0]
    return _Watched(chart_topic(chart.id), leaderboards.chart_leaderboard(chart, goal, "time"))


class LeaderboardFeed(ResultsFeed):
    """Its key is a chart's id, `atlas-GAME` or `ratings-GAME`. Clients fetch any other view."""

    _repeats_itself = True  # The news may be of a view that the message leaves out.

    def __init__(self, key: str, watched: _Watched) -> None:
        super().__init__(key, [watched.topic])
        self._leaderboard = watched.leaderboard

    @classmethod
    def named(cls, key: str) -> "LeaderboardFeed":
        """Raises NotFound."""
        return cls(key, _of_game(key) or _of_chart(chart_with_id(key)))

    def _messages_for(self, sockets: Collection[OpenSocket]) -> dict[OpenSocket, Json]:
        pages = pages_for(self._leaderboard, _TOP_PLACES, {socket.player_id for socket in sockets})
        about = {"type": "leaderboard", "leaderboard": self.key}
        return {socket: {**about, **pages[socket.player_id]} for socket in sockets}

    @staticmethod
    def stored_stamps(keys: Collection[str]) -> Mapping[str, int]:
        scopes = _scopes(keys)
        stamps = {scopes[scope]: stamp for scope, stamp in surveyed_stamps(scopes).items()}
        keys = set(keys) - stamps.keys()
        counted = FirstFinish.objects.counted()
        stamps |= dict(counted.filter(chart__in=keys).values_list("chart").annotate(Count("id")))
        for key in _ATLASES.keys() & keys:
            totals = AtlasTotal.objects.filter(game=_ATLASES[key])
            stamps[key] = totals.aggregate(finishes=Sum("finished", default=0))["finishes"]
        for key in _RATINGS.keys() & keys:
            stamps[key] = RatingChange.objects.filter(entry__race__game=_RATINGS[key]).count()
        return stamps


def _scopes(keys: Collection[str]) -> dict[str, str]:
    """The key of each, by its scope."""
    charts = Chart.objects.only("game").in_bulk(keys)
    return {
        sitewide.scope: key
        for key in keys
        if (watched := _of_chart(charts[key]) if key in charts else _of_game(key))
        and (sitewide := watched.leaderboard.sitewide)
    }


async def open_feed(watch: Watch) -> LeaderboardFeed:
    return await database.reading.run(LeaderboardFeed.named, watch.key)
