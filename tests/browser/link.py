"""A TCP relay between a browser and the site, which fails as networks do."""

import socket
import threading
import time
from contextlib import suppress

DROPPED = ("WebSocket connection to", "net::ERR_")
"""What Chromium itself logs while the link is cut."""


class Link:
    def __init__(self, port):
        self._target = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.delay_s = 0
        self._is_cut = False
        self._ends = []
        self._websockets = set()
        self._silenced = set()

    def cut(self):
        """Closes every connection, and each new one until `mend`."""
        self._is_cut = True
        _shut(*self._ends)

    def mend(self):
        self._is_cut = False

    def silence(self):
        """The open WebSockets stay open, but carry nothing ever again."""
        self._silenced |= self._websockets

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                far = socket.create_connection(self._target)
                self._ends += [near, far]
                if self._is_cut:
                    _shut(near, far)
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if data.startswith(b"GET /ws/"):
                    self._websockets |= {source, sink}
                time.sleep(self.delay_s)
                if source not in self._silenced:
                    sink.sendall(data)
        if source not in self._silenced:
            _shut(source, sink)

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.cut()
        _shut(self._listener)
        for end in (self._listener, *self._ends):
            end.close()


def _shut(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
