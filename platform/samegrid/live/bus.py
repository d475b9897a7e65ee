"""Carries events to their listeners: directly within this process, and by Redis to the others."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeAlias

from channels.layers import get_channel_layer

from samegrid.events import Event
from samegrid.ids import new_id
from samegrid.live.detached import detach

logger = logging.getLogger(__name__)

Listener: TypeAlias = Callable[[Event], Awaitable[None]]

_BACKLOG = 10_000
_RETRY_S = 1


class Bus:
    def __init__(self) -> None:
        self._listeners: dict[str, set[Listener]] = defaultdict(set)
        layer = get_channel_layer()
        self._relay = _Relay(layer, self._deliver) if layer else None

    def start(self) -> None:
        if self._relay:
            self._relay.start()

    async def listen(self, topic: str, listener: Listener) -> None:
        self._listeners[topic].add(listener)
        if self._relay:
            await self._relay.follow(topic)

    def stop_listening(self, topic: str, listener: Listener) -> None:
        self._listeners[topic].discard(listener)
        if not self._listeners[topic]:
            del self._listeners[topic]
            if self._relay:
                self._relay.drop(topic)

    async def publish(self, event: Event) -> None:
        if self._relay:
            self._relay.send(event)
        await self._deliver(event)

    async def _deliver(self, event: Event) -> None:
        for listener in list(self._listeners.get(event["topic"], ())):
            await listener(event)


class _Relay:
    """One channel for the whole process, in one group for each topic that it has listeners to.

    Nothing waits long for Redis. Events are lost while it is down; the hub's patrol repairs that.
    """

    def __init__(self, layer: Any, deliver: Listener) -> None:
        self._layer = layer
        self._deliver = deliver
        self._origin = new_id()
        self._outbox: asyncio.Queue[Event] = asyncio.Queue(_BACKLOG)
        self._wanted: set[str] = set()
        self._joined: set[str] = set()
        self._out_of_step = asyncio.Event()
        self._in_step = asyncio.Event()

    def start(self) -> None:
        detach(self._keep_sending())
        detach(self._keep_subscribed())

    def send(self, event: Event) -> None:
        with suppress(asyncio.QueueFull):
            self._outbox.put_nowait({**event, "origin": self._origin})

    async def follow(self, topic: str) -> None:
        self._wanted.add(topic)
        if topic not in self._joined:
            self._in_step.clear()
            self._out_of_step.set()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._in_step.wait(), _RETRY_S)

    def drop(self, topic: str) -> None:
        self._wanted.discard(topic)
        self._out_of_step.set()

    async def _keep_sending(self) -> None:
        while True:
            event = await self._outbox.get()
            try:
                await self._layer.group_send(event["topic"], event)
            except Exception as error:
                await _pause(error)

    async def _keep_subscribed(self) -> None:
        channel = None
        while True:
            try:
                if channel is None:
                    channel = await self._layer.new_channel()
                    detach(self._keep_receiving(channel))
                await self._match_groups(channel)
            except Exception as error:
                await _pause(error)
            else:
                self._out_of_step.clear()
                self._in_step.set()
                await self._out_of_step.wait()

    async def _match_groups(self, channel: str) -> None:
        while differing := self._wanted ^ self._joined:
            for topic in differing:
                if topic in self._joined:
                    self._joined.discard(topic)
                    await self._layer.group_discard(topic, channel)
                else:
                    await self._layer.group_add(topic, channel)
                    self._joined.add(topic)

    async def _keep_receiving(self, channel: str) -> None:
        while True:
            try:
                event = await self._layer.receive(channel)
                if event.get("origin") != self._origin:
                    await self._deliver(event)
            except Exception as error:
                await _pause(error)


async def _pause(error: Exception) -> None:
    logger.warning("Events are not getting through Redis: %r", error)
    await asyncio.sleep(_RETRY_S)
