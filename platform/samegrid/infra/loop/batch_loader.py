"""Reads that many sockets need at once, as after a restart, share their queries."""

import asyncio
from collections.abc import Callable, Collection, Hashable, Mapping
from itertools import islice
from typing import Generic, TypeVar

from samegrid.infra.isolation import require_database
from samegrid.infra.loop import database
from samegrid.infra.loop.shared_job import SharedJob

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

_MOST_AT_ONCE = 200


class BatchLoader(Generic[Key, Value]):
    def __init__(self, read: Callable[[Collection[Key]], Mapping[Key, Value]]) -> None:
        self._read = read
        self._waiting: dict[Key, list[asyncio.Future[Value | None]]] = {}
        self._reading = SharedJob(self._read_for_all)

    async def __call__(self, key: Key) -> Value | None:
        """From a read that begins after this call. None if `read` leaves the key out."""
        answer: asyncio.Future[Value | None] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(key, []).append(answer)
        self._reading.ask()
        return await answer

    def _read_all_that_can_be(self, keys: list[Key]) -> Mapping[Key, Value | Exception]:
        """A key that cannot be read fails only those who asked for it."""
        try:
            return self._read(keys)
        except Exception:
            require_database()
        found: dict[Key, Value | Exception] = {}
        for key in keys:
            try:
                found |= self._read([key])
            except Exception as error:
                found[key] = error
        return found

    async def _read_for_all(self) -> None:
        while keys := list(islice(self._waiting, _MOST_AT_ONCE)):
            asked = [(key, answer) for key in keys for answer in self._waiting.pop(key)]
            try:
                found = await database.reading.run(self._read_all_that_can_be, keys)
            except Exception as error:
                found = dict.fromkeys(keys, error)
            for key, answer in asked:
                if answer.cancelled():
                    continue
                if isinstance(value := found.get(key), Exception):
                    answer.set_exception(value)
                else:
                    answer.set_result(value)
