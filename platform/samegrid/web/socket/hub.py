"""The state that all of one process's sockets share. Any of it can be lost without harm."""

import asyncio
from collections import defaultdict
from typing import Any

from samegrid.domain.players.topics import ACCESS_TOPIC
from samegrid.domain.races.actions import presence
from samegrid.infra import events
from samegrid.infra.loop import database
from samegrid.infra.loop.detached import detach
from samegrid.infra.loop.event_bus import EventBus
from samegrid.web.socket.attempt_feed import AttemptFeed, require_owner
from samegrid.web.socket.deadlines import end_races_on_time
from samegrid.web.socket.feed import Feed
from samegrid.web.socket.peer import Peer
from samegrid.web.socket.presence_tracker import Register
from samegrid.web.socket.registry import Doorman
from samegrid.web.socket.results_feeds import ChallengeFeed, LeaderboardFeed
from samegrid.web.socket.room import Room, race_code
from samegrid.web.socket.writer import MoveWriter

MOST_WATCHES = 64
_EVENT_GRACE_S = 0.5


class Hub:
    def __init__(self) -> None:
        self._bus = EventBus()
        self.doorman = Doorman()
        self._register = Register()
        # A racer who is moving is present, watching or not.
        self.writer = MoveWriter(self._bus, on_racing=self._register.arrive)
        self._feeds: dict[str, Feed[Any]] = {}
        self._watching: dict[Peer, dict[str, Feed[Any]]] = defaultdict(dict)
        """Each socket's feeds by key, the longest unasked for first."""
        self._started = False

    def start(self) -> None:
        if self._started:
            return
        self._started = True
        loop = asyncio.get_running_loop()
        events.send_through(lambda event: loop.call_soon_threadsafe(self.publish, event))
        self._bus.start()
        detach(self._bus.listen(ACCESS_TOPIC, self.doorman.hear))
        detach(self.writer.run())
        detach(self.doorman.walk_the_rounds())
        detach(end_races_on_time(self.writer))
        detach(self._patrol())

    async def wind_down(self) -> None:
        """Answers the moves in hand. Racers stay present, since they will be back in a moment."""
        await self.writer.idle.wait()
        self._register.abandon()

    async def watch_attempt(self, peer: Peer, attempt_id: str) -> None:
        """Raises NotFound."""
        await require_owner(peer.player_id, attempt_id)
        peer.conflicted.discard(attempt_id)
        await self._watch(peer, AttemptFeed(attempt_id))

    async def watch_race(self, peer: Peer, code: str) -> None:
        """Raises NotFound."""
        code = await race_code(code)
        peer.screens.discard(code)
        if stored := self._register.arrive(peer, code):
            await stored.wait()
        await self._watch(peer, Room(code))

    async def watch_screen(self, peer: Peer, code: str) -> None:
        """A race, with no presence in it. Raises NotFound."""
        code = await race_code(code)
        peer.screens.add(code)
        await self._watch(peer, Room(code))

    async def watch_challenge(self, peer: Peer, code: str) -> None:
        """Raises NotFound."""
        await self._watch(peer, await database.reading.run(ChallengeFeed.named, code))

    async def watch_leaderboard(self, peer: Peer, key: str) -> None:
        """Raises NotFound."""
        await self._watch(peer, await database.reading.run(LeaderboardFeed.named, key))

    def forget(self, peer: Peer) -> None:
        peer.connected = False
        self.doorman.forget(peer)
        for feed in self._watching.pop(peer, {}).values():
            self._leave(peer, feed)
        self._register.depart(peer)

    async def _watch(self, peer: Peer, feed: Feed[Any]) -> None:
        """Joins the process's feed of the same thing instead, if there is one."""
        key = feed.key
        feed = self._feeds.setdefault(key, feed)
        feed.add(peer)
        watching = self._watching[peer]
        watching[key] = watching.pop(key, feed)
        if len(watching) > MOST_WATCHES:
            self._leave(peer, watching.pop(next(iter(watching))))
        # Listen before reading, so that no change can fall between the two.
        for topic in feed.topics:
            await self._bus.listen(topic, feed.hear)
        await feed.refresh().wait()

    def _leave(self, peer: Peer, feed: Feed[Any]) -> None:
        feed.remove(peer)
        if not feed.watchers:
            del self._feeds[feed.key]
            for topic in feed.topics:
                self._bus.stop_listening(topic, feed.hear)

    def publish(self, event: events.Event) -> None:
        detach(self._bus.publish(event))

    async def _patrol(self) -> None:
        """Does whatever a lost event, a dead process or a stopped database left undone."""
        while True:
            await database.survive(self._register.take_the_roll())
            await self._refresh_stale_feeds()
            await asyncio.sleep(presence.RENEWAL_S - _EVENT_GRACE_S)

    async def _refresh_stale_feeds(self) -> None:
        keys_by_kind = defaultdict(list)
        for key, feed in self._feeds.items():
            keys_by_kind[type(feed)].append(key)
        stored: dict[str, int] = {}
        for kind, keys in keys_by_kind.items():
            stored |= await database.survive(database.reading.run(kind.stored_stamps, keys)) or {}
        await asyncio.sleep(_EVENT_GRACE_S)  # Events that are merely on their way arrive.
        for key, stamp in stored.items():
            if key in self._feeds and self._feeds[key].stamp < stamp:
                self._feeds[key].refresh()
