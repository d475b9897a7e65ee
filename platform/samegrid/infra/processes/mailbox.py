"""A queue between processes, whose messages can each carry an open socket."""

import asyncio
import select
import socket
from time import monotonic
from typing import NamedTuple

_LONGEST = 64 * 1024


class Mail(NamedTuple):
    data: bytes
    enclosed: socket.socket | None


class Mailbox:
    """Any process may post, and each message is taken once. It outlives whoever takes from it."""

    def __init__(self) -> None:
        self._in, self._out = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._in.setblocking(False)
        self._out.setblocking(False)

    def post(
        self, data: bytes = b"", enclosed: socket.socket | None = None, *, patience_s: float = 0
    ) -> bool:
        """False if there was no room in time. The sender still has to close its own socket."""
        give_up = monotonic() + patience_s
        while len(data) <= _LONGEST:
            try:
                socket.send_fds(self._in, [b"." + data], [enclosed.fileno()] if enclosed else [])
            except OSError:
                if (left_s := give_up - monotonic()) <= 0:
                    break
                _wait(self._in, select.POLLOUT, left_s)
            else:
                return True
        return False

    def take(self) -> Mail | None:
        """The system drops an enclosed socket if this process has no file to spare."""
        try:
            data, files, _, _ = socket.recv_fds(self._out, 1 + _LONGEST, 1)
        except BlockingIOError:
            return None
        return Mail(data[1:], socket.socket(fileno=files[0]) if files else None)

    def wait_and_take(self) -> Mail:
        while not (mail := self.take()):
            _wait(self._out, select.POLLIN, None)
        return mail

    async def next(self) -> Mail:
        loop = asyncio.get_running_loop()
        await asyncio.sleep(0)  # Or a long queue would hold up the loop.
        while not (mail := self.take()):
            has_mail = asyncio.Event()
            loop.add_reader(self._out, has_mail.set)
            try:
                await has_mail.wait()
            finally:
                loop.remove_reader(self._out)
        return mail


def _wait(end: socket.socket, event: int, seconds: float | None) -> None:
    waiting = select.poll()
    waiting.register(end, event)
    waiting.poll(None if seconds is None else seconds * 1000)
