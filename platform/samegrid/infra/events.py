"""Tells live sockets that stored rows have changed.

An event is only a nudge. It may be lost, so whatever it says can also be read from the database.
"""

import json
import logging
from collections.abc import Callable, Container, Iterable
from functools import cache, partial
from typing import Any, TypeAlias

from django.conf import settings
from django.db import transaction
from redis import Redis, RedisError

from samegrid.base.encoding import encode

logger = logging.getLogger(__name__)

Event: TypeAlias = dict[str, Any]

CHANNEL = "samegrid.events"
REDIS_OPTIONS: dict[str, Any] = {
    "protocol": 2,
    "socket_connect_timeout": 2,
    "socket_timeout": 5,
    "socket_keepalive": True,
}


def pack(events: Iterable[Event], origin: str = "") -> bytes:
    """A line for the origin, and one for each event that begins with its topic. So a process can
    pass over its own events, and those that none of its sockets wants, without parsing them."""
    lines = (f"{event['topic']} {encode(event)}" for event in events)
    return "\n".join([origin, *lines]).encode()


def unpack(data: bytes, topics: Container[str]) -> list[Event]:
    lines = (line.partition(" ") for line in data.decode().split("\n")[1:])
    return [json.loads(event) for topic, _, event in lines if topic in topics]


@cache
def _redis() -> Redis:
    return Redis.from_url(settings.REDIS_URL, **REDIS_OPTIONS)


def _send_to_servers(event: Event) -> None:
    """The way out of a process that holds no sockets, such as a worker."""
    if settings.REDIS_URL:
        try:
            _redis().publish(CHANNEL, pack([event]))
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
