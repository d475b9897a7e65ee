"""What the puzzle commands share: results, messages, the progress bar, and quiet endings."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, BinaryIO, NoReturn

if TYPE_CHECKING:
    from rich.progress import Progress

BAD_INPUT = 2
FAILED = 1
_QUIET_S = 0.5
"""A run shorter than this shows no bar."""


def emit(stream: BinaryIO, text: str, format_name: str) -> None:
    """In UTF-8 whatever the locale, and at once, for a program that awaits each result."""
    ending = "\n\n" if format_name == "text" else "\n"
    stream.write((text + ending).encode())
    stream.flush()


def complain(message: object) -> None:
    print(f"samegrid: {message}", file=sys.stderr)


def stop(message: object, status: int) -> NoReturn:
    complain(message)
    sys.exit(status)


def discard_output() -> None:
    """After a failed write, which Python would try again at exit, and report a second time."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def checking_arguments() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        stop(error, BAD_INPUT)


@contextmanager
def ending_quietly() -> Iterator[None]:
    """No traceback for Ctrl-C, a reader that has had enough, or a full disk."""
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except OSError as error:
        discard_output()
        if isinstance(error, BrokenPipeError):
            sys.exit(0)
        stop(error.strerror or error, FAILED)
    except Exception as error:
        # python-sat takes Ctrl-C over while it searches, and raises an error of its own for it.
        if str(error) != "Caught keyboard interrupt":
            raise
        sys.exit(128 + signal.SIGINT)


class ProgressBar:
    """On a terminal's stderr, once a run proves long. Results on that terminal need no bar."""

    def __init__(self, label: str, total: int | None, *, results_shown: bool) -> None:
        self._label, self._total, self._done = label, total, 0
        self._is_wanted = sys.stderr.isatty() and not results_shown
        self._began = time.monotonic()
        self._bar: Progress | None = None

    def advance(self) -> None:
        self._done += 1
        if self._is_wanted and not self._bar and time.monotonic() - self._began > _QUIET_S:
            self._bar = self._start()
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=self._done)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()

    def _start(self) -> "Progress":
        # rich is slow to load, and a short run shows no bar.
        from rich import progress
        from rich.console import Console

        clock = progress.TimeRemainingColumn() if self._total else progress.TimeElapsedColumn()
        bar = progress.Progress(
            self._label,
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            clock,
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        bar.add_task("", total=self._total, completed=self._done)
        bar.start()
        # A process that is killed could not bring a hidden cursor back.
        bar.console.show_cursor(True)
        return bar
