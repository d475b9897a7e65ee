"""Runs Daphne, and beside it whatever this site has no separate service for."""

import asyncio
import gc
import os
import socket
import sys
import threading
from contextlib import suppress

from django.conf import settings

import samegrid.web.urls  # noqa: F401 (or the first visitor would wait for every view to load)
from samegrid.infra.loop.detached import detach
from samegrid.infra.workers import compute, embedded
from samegrid.server.capacity import accept_those_that_fit, make_room
from samegrid.server.connections import Connections
from samegrid.server.internals import Daphne, mute, say_restarting
from samegrid.web.asgi import application, sockets

_HANDSHAKE_S = 30  # After a restart everyone comes back at once, and the last must not be refused.
_PING_AFTER_S = 20  # Of silence. Proxies close idle sockets, commonly after a minute.
_DRAIN_S = 8
_LAST_WORDS_S = 1


class _Server:
    def __init__(self, listener: socket.socket, room: int) -> None:
        self._listener = listener
        self._room = room

    async def serve(self, connections: Connections) -> None:
        self._connections = connections
        self._accepting = detach(accept_those_that_fit(self._listener, connections, self._room))
        sockets.start()

    async def stop(self) -> None:
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        self._listener.close()
        for connection in self._connections.open:
            if connection.is_socket:
                mute(connection)  # Whatever goes unanswered is sent again, to the next server.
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

    async def _finish_requests(self) -> None:
        is_busy = True
        while is_busy:
            is_busy = False
            for connection in self._connections.open:
                if connection.is_socket:
                    say_restarting(connection)
                elif connection.requests and not connection.is_refused:
                    is_busy = True
            await asyncio.sleep(0.05)  # Also lets the last answer leave.


def run(listener: socket.socket) -> None:
    # By default a thread that renders a page keeps the interpreter for 5 ms at a time, and the loop
    # must wait that long again after each system call.
    sys.setswitchinterval(0.0005)
    # Every socket waits for a full collection. So it passes over what has been imported, and is not
    # brought on by the objects of one batch of moves.
    gc.freeze()
    gc.set_threshold(5000, 4, 4)
    server = _Server(listener, make_room())
    compute.start()
    if not settings.REDIS_URL:
        embedded.start()
    try:
        Daphne(
            application,
            server.serve,
            server.stop,
            server_name="samegrid",
            ping_interval=_PING_AFTER_S,
            websocket_handshake_timeout=_HANDSHAKE_S,
            websocket_connect_timeout=_HANDSHAKE_S,
        ).run()
    finally:
        compute.stop()
    # Python waits for every thread, and one may be stuck on a database that does not answer.
    # All that was acknowledged has been committed, so nothing is lost by leaving it.
    watchdog = threading.Timer(_LAST_WORDS_S, os._exit, [0])
    watchdog.daemon = True
    watchdog.start()
