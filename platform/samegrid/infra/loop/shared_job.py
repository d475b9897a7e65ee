"""Work that many may ask for at once, and that is done once for all who asked before it began."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from samegrid.infra.loop.detached import detach

logger = logging.getLogger(__name__)


class SharedJob:
    __slots__ = ("_is_running", "_next", "_work")

    def __init__(self, work: Callable[[], Awaitable[None]]) -> None:
        self._work = work
        self._next: asyncio.Event | None = None
        self._is_running = False

    def ask(self) -> asyncio.Event:
        """Is set after a run that began after this call."""
        if self._next is None:
            self._next = asyncio.Event()
        if not self._is_running:
            self._is_running = True
            detach(self._keep_running())
        return self._next

    async def _keep_running(self) -> None:
        while done := self._next:
            self._next = None
            try:
                await self._work()
            except Exception:
                logger.exception("%s failed", self._work.__qualname__)
            done.set()
        self._is_running = False
