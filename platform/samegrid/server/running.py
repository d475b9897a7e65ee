"""Runs Daphne in this process, until it is told to stop."""

import asyncio
import os
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from samegrid.infra.loop.detached import detach
from samegrid.infra.processes.mailbox import Mailbox
from samegrid.infra.workers import compute
from samegrid.server.arrivals import Arrivals
from samegrid.server.capacity import take_those_that_fit
from samegrid.server.collecting import keep_collecting
from samegrid.server.connections import Connections
from samegrid.web.asgi import Application
from samegrid.web.socket.runtime import SocketRuntime

Chore: TypeAlias = Callable[[], Coroutine[Any, Any, None]]

_HANDSHAKE_S = 30  # After a restart everyone comes back at once, and the last must not be refused.
_PING_AFTER_S = 20  # Of silence. Proxies close idle sockets, commonly after a minute.
_DRAIN_S = 8
_LAST_WORDS_S = 1
_LOOK_AGAIN_S = 0.02


class Service(NamedTuple):
    application: Application
    arrivals: Arrivals
    sockets: SocketRuntime | None = None
    sockets_to: Mailbox | None = None
    """Where a process that holds no sockets hands them on."""


class _Server:
    def __init__(self, service: Service, room: int, chores: tuple[Chore, ...]) -> None:
        self._service, self._room, self._chores = service, room, chores

    async def serve(self, connections: Connections) -> None:
        self._connections = connections
        connections.sockets_to = self._service.sockets_to
        self._taking = detach(take_those_that_fit(self._service.arrivals, connections, self._room))
        if self._service.sockets:
            self._service.sockets.start()
            detach(keep_collecting())
        for chore in self._chores:
            detach(chore())

    async def stop(self) -> None:
        self._taking.cancel()
        await asyncio.wait([self._taking])
        for connection in self._connections.open:
            if connection.is_socket:
                connection.mute()  # Whatever goes unanswered is sent again, to the next server.
        if latecomers := self._service.arrivals.close():
            for mail in latecomers:
                self._connections.adopt(mail)
            await asyncio.sleep(_LOOK_AGAIN_S)
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_S):
                if self._service.sockets:
                    await self._service.sockets.wind_down()
                await self._finish_requests()
        compute.stop()  # A request that is still waiting for a solver is told to try again.
        with suppress(TimeoutError):
            async with asyncio.timeout(_LAST_WORDS_S):
                await self._finish_requests()
        for task in (tasks := asyncio.all_tasks() - {asyncio.current_task()}):
            task.cancel()
        if tasks:
            await asyncio.wait(tasks, timeout=_LAST_WORDS_S / 2)

    async def _finish_requests(self) -> None:
        is_busy = True
        while is_busy:
            is_busy = False
            for connection in self._connections.open:
                if connection.is_socket:
                    connection.say_restarting()
                elif connection.requests and not connection.is_refused:
                    is_busy = True
            await asyncio.sleep(_LOOK_AGAIN_S)  # Also lets the last answer leave.


def serve(service: Service, room: int, *chores: Chore) -> None:
    # Importing it makes an event loop, which forked processes must not share.
    from samegrid.server.internals import Daphne

    server = _Server(service, room, chores)
    try:
        Daphne(
            service.application,
            server.serve,
            server.stop,
            server_name="samegrid",
            ping_interval=_PING_AFTER_S,
            websocket_handshake_timeout=_HANDSHAKE_S,
            websocket_connect_timeout=_HANDSHAKE_S,
        ).run()
    finally:
        compute.stop()
    leave_soon()


def leave_soon() -> None:
    # Python waits for every thread, and one may be stuck on a database that does not answer.
    # All that was acknowledged has been committed, so nothing is lost by leaving it.
    watchdog = threading.Timer(_LAST_WORDS_S, os._exit, [0])
    watchdog.daemon = True
    watchdog.start()
