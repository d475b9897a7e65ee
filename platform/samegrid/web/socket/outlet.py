"""What the server adds to ASGI: a short way to a socket, and whether its reader is keeping up."""

from collections.abc import Callable

EXTENSION = "samegrid.outlet"


class Outlet:
    """The server pauses it while its buffer for the socket is full."""

    def __init__(
        self, write: Callable[[str], None], abort: Callable[[], None] = lambda: None
    ) -> None:
        self.write = write
        self.abort = abort
        self.paused = False
        self.on_resume: Callable[[], object] = lambda: None

    def pause(self) -> None:
        self.paused = True

    def resume(self) -> None:
        self.paused = False
        self.on_resume()
