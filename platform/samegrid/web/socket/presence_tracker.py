"""Which of this process's sockets are in which races. Comings and goings are stored in batches."""

import asyncio
from collections import defaultdict
from contextlib import suppress

from samegrid.base.errors import NotFound
from samegrid.domain.races.actions import presence
from samegrid.domain.races.actions.presence import Visit
from samegrid.infra.isolation import DATABASE_FAULTS
from samegrid.infra.loop import database
from samegrid.infra.loop.coalesced import Coalesced
from samegrid.web.socket.peer import Peer

# One who only reloads the page is back before anyone is told that they have gone.
_GRACE_S = 2


class Register:
    def __init__(self) -> None:
        self._visits: dict[Peer, set[Visit]] = defaultdict(set)
        self._arrived: set[Visit] = set()
        self._departed: set[Visit] = set()
        self._storing = Coalesced(self._store)
        self._sweeping = Coalesced(self._sweep)
        self._next_sweep: asyncio.TimerHandle | None = None

    def arrive(self, peer: Peer, code: str) -> asyncio.Event | None:
        """Is set once the arrival is stored. None if the socket was there already."""
        visit = Visit(code, peer.player_id, peer.id)
        if not peer.connected or visit in self._visits[peer]:
            return None
        self._visits[peer].add(visit)
        self._arrived.add(visit)
        return self._storing.ask()

    def depart(self, peer: Peer) -> None:
        if visits := self._visits.pop(peer, None):
            self._departed |= visits
            self._storing.ask()
            self._sweep_soon()

    def abandon(self) -> None:
        """Leaves everyone present until their rows expire."""
        self._visits.clear()

    async def take_the_roll(self) -> None:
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
        with suppress(NotFound, *DATABASE_FAULTS):  # The patrol will put it right.
            await database.writing.run(presence.record, arrived, departed)
