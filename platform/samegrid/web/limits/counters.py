"""Counts that expire: in Redis, for all of a site's servers, or else in this one's memory."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from django.conf import settings

from samegrid.infra.processes.kept import Kept

if TYPE_CHECKING:
    from limits.storage import Storage

logger = logging.getLogger(__name__)

T = TypeVar("T")

_TIMEOUT_S = 0.5
_REST_S = 5
_BETWEEN_SWEEPS_S = 60


class _InMemory(Kept):
    """The storage of `limits` sweeps from a thread, which a process that forks must not have."""

    def __init__(self) -> None:
        self._counts: dict[str, tuple[int, float]] = {}
        """Each with the time at which it ends."""
        self._next_sweep = 0.0

    def add(self, key: str, amount: int, lifetime_s: int) -> int:
        if (now := time.time()) >= self._next_sweep:
            self._next_sweep = now + _BETWEEN_SWEEPS_S
            self._counts = {key: kept for key, kept in self._counts.items() if kept[1] > now}
        count, ends_at = self.read(key)
        self._counts[key] = count + amount, ends_at if count else now + lifetime_s
        return count + amount

    def read(self, key: str) -> tuple[int, float]:
        now = time.time()
        count, ends_at = self._counts.get(key, (0, now))
        return (count, ends_at) if ends_at > now else (0, now)


class Counters:
    def __init__(self, redis_url: str) -> None:
        self._redis = None
        self._next_try = 0.0
        if redis_url:
            from limits.storage import RedisStorage  # Slow to import.

            self._redis = RedisStorage(
                redis_url,
                key_prefix="samegrid-limits",
                socket_timeout=_TIMEOUT_S,
                socket_connect_timeout=_TIMEOUT_S,
            )

    def add(self, key: str, amount: int, lifetime_s: int) -> int:
        """The new count. Its life begins with its first addition."""
        count = self._from_redis(lambda redis: redis.incr(key, lifetime_s, amount=amount))
        return _InMemory.ask(_InMemory.add, key, amount, lifetime_s) if count is None else count

    def read(self, key: str) -> int:
        count = self._from_redis(lambda redis: redis.get(key))
        return _InMemory.ask(_InMemory.read, key)[0] if count is None else count

    def seconds_left(self, key: str) -> float:
        ends_at = self._from_redis(lambda redis: redis.get_expiry(key))
        return (ends_at or _InMemory.ask(_InMemory.read, key)[1]) - time.time()

    def _from_redis(self, use: "Callable[[Storage], T]") -> T | None:
        """Redis is left alone for a while after a failure, so that few requests wait for it."""
        if self._redis and time.monotonic() >= self._next_try:
            try:
                return use(self._redis)
            except self._redis.base_exceptions as error:
                self._next_try = time.monotonic() + _REST_S
                logger.warning("Limits are counted without Redis: %s", error)
        return None


@cache
def counters() -> Counters:
    return Counters(settings.REDIS_URL)
