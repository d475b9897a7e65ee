"""Which of this process's sockets are in which races. Comings and goings are stored in batches."""

import asyncio
from collections import defaultdict
from contextlib import suppress

from samegrid.base.errors import NotFound
from samegrid.domain.races.actions import presence
from samegrid.domain.races.actions.presence import Visit
from samegrid.infra.isolation import DATABASE_FAULTS
from samegrid.infra.loop import database
from samegrid.infra.loop.detached import detach
from samegrid.infra.loop.shared_job import SharedJob
from samegrid.web.socket.open_socket import OpenSocket

# One who only reloads the page is back before anyone is told that they have gone.
_GRACE_S = 2


class PresenceTracker:
    def __init__(self) -> None:
        self._visits: dict[OpenSocket, set[Visit]] = defaultdict(set)
        self._arrived: set[Visit] = set()
        self._departed: set[Visit] = set()
        self._storing = SharedJob(self._store)
        self._sweeping = SharedJob(self._sweep)
        self._next_sweep: asyncio.TimerHandle | None = None

    def arrive(self, socket: OpenSocket, code: str) -> asyncio.Event | None:
        """Is set once the arrival is stored. None if the socket was there already."""
        visit = Visit(code, socket.player_id, socket.id)
        if not socket.connected or visit in self._visits[socket]:
            return None
        self._visits[socket].add(visit)
        self._arrived.add(visit)
        return self._storing.ask()

    def depart(self, socket: OpenSocket) -> None:
        if visits := self._visits.pop(socket, None):
            self._departed |= visits
            self._storing.ask()
            self._sweep_soon()

    def leave_race(self, code: str) -> None:
        """For a round that is over, whose watchers stay for the next."""
        ended = {
            visit for visits in self._visits.values() for visit in visits if visit.race == code
        }
        for visits in self._visits.values():
            visits -= {visit for visit in visits if visit.race == code}
        self._arrived -= ended
        detach(database.survive(database.writing.run(presence.forget, ended, code)))

    def abandon(self) -> None:
        """Leaves everyone present until their rows expire."""
        self._visits.clear()

    async def keep_renewing(self) -> None:
        while True:
            await database.survive(self._renew())
            await asyncio.sleep(presence.RENEWAL_S)

    async def _renew(self) -> None:
        """Vouches for the sockets that are here, and has those who are nowhere shown as away."""
        visits = [visit for visits in self._visits.values() for visit in visits]
        with suppress(NotFound, *DATABASE_FAULTS):
            await database.writing.run(presence.renew, visits)
        await self._sweep()

    async def _sweep(self) -> None:
        with suppress(NotFound, *DATABASE_FAULTS):
            await database.writing.run(presence.sweep)

    def _sweep_soon(self) -> None:
        loop = asyncio.get_running_loop()
        if self._next_sweep is None or self._next_sweep.when() <= loop.time():
            self._next_sweep = loop.call_later(_GRACE_S, self._sweeping.ask)

    async def _store(self) -> None:
        arrived, departed = self._arrived, self._departed
        self._arrived, self._departed = set(), set()
        with suppress(NotFound, *DATABASE_FAULTS):  # The next renewal will put it right.
            await database.writing.run(presence.record, arrived, departed)
