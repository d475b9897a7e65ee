"""Keeps a server within the number of connections that its system lets it hold."""

import logging
import sys
from contextlib import suppress
from time import monotonic
from typing import Any

from twisted.internet import tcp

logger = logging.getLogger(__name__)

_WANTED_FILES = (65_536, 24_576, 10_240)
"""A Mac calls its hard limit unlimited, and refuses whatever is above one of these."""
_OTHER_FILES = 170
"""For solvers' pipes, and the database and static files of the requests in hand."""
_LEAST_ROOM = 32
_WINDOWS_ROOM = 496
"""There Python's `select` raises past 512 sockets, which ends the loop. It watches a few more."""
_IDLE_S = 0.5
_LOOK_AGAIN_S = 0.05
_BETWEEN_WARNINGS_S = 600


def make_room() -> int:
    """Raises the limit on open files as far as is allowed, and says how many connections fit."""
    if sys.platform == "win32":
        return _WINDOWS_ROOM
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return sys.maxsize
    for wanted in _WANTED_FILES:
        files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, files), hard))
            soft = max(soft, files)
            break
    return max(soft - _OTHER_FILES, _LEAST_ROOM)


class ConnectionLimit:
    """A browser keeps up to six connections that it no longer uses. When a port is full those are
    closed, and newcomers wait in the system's queue, so that nobody who is playing is harmed."""

    def __init__(self, port: Any, room: int) -> None:
        self._port = port
        self._room = room
        self._accept = port.doRead
        self._quiet_until = 0.0
        self._open: set[Any] = set()
        connections = self._open

        class Counted(tcp.Server):
            def __init__(self, *arguments: Any) -> None:
                super().__init__(*arguments)
                self.opened_at = monotonic()
                connections.add(self)

            def connectionLost(self, reason: Any) -> None:  # noqa: N802
                connections.discard(self)
                super().connectionLost(reason)

        port.transport = Counted
        port.doRead = self._accept_those_that_fit

    def _accept_those_that_fit(self) -> None:
        if (free := self._room - len(self._open)) > 0:
            self._port.numberAccepts = min(self._port.numberAccepts, free)
            self._accept()
            return
        self._close_idle()
        self._port.stopReading()
        self._port.reactor.callLater(_LOOK_AGAIN_S, self._look_again)

    def _look_again(self) -> None:
        if not self._port.disconnecting:
            self._port.startReading()

    def _close_idle(self) -> None:
        # Only HTTP has a channel. One that has just opened has yet to send its request.
        channels = {each: getattr(each.protocol, "_channel", None) for each in self._open}
        for connection, channel in channels.items():
            if channel and not channel.requests and monotonic() - connection.opened_at > _IDLE_S:
                channel.loseConnection()
        if not any(channels.values()) and monotonic() >= self._quiet_until:
            self._quiet_until = monotonic() + _BETWEEN_WARNINGS_S
            logger.warning(
                "All %s connections that this system allows are in use, so newcomers must wait.",
                self._room,
            )
