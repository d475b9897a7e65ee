"""Loads the site, and runs it in one process or in several."""

import gc
import socket
import sys

from django.conf import settings
from django.db import connection

import samegrid.server.preloaded  # noqa: F401
from samegrid.infra.cores import usable_cores
from samegrid.infra.loop.database import DatabaseThreads
from samegrid.infra.workers import compute, embedded
from samegrid.server.arrivals import Accepted
from samegrid.server.capacity import make_room
from samegrid.server.children import limit_connections
from samegrid.server.parent import Parent
from samegrid.server.plan import Child, Machine
from samegrid.server.running import Service, serve
from samegrid.web.asgi import application
from samegrid.web.socket.runtime import SocketRuntime

_MOST_CONNECTIONS_ALONE = 20


def plan(processes: int | None) -> list[Child]:
    """Raises TooFewConnections."""
    budget = settings.DATABASE_CONNECTIONS if connection.vendor == "postgresql" else None
    machine = Machine(usable_cores(), bool(settings.REDIS_URL), budget, DatabaseThreads.in_all)
    return machine.plan(processes)


def run(listener: socket.socket, children: list[Child]) -> None:
    if hasattr(connection, "close_pool"):
        connection.close_pool()  # A child must inherit no connection, and no thread's locks.
    # By default a busy thread keeps the interpreter for 5 ms at a time, and the loop must wait that
    # long again after each system call.
    sys.setswitchinterval(0.0005)
    # Every socket waits for a full collection. So it passes over what has been imported, which the
    # children then go on sharing, and is not brought on by the objects of one batch of moves.
    gc.freeze()
    gc.set_threshold(5000, 4, 4)
    if children:
        Parent(listener, children, make_room()).run()
        return
    limit_connections(min(settings.DATABASE_CONNECTIONS, _MOST_CONNECTIONS_ALONE))
    compute.start()
    if not settings.REDIS_URL:
        embedded.start()
    runtime = SocketRuntime()
    serve(Service(application(runtime), Accepted(listener), runtime), make_room())
