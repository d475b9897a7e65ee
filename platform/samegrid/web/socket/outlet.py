"""What the server adds to ASGI: whether a socket's reader is keeping up, and a way to drop it."""

from collections.abc import Callable

EXTENSION = "samegrid.outlet"


class Outlet:
    """The server pauses it while its buffer for the socket is full."""

    def __init__(self, abort: Callable[[], None] = lambda: None) -> None:
        self.abort = abort
        self.paused = False
        self.on_resume: Callable[[], object] = lambda: None

    def pause(self) -> None:
        self.paused = True

    def resume(self) -> None:
        self.paused = False
        self.on_resume()
