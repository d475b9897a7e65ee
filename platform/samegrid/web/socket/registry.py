"""Counts each player's sockets, and closes those whose cookie or token no longer stands."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from samegrid.infra.events import Event
from samegrid.infra.isolation import DATABASE_FAULTS
from samegrid.infra.loop.detached import detach
from samegrid.infra.monitoring import metrics
from samegrid.infra.processes import places
from samegrid.web.limits.shares import network_of
from samegrid.web.socket.handshake import socket_player
from samegrid.web.socket.open_socket import OpenSocket

MOST_SOCKETS = 20
"""For one player, on one server."""
CROWD = 2000
"""An address's sockets on one server, past which only its known players may open any."""
MOST_IN_A_CROWD = 2

# A browser that has just signed in gets its new cookie before its sockets have to come back.
_GRACE_S = 1
_TRUSTED_FOR_S = 10
_BETWEEN_CHECKS_S = 0.1


class _Admission(NamedTuple):
    headers: Mapping[str, str]
    close: Callable[[], Awaitable[None]]
    checked_at: float


def _of_player(player_id: str) -> str:
    return f"sockets/player/{player_id}"


def _of_network(address: str) -> str:
    return f"sockets/network/{network_of(address)}"


class SocketRegistry:
    def __init__(self) -> None:
        self._admitted: dict[OpenSocket, _Admission] = {}
        """The longest unchecked first."""

    def has_room_for(self, player_id: str, most: int) -> bool:
        return places.count(_of_player(player_id)) < most

    def is_crowded(self, address: str) -> bool:
        return places.count(_of_network(address)) >= CROWD

    def admit(
        self, socket: OpenSocket, headers: Mapping[str, str], close: Callable[[], Awaitable[None]]
    ) -> None:
        self._admitted[socket] = _Admission(headers, close, monotonic())
        places.take(_of_player(socket.player_id))
        places.take(_of_network(socket.address))
        metrics.sockets.inc()

    def forget(self, socket: OpenSocket) -> None:
        if self._admitted.pop(socket, None):
            metrics.sockets.dec()
            places.give_back(_of_player(socket.player_id))
            places.give_back(_of_network(socket.address))

    async def hear(self, event: Event) -> None:
        detach(self._check_player(event["player"]))

    async def recheck_in_turn(self) -> None:
        """Checks one socket after another, since the event that tells of a loss can be lost."""
        while True:
            await asyncio.sleep(_BETWEEN_CHECKS_S)
            socket = next(iter(self._admitted), None)
            if socket and monotonic() - self._admitted[socket].checked_at > _TRUSTED_FOR_S:
                await asyncio.wait([detach(self._check(socket))])  # Its failure ends no round.

    async def _check_player(self, player_id: str) -> None:
        await asyncio.sleep(_GRACE_S)
        for socket in [socket for socket in self._admitted if socket.player_id == player_id]:
            await self._check(socket)

    async def _check(self, socket: OpenSocket) -> None:
        if not (admission := self._admitted.pop(socket, None)):
            return
        self._admitted[socket] = admission._replace(checked_at=monotonic())
        with suppress(*DATABASE_FAULTS):  # Its turn will come again.
            player = await socket_player(admission.headers)
            if socket in self._admitted and (player is None or player.id != socket.player_id):
                self.forget(socket)
                await admission.close()
