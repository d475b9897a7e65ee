"""Keeps a server within the number of connections that its system lets it hold."""

import asyncio
import logging
import sys
from contextlib import suppress
from time import monotonic

from samegrid.server.arrivals import Arrivals
from samegrid.server.connections import Connections

logger = logging.getLogger(__name__)

_WANTED_FILES = (65_536, 24_576, 10_240)
"""A Mac calls its hard limit unlimited, and refuses whatever is above one of these."""
_OTHER_FILES = 170
"""For solvers' pipes, and the database and static files of the requests in hand."""
_LEAST_ROOM = 32
_WINDOWS_ROOM = 496
"""There Python's `select` raises past 512 sockets, which ends the loop. It watches a few more."""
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


async def take_those_that_fit(arrivals: Arrivals, connections: Connections, room: int) -> None:
    """A browser keeps up to six connections that it no longer uses. When the server is full those
    are closed, and newcomers wait in the system's queue, so that no player is harmed."""
    quiet_until = 0.0
    while True:
        if connections.count < room:
            connections.adopt(await arrivals.next())
            continue
        for connection in connections.open:
            connection.close_if_idle()
        if all(each.is_socket for each in connections.open) and monotonic() >= quiet_until:
            quiet_until = monotonic() + _BETWEEN_WARNINGS_S
            logger.warning(
                "All %s connections that this system allows are in use, so newcomers must wait.",
                room,
            )
        await asyncio.sleep(_LOOK_AGAIN_S)
