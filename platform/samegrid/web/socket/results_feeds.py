"""Challenges, leaderboards and clubs, which are read again whenever they may have changed."""

import asyncio
from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping
from functools import partial
from time import monotonic

from django.db.models import Count, Sum

from samegrid.base.encoding import encode
from samegrid.base.errors import NotFound
from samegrid.base.ids import read_id
from samegrid.domain.challenges.models import Answer
from samegrid.domain.challenges.queries import challenge_with_code
from samegrid.domain.challenges.serializers import challenge_json
from samegrid.domain.charts.queries import chart_with_id
from samegrid.domain.charts.topics import chart_topic
from samegrid.domain.clubs.announcing import club_topic
from samegrid.domain.clubs.models import Club, Membership
from samegrid.domain.clubs.queries import NOT_A_MEMBER
from samegrid.domain.leaderboards import queries as leaderboards
from samegrid.domain.leaderboards.models import AtlasTotal
from samegrid.domain.leaderboards.paging import Leaderboard, pages_for
from samegrid.domain.leaderboards.topics import atlas_topic
from samegrid.domain.play.models import FirstFinish
from samegrid.domain.ratings.models import RatingChange
from samegrid.domain.ratings.topics import ratings_topic
from samegrid.infra.events import Event
from samegrid.infra.loop import database
from samegrid.web.socket.feed import Feed
from samegrid.web.socket.peer import Peer
from samegrid_games.game import Json
from samegrid_games.registry import GAME_NAMES, game_named

_TOP_PLACES = range(20)
_ATLASES = {f"atlas-{game}": game for game in GAME_NAMES}
_RATINGS = {f"ratings-{game}": game for game in GAME_NAMES}
# A daily's leaderboard can change many times a second. A costly one is read the less often.
_LEAST_REST_S = 0.5
_REST_TO_WORK = 4


def _gone(refusal: NotFound, **about: str) -> Json:
    """What a new watch of the same thing would be told."""
    return {"type": "error", "code": refusal.code, "message": refusal.message, **about}


class _ResultsFeed(Feed[str]):
    """Each watcher has the last message that it was sent."""

    _stamp = -1
    _has_news = False
    _rest_s = _LEAST_REST_S
    _repeats_itself = False
    """Whether news is passed on even if the message comes out the same."""

    @abstractmethod
    def _messages_for(self, peers: Collection[Peer]) -> dict[Peer, Json]: ...

    def add(self, peer: Peer) -> None:
        self.watchers[peer] = ""

    async def hear(self, event: Event) -> None:
        self._has_news = True
        self.refresh()

    async def _read_and_tell(self) -> None:
        if all(self.watchers.values()):
            await asyncio.sleep(self._rest_s)
        began = monotonic()
        stamp = (await database.reading.run(self.stored_stamps, [self.key])).get(self.key, 0)
        has_news, self._has_news = self._has_news or stamp != self._stamp, False
        due = [peer for peer, sent in self.watchers.items() if has_news or not sent]
        messages = await database.reading.run(self._messages_for, due) if due else {}
        self._stamp = stamp
        self._rest_s = max(_LEAST_REST_S, _REST_TO_WORK * (monotonic() - began))
        for peer, message in messages.items():
            text = encode(message)
            repeats = self._repeats_itself and message["type"] != "error"
            if peer in self.watchers and (repeats or self.watchers[peer] != text):
                self.watchers[peer] = text
                await peer.send_text(text, self.key)

    @property
    def stamp(self) -> int:
        return self._stamp


class ChallengeFeed(_ResultsFeed):
    @classmethod
    def named(cls, code: str) -> "ChallengeFeed":
        """Raises NotFound."""
        challenge = challenge_with_code(code)
        return cls(challenge.code, [chart_topic(challenge.attempt.chart_id)])

    def _messages_for(self, peers: Collection[Peer]) -> dict[Peer, Json]:
        try:
            challenge = challenge_with_code(self.key)
        except NotFound as refusal:
            return dict.fromkeys(peers, _gone(refusal, challenge=self.key))
        shown = {peer: challenge_json(challenge, peer.player_id, peer.site_url) for peer in peers}
        return {peer: {"type": "challenge", "challenge": shown[peer]} for peer in peers}

    @staticmethod
    def stored_stamps(keys: Collection[str]) -> Mapping[str, int]:
        answers = Answer.objects.filter(challenge__in=keys).values_list("challenge")
        return dict(answers.annotate(stamp=Count("id") + Count("attempt__time_ms")))


class ClubFeed(_ResultsFeed):
    """Only says that the club has changed. Members then fetch what is theirs to see."""

    _repeats_itself = True

    @classmethod
    def named(cls, club_id: str, player_id: str) -> "ClubFeed":
        """Raises NotFound."""
        if not Membership.objects.filter(club=read_id(club_id), player=player_id).exists():
            raise NotFound(NOT_A_MEMBER)
        return cls(club_id, [club_topic(club_id)])

    def _messages_for(self, peers: Collection[Peer]) -> dict[Peer, Json]:
        members = set(Membership.objects.filter(club=self.key).values_list("player", flat=True))
        changed = {"type": "club", "club": self.key}
        gone = _gone(NotFound(NOT_A_MEMBER), club=self.key)
        return {peer: changed if peer.player_id in members else gone for peer in peers}

    @staticmethod
    def stored_stamps(keys: Collection[str]) -> Mapping[str, int]:
        rows = Count("memberships", distinct=True) + Count("set_charts", distinct=True)
        return dict(
            Club.objects.filter(id__in=keys).annotate(stamp=rows).values_list("id", "stamp")
        )


class LeaderboardFeed(_ResultsFeed):
    """Its key is a chart's id, `atlas-GAME` or `ratings-GAME`. Clients fetch any other view."""

    _repeats_itself = True  # The news may be of a view that the message leaves out.

    def __init__(self, key: str, topic: str, leaderboard: Callable[[], Leaderboard]) -> None:
        super().__init__(key, [topic])
        self._leaderboard = leaderboard

    @classmethod
    def named(cls, key: str) -> "LeaderboardFeed":
        """Raises NotFound."""
        if game := _RATINGS.get(key):
            return cls(key, ratings_topic(game), partial(leaderboards.rating_leaderboard, game))
        if game := _ATLASES.get(key):
            goal = game_named(game).goals[0]
            return cls(key, atlas_topic(game), partial(leaderboards.atlas_leaderboard, game, goal))
        chart = chart_with_id(key)
        goal = chart.rules.goals[0]
        return cls(
            key, chart_topic(chart.id), partial(leaderboards.chart_leaderboard, chart, goal, "time")
        )

    def _messages_for(self, peers: Collection[Peer]) -> dict[Peer, Json]:
        pages = pages_for(self._leaderboard(), _TOP_PLACES, {peer.player_id for peer in peers})
        about = {"type": "leaderboard", "leaderboard": self.key}
        return {peer: {**about, **pages[peer.player_id]} for peer in peers}

    @staticmethod
    def stored_stamps(keys: Collection[str]) -> Mapping[str, int]:
        counted = FirstFinish.objects.counted()
        stamps = dict(counted.filter(chart__in=keys).values_list("chart").annotate(Count("id")))
        for key in _ATLASES.keys() & keys:
            totals = AtlasTotal.objects.filter(game=_ATLASES[key])
            stamps[key] = totals.aggregate(finishes=Sum("finished", default=0))["finishes"]
        for key in _RATINGS.keys() & keys:
            stamps[key] = RatingChange.objects.filter(entry__race__game=_RATINGS[key]).count()
        return stamps
