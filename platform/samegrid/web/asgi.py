"""The ASGI application. Django must be set up before this is imported, and the server starts
`sockets` inside its event loop."""

from typing import Any

from samegrid.web.handler import ThreadedHandler
from samegrid.web.socket.consumer import SocketConsumer
from samegrid.web.socket.runtime import SocketRuntime

sockets = SocketRuntime()
_http = ThreadedHandler()
_consumer = SocketConsumer.as_asgi(runtime=sockets)


async def application(scope: Any, receive: Any, send: Any) -> None:
    await (_consumer if scope["type"] == "websocket" else _http)(scope, receive, send)
