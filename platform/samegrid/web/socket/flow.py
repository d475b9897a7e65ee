"""What the server adds to ASGI: a quick way to a socket, and whether its reader is keeping up."""

from collections.abc import Awaitable, Callable

EXTENSION = "samegrid.flow"


class Flow:
    """Twisted calls the three `Producing` methods as its buffer for the socket fills and drains."""

    def __init__(
        self, write: Callable[[str], Awaitable[None]], abort: Callable[[], None] = lambda: None
    ) -> None:
        self.write = write
        self.abort = abort
        self.paused = False
        self.on_resume: Callable[[], object] = lambda: None

    def pauseProducing(self) -> None:  # noqa: N802
        self.paused = True

    def resumeProducing(self) -> None:  # noqa: N802
        self.paused = False
        self.on_resume()

    def stopProducing(self) -> None:  # noqa: N802
        pass
