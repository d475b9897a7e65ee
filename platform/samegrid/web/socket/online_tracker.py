"""Which players have a socket in this process. Only comings and goings are stored, in batches."""

import asyncio
from functools import partial
from time import monotonic

from samegrid.base.ids import new_id
from samegrid.domain.friends import presence
from samegrid.infra.loop import database
from samegrid.infra.loop.shared_job import SharedJob
from samegrid.web.socket.open_socket import OpenSocket
from samegrid.web.socket.patrol import Patrol

# One who only goes to another page is back before their friends are told that they have gone.
_GRACE_S = 3
# A crowd's arrival takes few turns at the database from the moves.
_REST_S = 0.25


async def keep_forgetting_dead_servers(patrol: Patrol) -> None:
    await patrol.keep_doing(partial(database.writing.run, presence.sweep), presence.RENEWAL_S)


class OnlineTracker:
    def __init__(self) -> None:
        self._server_id = new_id()
        self._sockets: set[OpenSocket] = set()
        self._left_at: dict[str, float] = {}
        self._stored: set[str] = set()
        self._storing = SharedJob(self._store)

    def arrive(self, socket: OpenSocket) -> None:
        self._sockets.add(socket)
        if socket.player_id not in self._stored:
            self._storing.ask()

    def depart(self, socket: OpenSocket) -> None:
        if socket in self._sockets:
            self._sockets.remove(socket)
            self._left_at[socket.player_id] = monotonic()
            asyncio.get_running_loop().call_later(_GRACE_S + _REST_S, self._storing.ask)

    async def keep_renewing(self) -> None:
        while True:
            await database.survive(self._renew())
            await asyncio.sleep(presence.RENEWAL_S)

    async def _renew(self) -> None:
        if self._stored and not await database.writing.run(presence.renew, self._server_id):
            self._stored = set()
        self._storing.ask()  # For whatever a fault has left undone.

    async def _store(self) -> None:
        await database.survive(self._store_changes())
        await asyncio.sleep(_REST_S)

    async def _store_changes(self) -> None:
        lately = monotonic() - _GRACE_S
        self._left_at = {key: at for key, at in self._left_at.items() if at > lately}
        here = {socket.player_id for socket in self._sockets} | self._left_at.keys()
        arrived, departed = here - self._stored, self._stored - here
        if arrived or departed:
            kept = await database.writing.run(presence.record, self._server_id, arrived, departed)
            self._stored = (self._stored - departed if kept else set()) | arrived
