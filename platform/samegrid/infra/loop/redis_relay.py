"""Carries events between the processes that hold sockets, by Redis's publish and subscribe.

Each topic is a channel, and a process subscribes to those that its sockets watch. Channels' own
layer makes a round trip for each event and each subscription; this one makes one for all that are
waiting. Nothing waits long for Redis: events are lost while it is down, and listeners must catch up
from the database.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic

from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.client import PubSub

from samegrid.base.ids import new_id
from samegrid.infra.events import PREFIX, REDIS_OPTIONS, Event, pack, unpack
from samegrid.infra.loop.detached import detach

logger = logging.getLogger(__name__)

_BACKLOG = 10_000
_RETRY_S = 1
_PATIENCE_S = 1
_SILENCE_S = 5
_BETWEEN_WARNINGS_S = 60

# A process has already told its own sockets. With each topic it subscribes to a mark, a channel of
# its own that stays silent, by which Redis can tell that nobody else is listening.
_PUBLISH_TO_OTHERS = r"""
local prefix, origin = ARGV[1], ARGV[2]
for topic, event in string.gmatch(ARGV[3], '([^ \n]+) ([^\n]+)') do
  local channel = prefix .. topic
  local listeners = redis.call('PUBSUB', 'NUMSUB', channel, channel .. '@' .. origin)
  if listeners[2] > listeners[4] then
    redis.call('PUBLISH', channel, origin .. '\n' .. topic .. ' ' .. event)
  end
end
"""


class RedisRelay:
    def __init__(self, url: str, deliver: Callable[[Event], Awaitable[None]]) -> None:
        self._url = url
        self._deliver = deliver
        self._origin = new_id()
        self._outbox: list[Event] = []
        self._has_mail = asyncio.Event()
        self._wanted: dict[str, asyncio.Event] = {}
        """Each is set once Redis has confirmed the subscription."""
        self._changed: set[str] = set()
        self._has_changes = asyncio.Event()
        self._has_answered = asyncio.Event()
        self._is_down = False
        self._quiet_until = 0.0

    def start(self) -> None:
        detach(self._keep(self._send))
        detach(self._keep(self._listen))

    def send(self, event: Event) -> None:
        if len(self._outbox) < _BACKLOG:
            self._outbox.append(event)
            self._has_mail.set()

    async def subscribe(self, topic: str) -> None:
        """Returns once no later event can be missed, unless Redis is down."""
        if topic not in self._wanted:
            self._wanted[topic] = asyncio.Event()
            self._change(topic)
        if not (self._is_down or (confirmed := self._wanted[topic]).is_set()):
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE_S):
                    await confirmed.wait()

    def unsubscribe(self, topic: str) -> None:
        if confirmed := self._wanted.pop(topic, None):
            confirmed.set()
            self._change(topic)

    def _change(self, topic: str) -> None:
        self._changed.add(topic)
        self._has_changes.set()

    async def _keep(self, work: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                await work()
            except* Exception as faults:
                if monotonic() >= self._quiet_until:
                    self._quiet_until = monotonic() + _BETWEEN_WARNINGS_S
                    logger.warning(
                        "Events are not getting through Redis: %s", *faults.exceptions[:1]
                    )
                await asyncio.sleep(_RETRY_S)

    async def _send(self) -> None:
        async with Redis.from_url(self._url, **REDIS_OPTIONS) as redis:
            publish = redis.register_script(_PUBLISH_TO_OTHERS)
            while await self._has_mail.wait():
                self._has_mail.clear()
                events, self._outbox = self._outbox, []
                await publish(args=[PREFIX, self._origin, pack(events)])

    async def _listen(self) -> None:
        pool = ConnectionPool.from_url(self._url, **REDIS_OPTIONS)
        pool.connection_kwargs["socket_timeout"] = None  # Quiet is no fault, whatever the URL says.
        try:
            async with Redis.from_pool(pool) as redis, redis.pubsub() as pubsub:
                # Redis answers a ping in another form while nothing is subscribed to.
                await pubsub.subscribe(f"{PREFIX}@{self._origin}")
                async with asyncio.TaskGroup() as both:
                    both.create_task(self._receive(pubsub))
                    both.create_task(self._keep_subscribed(pubsub))
        finally:
            self._is_down = True
            self._changed = set(self._wanted)
            self._has_changes.set()

    async def _keep_subscribed(self, pubsub: PubSub) -> None:
        while await self._has_changes.wait():
            self._has_changes.clear()
            changed, self._changed = self._changed, set()
            added = {topic: self._wanted[topic] for topic in changed if topic in self._wanted}
            self._has_answered.clear()
            async with asyncio.timeout(_SILENCE_S):
                if dropped := changed - added.keys():
                    await pubsub.unsubscribe(*self._channels(dropped))
                if added:
                    await pubsub.subscribe(*self._channels(set(added)))
                await pubsub.ping()  # Redis answers in order.
                await self._has_answered.wait()
            self._is_down = False
            for confirmed in added.values():
                confirmed.set()

    def _channels(self, topics: set[str]) -> list[str]:
        return [f"{PREFIX}{topic}{mark}" for topic in topics for mark in ("", f"@{self._origin}")]

    async def _receive(self, pubsub: PubSub) -> None:
        while True:
            match await pubsub.get_message(timeout=None):
                case {"type": "message", "data": data}:
                    if not data.startswith(self._origin.encode()):
                        for event in unpack(data):
                            await self._deliver(event)
                case {"type": "pong"}:
                    self._has_answered.set()
