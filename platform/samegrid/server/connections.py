"""Each client's TCP connection, as Twisted's wrapper between its transport and Daphne."""

import asyncio
import json
import os
import socket
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from twisted.protocols.policies import ProtocolWrapper, WrappingFactory

from samegrid.infra.loop.detached import detach
from samegrid.infra.processes.mailbox import Mail, Mailbox
from samegrid.server.frames import FrameSorter
from samegrid.web.refusals import BODY_TOO_LARGE
from samegrid.web.socket.outlet import Outlet

_FIRST_REQUEST_S = 0.5
_LINGER_S = 5
_HANDING_ON_S = 30
_MOST_UNREAD = 1024 * 1024
_BYTES_PER_MESSAGE = 256  # What even an empty one takes in the queue.
_LOOK_AGAIN_S = 0.05
_ERROR = json.dumps({"error": {"code": "too_large", "message": str(BODY_TOO_LARGE)}})
_TOO_LARGE = (
    "HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\n"
    f"Content-Length: {len(_ERROR)}\r\nConnection: close\r\n\r\n{_ERROR}"
).encode()


class _Producer:
    """Passes on what Twisted says of its buffer."""

    def __init__(self, outlet: Outlet) -> None:
        self.pauseProducing = self.stopProducing = outlet.pause
        self.resumeProducing = outlet.resume


class Connection(ProtocolWrapper, ABC):  # type: ignore[misc]
    def __init__(self, factory: Any, wrapped: Any) -> None:
        super().__init__(factory, wrapped)
        self.requests = 0
        """Begun and not yet answered."""
        self.is_refused = False
        self._opened_at = monotonic()
        self._inbox: asyncio.Queue[Any] | None = None
        self._unread = 0

    @property
    def is_socket(self) -> bool:
        return self._inbox is not None

    def close_if_idle(self) -> None:
        is_new = monotonic() - self._opened_at < _FIRST_REQUEST_S
        if not (is_new or self.requests or self.is_socket):
            self.unregisterProducer()
            self.loseConnection()

    def refuse_as_too_large(self) -> None:
        """Most clients read nothing until they have sent everything, and would miss the answer if
        the connection closed at once. So the rest is read and dropped, for a few seconds."""
        self.is_refused = True
        self.transport.write(_TOO_LARGE)
        self.transport.loseWriteConnection()
        asyncio.get_running_loop().call_later(_LINGER_S, self.transport.abortConnection)

    def hand_on(self, head: bytes, to: Mailbox) -> None:
        """To another process, with the request that has been read here. A proxy asks for a socket
        on a connection that it has used for pages."""
        self.is_refused = True
        self.transport.stopReading()
        client = self.transport.getHandle().dup()
        # Twisted shuts a socket down as it closes it, for every process. So it is given another.
        with socket.socket(client.family) as stand_in:
            os.dup2(stand_in.fileno(), self.transport.fileno(), inheritable=False)
        self.transport.abortConnection()
        detach(_post(head, client, to))

    @abstractmethod
    def mute(self) -> None:
        """A socket's messages are dropped from now on."""

    @abstractmethod
    def say_restarting(self) -> None: ...

    def become_socket(self, inbox: asyncio.Queue[Any], write: Callable[[str], None]) -> Outlet:
        """`inbox` is where Daphne puts messages until the consumer reads them."""
        self._inbox = inbox
        self._frames = FrameSorter(self._take_message, self.wrappedProtocol.dataReceived)
        outlet = Outlet(write, self.transport.abortConnection)
        self.unregisterProducer()  # The HTTP channel that the socket began as.
        self.registerProducer(_Producer(outlet), streaming=True)
        return outlet

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        if self.is_refused:
            return
        if self._inbox is None:
            self.wrappedProtocol.dataReceived(data)
            return
        self._unread = len(data) + (0 if self._inbox.empty() else self._unread)
        self._frames.feed(data)
        # Daphne's queue has no end, so a sender who outruns the consumer is left to wait.
        if self._unread + self._inbox.qsize() * _BYTES_PER_MESSAGE > _MOST_UNREAD:
            self.transport.pauseProducing()
            self._resume_when_read(self._inbox)

    def _take_message(self, payload: bytes) -> bool:
        socket = self.wrappedProtocol
        if is_open := bool(socket.state == socket.STATE_OPEN):
            socket.onMessage(payload, False)
        return is_open

    def _resume_when_read(self, inbox: asyncio.Queue[Any]) -> None:
        if inbox.empty():
            self.transport.resumeProducing()
        elif self in self.factory.protocols:
            asyncio.get_running_loop().call_later(_LOOK_AGAIN_S, self._resume_when_read, inbox)


async def _post(head: bytes, client: socket.socket, to: Mailbox) -> None:
    give_up = monotonic() + _HANDING_ON_S
    with client:
        while not to.post(head, client) and monotonic() < give_up:
            await asyncio.sleep(_LOOK_AGAIN_S)


class Connections(WrappingFactory):  # type: ignore[misc]
    def __init__(self, wrapped: Any, reactor: Any) -> None:
        super().__init__(wrapped)
        self._reactor = reactor
        self.sockets_to: Mailbox | None = None

    def adopt(self, arrival: Mail) -> None:
        if not (client := arrival.enclosed):
            return
        with client, suppress(OSError):  # Twisted takes a copy, unless the client has already gone.
            transport = self._reactor.adoptStreamConnection(client.fileno(), client.family, self)
            if arrival.data:
                transport.protocol.dataReceived(arrival.data)

    @property
    def open(self) -> list[Connection]:
        return list(self.protocols)

    @property
    def count(self) -> int:
        return len(self.protocols)
