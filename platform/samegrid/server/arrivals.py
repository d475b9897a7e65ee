"""Where a process's connections come from: the port itself, or another process."""

import asyncio
import socket
from typing import Protocol

from samegrid.infra.processes.mailbox import Mail, Mailbox

_LOOK_AGAIN_S = 0.05


class Arrivals(Protocol):
    async def next(self) -> Mail:
        """A connection, with whatever has already been read from it."""

    def close(self) -> list[Mail]:
        """Gives those that were accepted, and are still to be served."""


class Accepted:
    def __init__(self, listener: socket.socket) -> None:
        self._listener = listener

    async def next(self) -> Mail:
        while True:
            try:
                client, _ = await asyncio.get_running_loop().sock_accept(self._listener)
            except OSError:  # The system has no file to spare.
                await asyncio.sleep(_LOOK_AGAIN_S)
            else:
                return Mail(b"", client)

    def close(self) -> list[Mail]:
        self._listener.close()
        return []


class HandedOver:
    def __init__(self, mailbox: Mailbox) -> None:
        self._mailbox = mailbox

    async def next(self) -> Mail:
        return await self._mailbox.next()

    def close(self) -> list[Mail]:
        return list(iter(self._mailbox.take, None))
