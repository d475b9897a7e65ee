"""Every use of what Daphne, Twisted and Autobahn do not offer as a public API.

pyproject.toml caps the three, and tests/platform/server/test_internals.py fails if they change.
"""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.server import Server
from django.conf import settings
from twisted.internet import reactor
from twisted.internet.defer import Deferred

from samegrid.infra.loop.detached import detach
from samegrid.server.connections import Connection, Connections
from samegrid.server.frames import text_frame
from samegrid.server.outbox import Outbox
from samegrid.web.socket.outlet import EXTENSION

_SERVICE_RESTART = 1012


class _BoundedRequest(WebRequest):  # type: ignore[misc]
    """Refuses an oversized body as it arrives. Daphne would first store all of it."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._connection: Connection = self.channel.transport
        self._connection.requests += 1

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(0)  # Kept in memory, not in a temporary file.
        self._refuse_if_over(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self._refuse_if_over(self.content.tell() + len(data))
        if not self._connection.is_refused:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:  # noqa: N802
        if self._connection.is_refused:
            return
        upgrade = self.requestHeaders.getRawHeaders(b"Upgrade", [b""])[0]
        if upgrade.lower() == b"websocket" and (elsewhere := self._connection.factory.sockets_to):
            self._connection.hand_on(self._head(request_line), elsewhere)
            return
        # Daphne would let any client say under which path the site is mounted.
        self.requestHeaders.removeHeader(b"Daphne-Root-Path")
        super().requestReceived(*request_line)

    def _head(self, request_line: tuple[bytes, ...]) -> bytes:
        """Without any body, which a handshake has no use for."""
        fields = [
            name + b": " + value
            for name, values in self.requestHeaders.getAllRawHeaders()
            if name.lower() not in (b"content-length", b"transfer-encoding", b"expect")
            for value in values
        ]
        return b"\r\n".join([b" ".join(request_line), *fields, b"", b""])

    def finish(self) -> None:
        self._connection.requests -= 1
        super().finish()

    def _refuse_if_over(self, size: int) -> None:
        if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and not self._connection.is_refused:
            self.requestHeaders.removeHeader(b"Expect")
            self._connection.refuse_as_too_large()


class _Connection(Connection):
    def mute(self) -> None:
        self.wrappedProtocol.muted = True

    def say_restarting(self) -> None:
        """Autobahn's public `sendClose` refuses this code."""
        Outbox.flush_all()
        if self.wrappedProtocol.state == self.wrappedProtocol.STATE_OPEN:
            self.wrappedProtocol.sendCloseFrame(code=_SERVICE_RESTART)


class _BoundedConnections(Connections):
    protocol = _Connection

    def buildProtocol(self, address: Any) -> Any:  # noqa: N802
        connection = super().buildProtocol(address)
        connection.wrappedProtocol.requestFactory = _BoundedRequest
        return connection


class Daphne(Server):  # type: ignore[misc]
    """Listens on nothing: `serve` brings it connections. `stop` runs on SIGTERM or Ctrl-C."""

    def __init__(
        self,
        application: Any,
        serve: Callable[[Connections], Coroutine[Any, Any, None]],
        stop: Callable[[], Coroutine[Any, Any, None]],
        **options: Any,
    ) -> None:
        super().__init__(application, endpoints=["none"], ready_callable=self._ready, **options)
        self.endpoints.clear()  # It refuses to be made with none.
        self._serve, self._stop = serve, stop

    def _ready(self) -> None:
        connections = _BoundedConnections(self.http_factory, reactor)
        connections.doStart()
        asyncio.get_event_loop().call_soon(lambda: detach(self._serve(connections)))

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        inbox = super().create_application(protocol, scope)
        if scope["type"] == "websocket":  # The application has yet to take its first step.
            outbox = Outbox(partial(_send_at_once, protocol))
            scope["extensions"] = {EXTENSION: protocol.transport.become_socket(inbox, outbox.add)}
        return inbox

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if message["type"] == "websocket.close":
            Outbox.flush_all()
        await super().handle_reply(protocol, message)

    def kill_all_applications(self) -> Deferred[None]:
        return Deferred.fromFuture(detach(self._stop()))


def _send_at_once(protocol: Any, texts: list[str]) -> None:
    """The public way passes each message down five layers, and asks the system for room before it
    writes. The throughput benchmark loses about a third by that."""
    if protocol.state != protocol.STATE_OPEN:
        return
    data = b"".join(map(text_frame, texts))
    tcp = protocol.transport.transport
    if tcp.connected and not tcp.dataBuffer and not tcp._tempDataLen:
        sent = tcp.writeSomeData(data)
        data = data[sent:] if isinstance(sent, int) else data
    if data:
        tcp.write(data)
