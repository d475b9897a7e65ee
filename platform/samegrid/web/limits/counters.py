"""Counts that expire: in Redis, for all of a site's processes, or else in this one's memory."""

import logging
import time
from collections.abc import Callable
from functools import cache
from threading import Lock
from typing import TypeVar

from django.conf import settings
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage, Storage

logger = logging.getLogger(__name__)

T = TypeVar("T")

_TIMEOUT_S = 0.5
_REST_S = 5


class Counters:
    def __init__(self, redis_url: str) -> None:
        self._memory = MemoryStorage()
        self._memory_lock = Lock()  # Two threads at once can both start its sweeper.
        self._redis = None
        self._next_try = 0.0
        if redis_url:
            self._redis = RedisStorage(
                redis_url,
                key_prefix="samegrid-limits",
                wrap_exceptions=True,
                socket_timeout=_TIMEOUT_S,
                socket_connect_timeout=_TIMEOUT_S,
            )

    def add(self, key: str, amount: int, lifetime_s: int) -> int:
        """The new count. Its life begins with its first addition."""
        return self._with_storage(lambda storage: storage.incr(key, lifetime_s, amount=amount))

    def read(self, key: str) -> int:
        return self._with_storage(lambda storage: storage.get(key))

    def seconds_left(self, key: str) -> float:
        return self._with_storage(lambda storage: storage.get_expiry(key)) - time.time()

    def _with_storage(self, use: Callable[[Storage], T]) -> T:
        """Redis is left alone for a while after a failure, so that few requests wait for it."""
        if self._redis and time.monotonic() >= self._next_try:
            try:
                return use(self._redis)
            except StorageError as error:
                self._next_try = time.monotonic() + _REST_S
                logger.warning("Limits are counted without Redis: %s", error.storage_error)
        with self._memory_lock:
            return use(self._memory)


@cache
def counters() -> Counters:
    return Counters(settings.REDIS_URL)
