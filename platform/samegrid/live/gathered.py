"""Reads that many sockets need at once, as after a restart, share their queries."""

import asyncio
from collections.abc import Callable, Collection, Hashable, Mapping
from itertools import islice
from typing import Generic, TypeVar

from samegrid.live import database
from samegrid.live.coalesced import Coalesced

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

_MOST_AT_ONCE = 200


class Gathered(Generic[Key, Value]):
    def __init__(self, read: Callable[[Collection[Key]], Mapping[Key, Value]]) -> None:
        self._read = read
        self._waiting: dict[Key, list[asyncio.Future[Value | None]]] = {}
        self._reading = Coalesced(self._read_for_all)

    async def __call__(self, key: Key) -> Value | None:
        """From a read that begins after this call. None if `read` leaves the key out."""
        answer: asyncio.Future[Value | None] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(key, []).append(answer)
        self._reading.ask()
        return await answer

    async def _read_for_all(self) -> None:
        while keys := list(islice(self._waiting, _MOST_AT_ONCE)):
            asked = [(key, answer) for key in keys for answer in self._waiting.pop(key)]
            try:
                found, fault = await database.reading.run(self._read, keys), None
            except Exception as error:
                found, fault = {}, error
            for key, answer in asked:
                if answer.cancelled():
                    continue
                if fault:
                    answer.set_exception(fault)
                else:
                    answer.set_result(found.get(key))
