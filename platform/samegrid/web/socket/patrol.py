"""The site's chores, and what is overdue in any race. One server does them, while it lives.

What falls due in a race is first the work of the servers that have its sockets.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from django.conf import settings

from samegrid.base.ids import new_id
from samegrid.domain.races.actions import servers
from samegrid.infra.loop import database

OVERDUE_MS = 1000
"""By then a race's own servers have done what was due, if it has any."""

_LEAVING_S = 0.5


class Patrol:
    def __init__(self) -> None:
        self._server_id = new_id()
        self._on_duty = asyncio.Event()
        self._is_leaving = False

    async def keep_claiming(self) -> None:
        if not settings.REDIS_URL:  # Such a site has no other process with sockets.
            self._on_duty.set()
            return
        while not self._is_leaving:
            claim = database.reading.run(servers.claim_patrol, self._server_id)
            if await database.survive(claim):
                self._on_duty.set()
            else:
                self._on_duty.clear()
            await asyncio.sleep(servers.BETWEEN_CLAIMS_S)

    async def keep_doing(self, chore: Callable[[], Awaitable[object]], every_s: float) -> None:
        """Two servers may overlap as the duty changes hands, so a chore must bear repeating."""
        while await self._on_duty.wait():
            await database.survive(chore())
            await asyncio.sleep(every_s)

    async def stand_down(self) -> None:
        """Spares the next server the wait for this one's claim to lapse."""
        self._is_leaving = True
        if settings.REDIS_URL and self._on_duty.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(_LEAVING_S):
                    leaving = database.reading.run(servers.leave_patrol, self._server_id)
                    await database.survive(leaving)
