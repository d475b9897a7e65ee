"""Closes the sockets whose cookie or token no longer stands for their player."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple

from samegrid.events import Event
from samegrid.live import database
from samegrid.live.detached import detach
from samegrid.live.handshake import socket_player
from samegrid.live.peer import Peer

# A browser that has just signed in gets its new cookie before its sockets have to come back.
_GRACE_S = 1


class _Admission(NamedTuple):
    headers: Mapping[str, str]
    close: Callable[[], Awaitable[None]]


class Doorman:
    def __init__(self) -> None:
        self._inside: dict[Peer, _Admission] = {}

    def admit(
        self, peer: Peer, headers: Mapping[str, str], close: Callable[[], Awaitable[None]]
    ) -> None:
        self._inside[peer] = _Admission(headers, close)

    def forget(self, peer: Peer) -> None:
        self._inside.pop(peer, None)

    async def hear(self, event: Event) -> None:
        detach(self._check_again(event["player"]))

    async def _check_again(self, player_id: str) -> None:
        await asyncio.sleep(_GRACE_S)
        theirs = [entry for entry in self._inside.items() if entry[0].player_id == player_id]
        for peer, admission in theirs:
            player = await database.reading.run(socket_player, admission.headers)
            if peer in self._inside and (player is None or player.id != player_id):
                self.forget(peer)
                await admission.close()
