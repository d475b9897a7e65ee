"""Carries events to their listeners: directly within this process, and by Redis to the others."""

import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from django.conf import settings

from samegrid.infra.events import Event

logger = logging.getLogger(__name__)

Listener: TypeAlias = Callable[[Event], Awaitable[None]]


class EventBus:
    def __init__(self) -> None:
        self._listeners: dict[str, set[Listener]] = defaultdict(set)
        self._relay = None
        if settings.REDIS_URL:
            from samegrid.infra.loop.redis_relay import RedisRelay  # Slow to import.

            self._relay = RedisRelay(settings.REDIS_URL, self._deliver)

    def start(self) -> None:
        if self._relay:
            self._relay.start()

    async def listen(self, topic: str, listener: Listener) -> None:
        """Returns once no later event can be missed, unless Redis is down."""
        self._listeners[topic].add(listener)
        if self._relay:
            await self._relay.subscribe(topic)

    def stop_listening(self, topic: str, listener: Listener) -> None:
        self._listeners[topic].discard(listener)
        if not self._listeners[topic]:
            del self._listeners[topic]
            if self._relay:
                self._relay.unsubscribe(topic)

    async def publish(self, event: Event) -> None:
        if self._relay:
            self._relay.send(event)
        await self._deliver(event)

    async def _deliver(self, event: Event) -> None:
        for listener in list(self._listeners.get(event["topic"], ())):
            try:
                await listener(event)
            except Exception:
                logger.exception("A listener failed, and the others carry on")
