"""Which sockets watch which feeds. A process has one feed of a thing, however many watch it."""

import asyncio
from collections import defaultdict
from typing import Any

from samegrid.infra.loop import database
from samegrid.infra.loop.event_bus import EventBus
from samegrid.web.socket.feeds.feed import Feed, FeedId
from samegrid.web.socket.open_socket import OpenSocket

MOST_WATCHES = 64
_BETWEEN_REPAIRS_S = 5
_EVENT_GRACE_S = 0.5
_FEEDS_AT_ONCE = 500
"""Between two such handfuls, the loop answers moves."""


class Subscriptions:
    def __init__(self, bus: EventBus) -> None:
        self._bus = bus
        self._feeds: dict[FeedId, Feed[Any]] = {}
        self._watched: dict[OpenSocket, dict[FeedId, Feed[Any]]] = defaultdict(dict)
        """By each socket, the longest unasked for first."""

    async def add(self, socket: OpenSocket, feed: Feed[Any]) -> None:
        """Joins the process's feed of the same thing instead, if there is one."""
        feed = self._feeds.setdefault(feed.id, feed)
        feed.add(socket)
        watched = self._watched[socket]
        watched[feed.id] = watched.pop(feed.id, feed)
        if len(watched) > MOST_WATCHES:
            self._leave(socket, watched.pop(next(iter(watched))))
        # Listen before reading, so that no change can fall between the two.
        for topic in feed.topics:
            await self._bus.listen(topic, feed.hear)
        await feed.refresh().wait()

    def forget(self, socket: OpenSocket) -> None:
        for feed in self._watched.pop(socket, {}).values():
            self._leave(socket, feed)

    def _leave(self, socket: OpenSocket, feed: Feed[Any]) -> None:
        feed.remove(socket)
        if not feed.watchers:
            del self._feeds[feed.id]
            for topic in feed.topics:
                self._bus.stop_listening(topic, feed.hear)

    async def keep_repairing(self) -> None:
        """Tells whatever a lost event, a dead process or a stopped database left untold."""
        while True:
            await self.refresh_stale_feeds()
            await asyncio.sleep(_BETWEEN_REPAIRS_S - _EVENT_GRACE_S)

    async def refresh_stale_feeds(self) -> None:
        keys_by_kind = defaultdict(list)
        for feed in self._feeds.values():
            keys_by_kind[type(feed)].append(feed.key)
        stored: dict[FeedId, int] = {}
        for kind, keys in keys_by_kind.items():
            stamps = await database.survive(database.reading.run(kind.stored_stamps, keys)) or {}
            stored |= {(kind, key): stamp for key, stamp in stamps.items()}
        await asyncio.sleep(_EVENT_GRACE_S)  # Events that are merely on their way arrive.
        for number, (feed_id, stamp) in enumerate(stored.items(), start=1):
            if (watched := self._feeds.get(feed_id)) and watched.is_behind(stamp):
                watched.refresh()
            if not number % _FEEDS_AT_ONCE:
                await asyncio.sleep(0)
