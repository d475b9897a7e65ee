"""Carries events between server processes, by Redis's publish and subscribe.

Channels' own layer makes a round trip for each event and each subscription. This one sends all
that is waiting at once. Nothing waits long for Redis: events are lost while it is down, and the
hub's patrol repairs that.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.client import PubSub

from samegrid.events import REDIS_OPTIONS, Event, channel_of, pack, unpack
from samegrid.ids import new_id
from samegrid.live.detached import detach

logger = logging.getLogger(__name__)

_BACKLOG = 10_000
_RETRY_S = 1
_BETWEEN_WARNINGS_S = 60


class Relay:
    def __init__(self, url: str, deliver: Callable[[Event], Awaitable[None]]) -> None:
        self._url = url
        self._deliver = deliver
        self._origin = new_id().encode()
        self._outbox: list[Event] = []
        self._has_mail = asyncio.Event()
        self._followed: dict[bytes, asyncio.Event] = {}
        """By channel, each with whether Redis has confirmed it."""
        self._changed: set[bytes] = set()
        self._has_changes = asyncio.Event()
        self._is_down = False
        self._quiet_until = 0.0

    def start(self) -> None:
        detach(self._keep(self._send))
        detach(self._keep(self._listen))

    def send(self, event: Event) -> None:
        if len(self._outbox) < _BACKLOG:
            self._outbox.append(event)
            self._has_mail.set()

    async def follow(self, topic: str) -> None:
        """Returns once no later event on the topic can be missed, unless Redis is down."""
        if (channel := channel_of(topic)) not in self._followed:
            self._followed[channel] = asyncio.Event()
            self._note_change(channel)
        if not self._is_down:
            with suppress(TimeoutError):
                async with asyncio.timeout(_RETRY_S):
                    await self._followed[channel].wait()

    def drop(self, topic: str) -> None:
        if self._followed.pop(channel := channel_of(topic), None):
            self._note_change(channel)

    def _note_change(self, channel: bytes) -> None:
        self._changed.add(channel)
        self._has_changes.set()

    async def _keep(self, work: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                await work()
            except* Exception as faults:
                if monotonic() >= self._quiet_until:
                    self._quiet_until = monotonic() + _BETWEEN_WARNINGS_S
                    logger.warning("Events are not getting through Redis: %s", faults.exceptions[0])
                await asyncio.sleep(_RETRY_S)

    async def _send(self) -> None:
        async with Redis.from_url(self._url, **REDIS_OPTIONS) as redis:
            while await self._has_mail.wait():
                self._has_mail.clear()
                by_topic = defaultdict(list)
                for event in self._outbox:
                    by_topic[event["topic"]].append(event)
                self._outbox = []
                pipeline = redis.pipeline(transaction=False)
                for topic, events in by_topic.items():
                    pipeline.publish(channel_of(topic), pack(events, self._origin))
                await pipeline.execute()

    async def _listen(self) -> None:
        options: dict[str, Any] = REDIS_OPTIONS | {"socket_timeout": None}  # Quiet is no fault.
        try:
            async with Redis.from_url(self._url, **options) as redis, redis.pubsub() as pubsub:
                await pubsub.connect()  # type: ignore[no-untyped-call]
                self._is_down = False
                for channel in self._followed:
                    self._note_change(channel)
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._subscribe(pubsub))
                    tasks.create_task(self._receive(pubsub))
        finally:
            self._is_down = True

    async def _subscribe(self, pubsub: PubSub) -> None:
        while await self._has_changes.wait():
            self._has_changes.clear()
            changed, self._changed = self._changed, set()
            wanted = {channel for channel in changed if channel in self._followed}
            if wanted:
                await pubsub.subscribe(*wanted)
            if changed - wanted:
                await pubsub.unsubscribe(*changed - wanted)

    async def _receive(self, pubsub: PubSub) -> None:
        while True:
            match await pubsub.get_message(timeout=None):
                case {"type": "message", "data": data} if not data.startswith(self._origin):
                    for event in unpack(data):
                        await self._deliver(event)
                case {"type": "subscribe", "channel": channel} if channel in self._followed:
                    self._followed[channel].set()
