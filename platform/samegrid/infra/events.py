"""Tells live sockets that stored rows have changed.

An event is only a nudge. It may be lost, so whatever it says can also be read from the database.
"""

import json
import logging
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import TYPE_CHECKING, Any, TypeAlias

from django.conf import settings
from django.db import transaction

from samegrid.base.encoding import encode

if TYPE_CHECKING:
    from redis import Redis  # Slow to import, and an embedded site has no use for it.

logger = logging.getLogger(__name__)

Event: TypeAlias = dict[str, Any]

PREFIX = "samegrid.events."
"""Of the name of each topic's channel in Redis."""
REDIS_OPTIONS: dict[str, Any] = {
    "protocol": 2,
    "socket_connect_timeout": 2,
    "socket_timeout": 5,
    "socket_keepalive": True,
}


def pack(events: Iterable[Event]) -> bytes:
    """A line for the origin, which the sender may fill in, and one for each event that begins with
    its topic. So Redis can sort them, and a process can pass over its own, without parsing them."""
    return "".join(f"\n{event['topic']} {encode(event)}" for event in events).encode()


def unpack(data: bytes) -> list[Event]:
    return [json.loads(line.partition(" ")[2]) for line in data.decode().split("\n")[1:]]


@cache
def _redis() -> "Redis":
    from redis import Redis

    return Redis.from_url(settings.REDIS_URL, **REDIS_OPTIONS)


def _send_to_servers(event: Event) -> None:
    """The way out of a process that is no part of a server, such as a worker."""
    if settings.REDIS_URL:
        from redis import RedisError

        try:
            _redis().publish(PREFIX + event["topic"], pack([event]))
        except RedisError as error:
            logger.warning("An event was not sent; servers will catch up by themselves: %s", error)


_send: Callable[[Event], object] = _send_to_servers


def send_through(send: Callable[[Event], object]) -> None:
    """`send` is called from any thread."""
    global _send
    _send = send


def publish(topic: str, kind: str, **details: object) -> None:
    """Goes out after the current transaction commits, and never if it does not."""
    transaction.on_commit(partial(_send, {"topic": topic, "type": kind, **details}))


def publish_change(topic: str, **details: object) -> None:
    publish(topic, "changed", **details)
