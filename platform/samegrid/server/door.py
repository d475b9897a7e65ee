"""The parent accepts each connection, and hands it to a process by what it first asks for."""

import re
import socket
from collections import deque
from contextlib import suppress
from selectors import EVENT_READ, BaseSelector
from time import monotonic

from samegrid.infra.processes.mailbox import Mailbox

_UPGRADE = re.compile(rb"GET [^\n]*\n(?:[^\r\n]+\r\n)*?upgrade: *websocket\r\n", re.IGNORECASE)
_LONGEST_HEAD = 16 * 1024
_SILENCE_S = 1
_LOOK_AGAIN_S = 0.02


class Door:
    """It waits for nobody's whole request. When in doubt it chooses a page process, which hands on
    whatever turns out to be a socket."""

    def __init__(
        self,
        listener: socket.socket,
        selector: BaseSelector,
        room: int,
        *,
        pages: Mailbox,
        sockets: Mailbox,
    ) -> None:
        self._listener, self._selector, self._room = listener, selector, room
        self._pages, self._sockets = pages, sockets
        self._silent: dict[socket.socket, float] = {}
        """With when each came, the oldest first."""
        self._waiting: dict[Mailbox, deque[socket.socket]] = {pages: deque(), sockets: deque()}
        self._is_accepting = False

    def tend(self) -> float | None:
        """Returns the seconds until it must be called again, if no connection stirs before."""
        while self._silent:
            oldest, came_at = next(iter(self._silent.items()))
            if monotonic() - came_at < _SILENCE_S:
                break
            self._sort(oldest)
        self._hand_over()
        held = len(self._silent) + sum(map(len, self._waiting.values()))
        if (has_room := held < self._room) and not self._is_accepting:
            self._selector.register(self._listener, EVENT_READ, self._accept)
        elif self._is_accepting and not has_room:
            self._selector.unregister(self._listener)
        self._is_accepting = has_room
        return _LOOK_AGAIN_S if held else None

    def shut(self) -> None:
        """Those who are already in are still served."""
        if self._is_accepting:
            self._selector.unregister(self._listener)
        self._listener.close()
        for client in list(self._silent):
            self._sort(client)
        self._hand_over()
        self.let_go()

    def let_go(self) -> None:
        """A child's copy would keep a port or a connection open."""
        self._listener.close()
        for clients in (self._silent, *self._waiting.values()):
            for client in clients:
                client.close()

    def _accept(self) -> None:
        with suppress(OSError):  # It has gone again.
            client, _ = self._listener.accept()
            client.setblocking(False)
            self._silent[client] = monotonic()
            self._selector.register(client, EVENT_READ, lambda: self._sort(client))

    def _sort(self, client: socket.socket) -> None:
        del self._silent[client]
        self._selector.unregister(client)
        head = b""
        with suppress(OSError):
            head = client.recv(_LONGEST_HEAD, socket.MSG_PEEK)
        self._waiting[self._sockets if _UPGRADE.match(head) else self._pages].append(client)

    def _hand_over(self) -> None:
        for mailbox, clients in self._waiting.items():
            while clients and mailbox.post(enclosed=clients[0]):
                clients.popleft().close()
