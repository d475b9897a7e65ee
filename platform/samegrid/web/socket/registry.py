"""Counts each player's sockets, and closes those whose cookie or token no longer stands."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from samegrid.infra.events import Event
from samegrid.infra.isolation import DATABASE_FAULTS
from samegrid.infra.loop.detached import detach
from samegrid.infra.monitoring import metrics
from samegrid.web.socket.handshake import socket_player
from samegrid.web.socket.peer import Peer

MOST_SOCKETS = 20
"""For one player, in one process."""

# A browser that has just signed in gets its new cookie before its sockets have to come back.
_GRACE_S = 1
_TRUSTED_FOR_S = 10
_BETWEEN_CHECKS_S = 0.1


class _Admission(NamedTuple):
    headers: Mapping[str, str]
    close: Callable[[], Awaitable[None]]
    checked_at: float


class Doorman:
    def __init__(self) -> None:
        self._inside: dict[Peer, _Admission] = {}
        """The longest unchecked first."""
        self._counts: Counter[str] = Counter()

    def has_room_for(self, player_id: str) -> bool:
        return self._counts[player_id] < MOST_SOCKETS

    def admit(
        self, peer: Peer, headers: Mapping[str, str], close: Callable[[], Awaitable[None]]
    ) -> None:
        self._inside[peer] = _Admission(headers, close, monotonic())
        self._counts[peer.player_id] += 1
        metrics.sockets.inc()

    def forget(self, peer: Peer) -> None:
        if self._inside.pop(peer, None):
            metrics.sockets.dec()
            self._counts[peer.player_id] -= 1
            if not self._counts[peer.player_id]:
                del self._counts[peer.player_id]

    async def hear(self, event: Event) -> None:
        detach(self._check_player(event["player"]))

    async def walk_the_rounds(self) -> None:
        """Checks one socket after another, since the event that tells of a loss can be lost."""
        while True:
            await asyncio.sleep(_BETWEEN_CHECKS_S)
            peer = next(iter(self._inside), None)
            if peer and monotonic() - self._inside[peer].checked_at > _TRUSTED_FOR_S:
                await asyncio.wait([detach(self._check(peer))])  # Its failure ends no round.

    async def _check_player(self, player_id: str) -> None:
        await asyncio.sleep(_GRACE_S)
        for peer in [peer for peer in self._inside if peer.player_id == player_id]:
            await self._check(peer)

    async def _check(self, peer: Peer) -> None:
        if not (admission := self._inside.pop(peer, None)):
            return
        self._inside[peer] = admission._replace(checked_at=monotonic())
        with suppress(*DATABASE_FAULTS):  # Its turn will come again.
            player = await socket_player(admission.headers)
            if peer in self._inside and (player is None or player.id != peer.player_id):
                self.forget(peer)
                await admission.close()
