"""Runs Daphne, and beside it whatever this site has no separate service for."""

import logging
import multiprocessing.util
import os
import socket
from typing import Any

from daphne.server import Server
from django.conf import settings
from twisted.internet import reactor

import samegrid.web.urls  # noqa: F401 (or the first visitor would wait for every view to load)
from samegrid.asgi import application
from samegrid.background import compute
from samegrid.live.flow import EXTENSION, Flow


class _Server(Server):  # type: ignore[misc]
    """Daphne on a socket that is already listening."""

    def __init__(self, listener: socket.socket) -> None:
        super().__init__(application, endpoints=["adopted"], server_name="samegrid")
        self.endpoints.clear()
        self.ready_callable = lambda: reactor.adoptStreamPort(
            listener.fileno(), listener.family, self.http_factory
        )

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if scope["type"] == "websocket":
            transport = protocol.transport
            flow = Flow(transport.abortConnection)
            transport.unregisterProducer()  # The HTTP channel that the socket began as.
            transport.registerProducer(flow, streaming=True)
            scope["extensions"] = {EXTENSION: flow}
        return super().create_application(protocol, scope)


def run(listener: socket.socket) -> None:
    compute.start()
    if not settings.REDIS_URL:
        from samegrid.background import embedded

        embedded.start()
    try:
        _Server(listener).run()
    finally:
        compute.stop()
    # A request that was cut off leaves its thread waiting on the stopped loop, and Python would
    # wait for that thread for ever. All that was answered has been committed, so nothing is lost.
    multiprocessing.util._exit_function()  # type: ignore[attr-defined]  # Frees the semaphores.
    logging.shutdown()
    os._exit(0)
