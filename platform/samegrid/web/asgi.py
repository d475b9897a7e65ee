"""The ASGI applications. Django must be set up before this is imported."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

from samegrid.web.handler import ThreadedHandler
from samegrid.web.socket.consumer import SocketConsumer
from samegrid.web.socket.runtime import SocketRuntime

Application: TypeAlias = Callable[[Any, Any, Any], Awaitable[None]]

pages: Application = ThreadedHandler()
"""All of HTTP, the API too."""


def application(sockets: SocketRuntime) -> Application:
    """The server starts `sockets` inside its event loop."""
    consumer = SocketConsumer.as_asgi(runtime=sockets)

    async def either(scope: Any, receive: Any, send: Any) -> None:
        await (consumer if scope["type"] == "websocket" else pages)(scope, receive, send)

    return either
