"""Daphne's end of a socket, with a short way out and a brake on the way in."""

import asyncio
from typing import Any

from daphne.ws_protocol import WebSocketProtocol

from samegrid.server.frames import lone_text

_MOST_UNREAD = 1024 * 1024
_BYTES_PER_MESSAGE = 256  # What even an empty one takes in the queue.
_LOOK_AGAIN_S = 0.05
_SERVICE_RESTART = 1012

_with_frames: list["Wire"] = []


def _flush_all() -> None:
    wires, _with_frames[:] = list(_with_frames), ()
    for wire in wires:
        wire.flush()


class Wire(WebSocketProtocol):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self._frames: list[bytes] = []
        self._unread = 0
        self._is_braked = False

    async def write(self, text: str) -> None:
        """All that a socket is told in one turn of the loop leaves in one system call."""
        if not self._frames:
            if not _with_frames:
                asyncio.get_running_loop().call_soon(_flush_all)
            _with_frames.append(self)
        self._frames.append(self.factory.prepareMessage(text.encode()).payloadHybi)

    def flush(self) -> None:
        data, self._frames = b"".join(self._frames), []
        if not data or self.state != self.STATE_OPEN:
            return
        transport = self.transport
        # Twisted would first ask the system whether there is room, which costs more than the write.
        is_clear = not transport.dataBuffer and not getattr(transport, "_tempDataLen", True)
        if is_clear and transport.connected:
            sent = transport.writeSomeData(data)
            data = data[sent:] if isinstance(sent, int) else data
        transport.write(data)

    def sendCloseFrame(self, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        self.flush()
        super().sendCloseFrame(*args, **kwargs)

    def say_restarting(self) -> None:
        if self.state == self.STATE_OPEN:
            self.sendCloseFrame(code=_SERVICE_RESTART)

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        """Autobahn takes some twenty calls to read a frame, which is a fifth of a move's cost."""
        is_at_rest = self.state == self.STATE_OPEN and not (
            self.data or self.current_frame or self.inside_message or self.autoPingTimeoutCall
        )
        if is_at_rest and (payload := lone_text(data)):
            self.onMessage(payload, is_binary=False)
        else:
            super().dataReceived(data)

    def onMessage(self, payload: bytes, is_binary: bool) -> None:  # noqa: N802
        """Daphne's queue has no end, so a sender who outruns the consumer is left to wait."""
        if self.application_queue.empty():
            self._unread = 0
        self._unread += len(payload) + _BYTES_PER_MESSAGE
        super().onMessage(payload, is_binary)
        if self._unread > _MOST_UNREAD and not self._is_braked:
            self._is_braked = True
            self.transport.pauseProducing()
            self._release_when_read()

    def _release_when_read(self) -> None:
        if self.state == self.STATE_OPEN and not self.application_queue.empty():
            asyncio.get_running_loop().call_later(_LOOK_AGAIN_S, self._release_when_read)
        elif self.state != self.STATE_CLOSED:
            self._is_braked = False
            self.transport.resumeProducing()
