"""Pages are made a few at a time, in the order asked for. More at once would each take longer."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from samegrid.infra.workers.compute import on_waiting

AT_ONCE = 3
BEHIND_S = 2.0
"""Once the first in the queue has waited this long, newcomers are turned away at once."""
LONGEST_WAIT_S = 10.0
LONGEST_TURN_S = 1.0
"""A page that takes longer is probably waiting for something, so the next one begins."""


class Turns:
    def __init__(self) -> None:
        self._free = asyncio.Semaphore(AT_ONCE)
        self._waiting_since: dict[object, float] = {}

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[bool]:
        """Gives False to a page that must be shed."""
        if not await self._wait():
            yield False
            return
        loop, is_over = asyncio.get_running_loop(), False

        def end() -> None:
            nonlocal is_over
            if not is_over:
                is_over = True
                self._free.release()

        overdue = loop.call_later(LONGEST_TURN_S, end)
        on_waiting.set(lambda: loop.call_soon_threadsafe(end))
        try:
            yield True
        finally:
            overdue.cancel()
            end()

    async def _wait(self) -> bool:
        now, ticket = asyncio.get_running_loop().time(), object()
        if now - next(iter(self._waiting_since.values()), now) > BEHIND_S:
            return False
        self._waiting_since[ticket] = now
        try:
            async with asyncio.timeout(LONGEST_WAIT_S):
                return await self._free.acquire()
        except TimeoutError:
            return False
        finally:
            del self._waiting_since[ticket]
