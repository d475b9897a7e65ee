"""What each of a server's processes does, once it has been forked."""

import json
import logging
import os
import signal
from functools import partial
from queue import SimpleQueue

from django.conf import settings

from samegrid.base.encoding import encode
from samegrid.infra import events
from samegrid.infra.loop.database import keep_pool_sound
from samegrid.infra.monitoring import totals
from samegrid.infra.processes import places
from samegrid.infra.processes.errands import Errands
from samegrid.infra.processes.mailbox import Mailbox
from samegrid.infra.workers import app, compute, embedded
from samegrid.server.arrivals import HandedOver
from samegrid.server.plan import Child, Role
from samegrid.server.running import Service, leave_soon, serve
from samegrid.web.asgi import application, pages
from samegrid.web.socket.runtime import SocketRuntime

logger = logging.getLogger(__name__)

_PAGES_NICENESS = 5
"""Moves come first. With more, a page on a busy machine would be slow to give up SQLite's lock."""
_EVENT_PATIENCE_S = 0.1


class Family:
    """Made in the parent, so that every child has the same mailboxes."""

    def __init__(self, children: list[Child], room: int) -> None:
        self.pages, self.sockets, self._events = Mailbox(), Mailbox(), Mailbox()
        self._errands = {child: Errands() for child in children}
        self._room = room

    def live_as(self, child: Child) -> None:
        if child.role is Role.PAGES:
            os.nice(_PAGES_NICENESS)
        limit_connections(child.connections)
        totals.count_in(errands for other, errands in self._errands.items() if other != child)
        if child.role is not Role.SOCKETS:
            events.send_through(self._send_to_sockets)
        if child.role is Role.BACKGROUND:
            self._work(self._errands[child])
            return
        (background,) = (
            errands for other, errands in self._errands.items() if other.role is Role.BACKGROUND
        )
        compute.leave_to(background)
        if not settings.REDIS_URL:
            app.leave_to(background)
        self._errands[child].start_running()
        if child.role is Role.PAGES:
            service = Service(pages, HandedOver(self.pages), sockets_to=self.sockets)
            serve(service, self._room, keep_pool_sound)
        else:
            if sum(other.role is Role.SOCKETS for other in self._errands) == 1:
                places.keep_here()
            runtime = SocketRuntime()
            service = Service(application(runtime), HandedOver(self.sockets), runtime)
            serve(service, self._room, partial(self._pass_on_events, runtime))

    def _send_to_sockets(self, event: events.Event) -> None:
        if not self._events.post(encode(event).encode(), patience_s=_EVENT_PATIENCE_S):
            logger.warning("An event was not sent; sockets will catch up by themselves.")

    async def _pass_on_events(self, runtime: SocketRuntime) -> None:
        while True:
            runtime.publish(json.loads((await self._events.next()).data))

    def _work(self, errands: Errands) -> None:
        signals: SimpleQueue[int] = SimpleQueue()  # Unlike an Event, it is safe in a handler.
        signal.signal(signal.SIGTERM, lambda number, _: signals.put(number))
        compute.start()
        errands.start_running()
        if not settings.REDIS_URL:
            embedded.start()
        signals.get()
        compute.stop()
        leave_soon()


def limit_connections(most: int) -> None:
    """Before the process has opened any."""
    if pool := settings.DATABASES["default"]["OPTIONS"].get("pool"):
        pool["max_size"] = max(most, pool["min_size"])
