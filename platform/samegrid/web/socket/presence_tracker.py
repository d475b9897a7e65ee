"""Which of this process's sockets are in which races. Comings and goings are stored in batches."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from samegrid.base.errors import NotFound
from samegrid.domain.races.actions import presence
from samegrid.domain.races.actions.presence import Visit
from samegrid.infra.isolation import DATABASE_FAULTS
from samegrid.infra.loop import database
from samegrid.infra.loop.detached import detach
from samegrid.infra.loop.shared_job import SharedJob
from samegrid.web.socket.open_socket import OpenSocket
from samegrid.web.socket.patrol import Patrol

# One who only reloads the page is back before anyone is told that they have gone.
_GRACE_S = 2


async def keep_sweeping(patrol: Patrol) -> None:
    """Has those who are nowhere shown as away."""
    await patrol.keep_doing(partial(database.writing.run, presence.sweep), presence.RENEWAL_S)


class PresenceTracker:
    def __init__(self) -> None:
        self.races: Counter[str] = Counter()
        """Those that have a socket here, with how many."""
        self._visits: dict[OpenSocket, dict[str, Visit]] = defaultdict(dict)
        """Each socket's, by race."""
        self._arrived: set[Visit] = set()
        self._departed: set[Visit] = set()
        self._storing = SharedJob(self._store)
        self._left: set[str] = set()
        """Races that have yet to be told of a departure."""
        self._settling = SharedJob(self._settle)
        self._next_settling: asyncio.TimerHandle | None = None

    def arrive(self, socket: OpenSocket, code: str) -> asyncio.Event | None:
        """Is set once the arrival is stored. None if the socket was there already."""
        if not socket.connected or code in self._visits[socket]:
            return None
        visit = self._visits[socket][code] = Visit(code, socket.player_id, socket.id)
        self.races[code] += 1
        self._arrived.add(visit)
        return self._storing.ask()

    def depart(self, socket: OpenSocket) -> None:
        if visits := self._visits.pop(socket, None):
            self._departed.update(visits.values())
            self._count_out(visits)
            self._storing.ask()
            self._settle_soon(visits)

    def _count_out(self, codes: Iterable[str]) -> None:
        for code in codes:
            self.races[code] -= 1
            if not self.races[code]:
                del self.races[code]

    def leave_race(self, code: str) -> None:
        """For a round that is over, whose watchers stay for the next."""
        ended = {visits.pop(code) for visits in self._visits.values() if code in visits}
        self.races.pop(code, None)
        self._arrived -= ended
        detach(database.survive(database.writing.run(presence.forget, ended, code)))

    def abandon(self) -> None:
        """Leaves everyone present until their rows expire."""
        self._visits.clear()
        self.races.clear()

    async def keep_renewing(self) -> None:
        while True:
            await database.survive(self._renew())
            await asyncio.sleep(presence.RENEWAL_S)

    async def _renew(self) -> None:
        """Not for those yet to be stored: one missing row has all of them written again."""
        here = (visit for visits in self._visits.values() for visit in visits.values())
        if visits := [visit for visit in here if visit not in self._arrived]:
            with suppress(NotFound, *DATABASE_FAULTS):
                await database.writing.run(presence.renew, visits)

    async def _settle(self) -> None:
        left, self._left = self._left, set()
        with suppress(NotFound, *DATABASE_FAULTS):  # The next sweep will put it right.
            await database.writing.run(presence.settle, left)

    def _settle_soon(self, codes: Iterable[str]) -> None:
        self._left.update(codes)
        loop = asyncio.get_running_loop()
        if self._next_settling is None or self._next_settling.when() <= loop.time():
            self._next_settling = loop.call_later(_GRACE_S, self._settling.ask)

    async def _store(self) -> None:
        arrived, departed = self._arrived, self._departed
        self._arrived, self._departed = set(), set()
        with suppress(NotFound, *DATABASE_FAULTS):  # The next renewal will put it right.
            await database.writing.run(presence.record, arrived, departed)
