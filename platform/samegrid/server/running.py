"""Runs Daphne, and beside it whatever this site has no separate service for."""

import asyncio
import os
import socket
import sys
import threading
from contextlib import suppress
from typing import Any

from daphne.server import Server
from django.conf import settings
from twisted.internet import reactor
from twisted.internet.defer import Deferred

import samegrid.web.urls  # noqa: F401 (or the first visitor would wait for every view to load)
from samegrid.infra.loop.detached import detach
from samegrid.infra.workers import compute
from samegrid.server.capacity import ConnectionLimit, make_room
from samegrid.server.garbage import collect_as_the_heap_grows
from samegrid.server.intake import bound_requests
from samegrid.server.wire import Wire
from samegrid.web.asgi import application, sockets
from samegrid.web.socket.outlet import EXTENSION, Outlet

_HANDSHAKE_S = 30  # After a restart everyone comes back at once, and the last must not be refused.
_DRAIN_S = 8
_LAST_WORDS_S = 1


class _Producer:
    def __init__(self, outlet: Outlet) -> None:
        self.pauseProducing = outlet.pause
        self.resumeProducing = outlet.resume
        self.stopProducing = outlet.pause


class _Server(Server):  # type: ignore[misc]
    """Daphne on a socket that is already listening."""

    def __init__(self, listener: socket.socket, room: int) -> None:
        super().__init__(
            application,
            endpoints=["adopted"],
            server_name="samegrid",
            websocket_handshake_timeout=_HANDSHAKE_S,
            websocket_connect_timeout=_HANDSHAKE_S,
        )
        self.endpoints.clear()
        self._listener = listener
        self._room = room
        self.ready_callable = self._listen

    def _listen(self) -> None:
        self.ws_factory.protocol = Wire
        bound_requests(self.http_factory)
        self._port = reactor.adoptStreamPort(
            self._listener.fileno(), self._listener.family, self.http_factory
        )
        self._listener.close()  # The port has its own copy.
        ConnectionLimit(self._port, self._room)
        asyncio.get_event_loop().call_soon(lambda: detach(collect_as_the_heap_grows()))

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if scope["type"] == "websocket":
            transport = protocol.transport
            outlet = Outlet(protocol.write, transport.abortConnection)
            transport.unregisterProducer()  # The HTTP channel that the socket began as.
            transport.registerProducer(_Producer(outlet), streaming=True)
            scope["extensions"] = {EXTENSION: outlet}
        return super().create_application(protocol, scope)

    def kill_all_applications(self) -> Deferred[None]:
        """Daphne calls this on SIGTERM or Ctrl-C, and stops when it is done."""
        return Deferred.fromFuture(detach(self._drain()))

    async def _drain(self) -> None:
        self._port.stopListening()
        for wire in self._wires():
            wire.muted = True  # Whatever goes unanswered is sent again, to the next server.
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_S):
                await sockets.wind_down()
                await self._finish_requests()
        compute.stop()  # A request that is still waiting for a solver is told to try again.
        with suppress(TimeoutError):
            async with asyncio.timeout(_LAST_WORDS_S):
                await self._finish_requests()
        for task in (tasks := asyncio.all_tasks() - {asyncio.current_task()}):
            task.cancel()
        if tasks:
            await asyncio.wait(tasks, timeout=_LAST_WORDS_S / 2)

    def _wires(self) -> list[Wire]:
        return [protocol for protocol in self.connections if isinstance(protocol, Wire)]

    async def _finish_requests(self) -> None:
        is_busy = True
        while is_busy:
            for wire in self._wires():
                wire.say_restarting()
            is_busy = any(
                not (isinstance(protocol, Wire) or details["application_instance"].done())
                for protocol, details in self.connections.items()
                if "application_instance" in details
            )
            await asyncio.sleep(0.05)  # Also lets the last answer leave.


def run(listener: socket.socket) -> None:
    # By default a thread that renders a page keeps the interpreter for 5 ms at a time, and the loop
    # must wait that long again after each system call.
    sys.setswitchinterval(0.0005)
    room = make_room()
    compute.start()
    if not settings.REDIS_URL:
        from samegrid.infra.workers import embedded

        embedded.start()
    try:
        _Server(listener, room).run()
    finally:
        compute.stop()
    # Python waits for every thread, and one may be stuck on a database that does not answer.
    # All that was acknowledged has been committed, so nothing is lost by leaving it.
    watchdog = threading.Timer(_LAST_WORDS_S, os._exit, [0])
    watchdog.daemon = True
    watchdog.start()
