"""The ASGI application. Django must be set up before this is imported."""

from typing import Any

from samegrid.web.handler import ThreadedHandler
from samegrid.web.socket.consumer import PlayerSocket
from samegrid.web.socket.hub import Hub

hub = Hub()
_http = ThreadedHandler()
_socket = PlayerSocket.as_asgi(hub=hub)


async def application(scope: Any, receive: Any, send: Any) -> None:
    hub.start()  # Daphne has no start-up hook inside its event loop.
    await (_socket if scope["type"] == "websocket" else _http)(scope, receive, send)
