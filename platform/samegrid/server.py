"""Runs Daphne, and beside it whatever this site has no separate service for."""

import socket

from daphne.server import Server
from django.conf import settings
from twisted.internet import reactor

from samegrid.asgi import application
from samegrid.background import compute


class _Server(Server):  # type: ignore[misc]
    """Daphne on a socket that is already listening."""

    def __init__(self, listener: socket.socket) -> None:
        super().__init__(application, endpoints=["adopted"], server_name="samegrid")
        self.endpoints.clear()
        self.ready_callable = lambda: reactor.adoptStreamPort(
            listener.fileno(), listener.family, self.http_factory
        )


def run(listener: socket.socket) -> None:
    compute.start()
    if not settings.REDIS_URL:
        from samegrid.background import embedded

        embedded.start()
    try:
        _Server(listener).run()
    finally:
        compute.stop()
