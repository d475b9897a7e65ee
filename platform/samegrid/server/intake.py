"""Refuses an oversized body as it arrives. Daphne would store all of it before calling Django."""

import json
from typing import Any

from daphne.http_protocol import WebRequest
from django.conf import settings

from samegrid.web.refusals import BODY_TOO_LARGE

_LINGER_S = 5
_ERROR = json.dumps({"error": {"code": "too_large", "message": BODY_TOO_LARGE}})
_REFUSAL = (
    "HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\n"
    f"Content-Length: {len(_ERROR)}\r\nConnection: close\r\n\r\n{_ERROR}"
).encode()


class BoundedRequest(WebRequest):  # type: ignore[misc]
    _is_refused = False

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(0)  # Kept in memory, not in a temporary file.
        if length is not None and length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        if self._is_refused:
            return
        if self.content.tell() + len(data) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:  # noqa: N802
        if not self._is_refused:
            # Daphne would let any client say under which path the site is mounted.
            self.requestHeaders.removeHeader(b"Daphne-Root-Path")
            super().requestReceived(*request_line)

    def _refuse(self) -> None:
        """Most clients read nothing until they have sent everything, and would miss the answer if
        the connection closed at once. So the rest is read and dropped, for a few seconds."""
        self._is_refused = True
        self.requestHeaders.removeHeader(b"Expect")
        transport = self.channel.transport
        self.channel.dataReceived = lambda data: None
        transport.write(_REFUSAL)
        transport.loseWriteConnection()
        self.channel.callLater(_LINGER_S, transport.abortConnection)


def bound_requests(factory: Any) -> None:
    """Makes Daphne's HTTP factory use BoundedRequest, for which it has no setting."""
    build = factory.buildProtocol

    def build_bounded(address: Any) -> Any:
        protocol = build(address)
        protocol.requestFactory = BoundedRequest
        return protocol

    factory.buildProtocol = build_bounded
