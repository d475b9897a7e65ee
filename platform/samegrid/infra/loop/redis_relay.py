"""Carries events between server processes, by Redis's publish and subscribe.

Channels' own layer makes a round trip for each event and each subscription. This one sends all
that is waiting as one message, to every server. Nothing waits long for Redis: events are lost while
it is down, and listeners must catch up from the database.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container
from contextlib import suppress
from time import monotonic
from typing import Any

from redis.asyncio import ConnectionPool, Redis

from samegrid.base.ids import new_id
from samegrid.infra.events import CHANNEL, REDIS_OPTIONS, Event, pack, unpack
from samegrid.infra.loop.detached import detach

logger = logging.getLogger(__name__)

_BACKLOG = 10_000
_RETRY_S = 1
_BETWEEN_WARNINGS_S = 60


class RedisRelay:
    def __init__(
        self, url: str, topics: Container[str], deliver: Callable[[Event], Awaitable[None]]
    ) -> None:
        """`topics` holds whichever are wanted at the moment."""
        self._url = url
        self._topics = topics
        self._deliver = deliver
        self._origin = new_id()
        self._outbox: list[Event] = []
        self._has_mail = asyncio.Event()
        self._has_tried = asyncio.Event()
        self._quiet_until = 0.0

    def start(self) -> None:
        detach(self._keep(self._send))
        detach(self._keep(self._listen))

    def send(self, event: Event) -> None:
        if len(self._outbox) < _BACKLOG:
            self._outbox.append(event)
            self._has_mail.set()

    async def wait_until_listening(self) -> None:
        """Returns once no later event can be missed, unless Redis is down."""
        if not self._has_tried.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(_RETRY_S):
                    await self._has_tried.wait()

    async def _keep(self, work: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                await work()
            except Exception as fault:
                if monotonic() >= self._quiet_until:
                    self._quiet_until = monotonic() + _BETWEEN_WARNINGS_S
                    logger.warning("Events are not getting through Redis: %s", fault)
                await asyncio.sleep(_RETRY_S)

    async def _send(self) -> None:
        async with Redis.from_url(self._url, **REDIS_OPTIONS) as redis:
            while await self._has_mail.wait():
                self._has_mail.clear()
                events, self._outbox = self._outbox, []
                await redis.publish(CHANNEL, pack(events, self._origin))

    async def _listen(self) -> None:
        pool = ConnectionPool.from_url(self._url, **REDIS_OPTIONS)
        pool.connection_kwargs["socket_timeout"] = None  # Quiet is no fault, whatever the URL says.
        try:
            async with Redis.from_pool(pool) as redis, redis.pubsub() as pubsub:
                await pubsub.subscribe(CHANNEL)
                while True:
                    await self._receive(await pubsub.get_message(timeout=None))
        finally:
            self._has_tried.set()

    async def _receive(self, message: dict[str, Any] | None) -> None:
        match message:
            case {"type": "message", "data": data} if not data.startswith(self._origin.encode()):
                for event in unpack(data, self._topics):
                    await self._deliver(event)
            case {"type": "subscribe"}:
                self._has_tried.set()
