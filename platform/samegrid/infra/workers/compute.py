"""Runs solvers outside a server's interpreter, whose lock they would hold against the sockets.

A server has one set of them, which its other processes ask for through its background process.
Solver processes import this module, so it loads no Django.
"""

import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from contextvars import ContextVar
from typing import ParamSpec, TypeVar

from samegrid.base.errors import Stopping, Unavailable
from samegrid.base.saying import Text
from samegrid.infra.cores import usable_cores
from samegrid.infra.processes.errands import Errands, NoAnswer

P = ParamSpec("P")
T = TypeVar("T")

_WIDE = max(2, usable_cores() // 2)

_stopping = threading.Event()
_lanes: "list[Lane]" = []
_background: Errands | None = None

on_waiting: ContextVar[Callable[[], object]] = ContextVar("on_waiting", default=lambda: None)
"""Is called when the request in hand begins to wait for a solver."""


def _prepare_child(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def release_database() -> None:
    """A queue of requests that wait for a lane must not use up the pool of connections."""
    from django.db import connection

    if not connection.in_atomic_block:
        connection.close()


class Lane:
    """A queue with its own processes, so that one kind of work cannot hold up another.

    Until `start` it works in the caller's process, which is right for a Celery worker.
    """

    def __init__(self, processes: int, niceness: int, *, has_queue: bool = True) -> None:
        self._has_queue = has_queue
        self._processes = processes
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._number = len(_lanes)
        _lanes.append(self)

    def start(self) -> None:
        self._pool = ProcessPoolExecutor(
            self._processes,
            multiprocessing.get_context("spawn"),
            initializer=_prepare_child,
            initargs=(self._niceness,),
        )

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._pool is None and _background is None:
            return job(*args, **kwargs)
        if self._has_queue:
            release_database()
        on_waiting.get()()
        order = pickle.dumps((job, args, kwargs))
        for _ in range(2):
            if _stopping.is_set():
                raise Stopping(Text("The server is stopping. Try again."))
            with suppress(BrokenProcessPool, NoAnswer):
                result: T = pickle.loads(self._submit(order))
                return result
        raise Unavailable(Text("Something went wrong on the server. Try again."))

    def _submit(self, order: bytes) -> bytes:
        if _background:
            answer: bytes = _background.ask(_submit, self._number, order, give_up=_stopping.is_set)
            return answer
        pool = self._pool
        assert pool
        try:
            return pool.submit(_carry_out, order).result()
        except BrokenProcessPool:
            if self._pool is pool and not _stopping.is_set():
                self.start()
            raise


def _submit(lane: int, order: bytes) -> bytes:
    return _lanes[lane]._submit(order)


def _carry_out(order: bytes) -> bytes:
    """Both ways are pickled by hand, so that the process in between need not read them."""
    job, args, kwargs = pickle.loads(order)
    return pickle.dumps(job(*args, **kwargs))


opening = Lane(processes=_WIDE, niceness=0)
"""Charts that a player is waiting to start."""
importing = Lane(processes=2, niceness=5)
"""Puzzles that players supply, which may take many seconds."""
printing = Lane(processes=2, niceness=5)
"""Booklets, each of many charts."""
stocking = Lane(processes=1, niceness=15)
"""The pool, which nobody is waiting for."""
drawing = Lane(processes=1, niceness=5)
"""Result cards."""
hinting = Lane(processes=_WIDE, niceness=0)
"""Hints, which are quick and must not wait behind a generator."""
judging = Lane(processes=_WIDE, niceness=0, has_queue=False)
"""Verdicts, for which finishing moves are waiting. Its few callers keep their connections."""
reviewing = Lane(processes=1, niceness=10)
"""Reviews of finishes, which must not slow the races that are still on."""


def _quieten_tracker() -> None:
    """When this process is killed, Python's resource tracker frees the lanes' semaphores. It would
    also warn of a leak, in lines that are not the log's JSON. It is an interpreter of its own."""
    filters = [os.environ.get("PYTHONWARNINGS"), "ignore:::multiprocessing.resource_tracker"]
    os.environ["PYTHONWARNINGS"] = ",".join(filter(None, filters))


def start() -> None:
    _quieten_tracker()
    for lane in _lanes:
        lane.start()


def leave_to(background: Errands) -> None:
    global _background
    _background = background


def stop() -> None:
    """Does not wait for a solver to finish: its work is wanted by nobody now."""
    _stopping.set()
    for child in multiprocessing.active_children():
        child.kill()
