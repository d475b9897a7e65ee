"""Tells live sockets that stored rows have changed.

An event is only a nudge. It may be lost, so whatever it says can also be read from the database.
"""

import json
import logging
from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeAlias

from django.conf import settings
from django.db import transaction
from redis import Redis, RedisError

logger = logging.getLogger(__name__)

Event: TypeAlias = dict[str, Any]

ACCESS_TOPIC = "access"
REDIS_OPTIONS: dict[str, Any] = {
    "protocol": 2,
    "socket_connect_timeout": 2,
    "socket_timeout": 5,
    "socket_keepalive": True,
}


def race_topic(code: str) -> str:
    return f"race.{code}"


def attempt_topic(attempt_id: str) -> str:
    return f"attempt.{attempt_id}"


def chart_topic(chart_id: str) -> str:
    """Its results, and the answers to challenges on it."""
    return f"chart.{chart_id}"


def atlas_topic(game: str) -> str:
    return f"atlas.{game}"


def ratings_topic(game: str) -> str:
    return f"ratings.{game}"


def channel_of(topic: str) -> bytes:
    return f"samegrid.{topic}".encode()


def pack(events: list[Event], origin: bytes = b"") -> bytes:
    """The origin comes first, so that a process can pass over its own events unread."""
    return origin + b" " + json.dumps(events).encode()


def unpack(data: bytes) -> list[Event]:
    events: list[Event] = json.loads(data.partition(b" ")[2])
    return events


@cache
def _redis() -> Redis:
    return Redis.from_url(settings.REDIS_URL, **REDIS_OPTIONS)


def _send_to_servers(event: Event) -> None:
    """The way out of a process that holds no sockets, such as a worker."""
    if settings.REDIS_URL:
        try:
            _redis().publish(channel_of(event["topic"]), pack([event]))
        except RedisError as error:
            logger.warning("An event was not sent; servers will catch up by themselves: %s", error)


_send: Callable[[Event], object] = _send_to_servers


def send_through(send: Callable[[Event], object]) -> None:
    """`send` is called from any thread."""
    global _send
    _send = send


def announce_change(topic: str) -> None:
    """Goes out after the current transaction commits, and never if it does not."""
    transaction.on_commit(partial(_send, {"topic": topic, "type": "changed"}))


def announce_lost_access(player_id: str) -> None:
    """Some cookie or token no longer stands for the player, and may have a socket open."""
    event = {"topic": ACCESS_TOPIC, "type": "changed", "player": player_id}
    transaction.on_commit(partial(_send, event))
