"""Whether a socket's reader is keeping up. ASGI has no way to say, so the server adds one."""

from collections.abc import Callable

EXTENSION = "samegrid.flow"


class Flow:
    """Twisted calls the three `Producing` methods as its buffer for the socket fills and drains."""

    def __init__(self, abort: Callable[[], None] = lambda: None) -> None:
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
