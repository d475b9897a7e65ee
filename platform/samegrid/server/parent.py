"""The parent of a server's processes: it starts, replaces and stops them, and answers their asks.

It has no thread and no connection to a database, so that it can fork at any time.
"""

import ctypes
import logging
import multiprocessing
import os
import signal
import socket
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from selectors import EVENT_READ, DefaultSelector
from time import monotonic
from typing import NamedTuple

from samegrid.infra.processes import kept
from samegrid.server.children import Family
from samegrid.server.door import Door
from samegrid.server.plan import Child, Role

logger = logging.getLogger(__name__)

_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)
_BETWEEN_STARTS_S = 1
_STOPPING_S = 13  # A child that is not stuck takes 11 at most.
_LAST_WORDS_S = 2
_PR_SET_PDEATHSIG, _PR_SET_NAME = 1, 15


class _Running(NamedTuple):
    process: BaseProcess
    link: Connection


class Parent:
    def __init__(self, listener: socket.socket, children: list[Child], room: int) -> None:
        self._pid = os.getpid()
        self._family = Family(children, room)
        self._selector = DefaultSelector()
        self._door = Door(
            listener, self._selector, room, pages=self._family.pages, sockets=self._family.sockets
        )
        self._signals, self._signalled = socket.socketpair()
        self._running: dict[Child, _Running] = {}
        self._next_start = dict.fromkeys(children, 0.0)
        self._is_stopping = False

    def run(self) -> None:
        self._hear_signals()
        while not self._is_stopping:
            pauses = [self._start_missing(), self._door.tend()]
            self._attend(min((each for each in pauses if each is not None), default=None))
        self._door.shut()
        # Requests and finishes that are under way still need the solvers.
        self._stop(lambda child: child.role is not Role.BACKGROUND, _STOPPING_S)
        self._stop(lambda _: True, _LAST_WORDS_S)

    def _hear_signals(self) -> None:
        def note(*_: object) -> None:
            self._is_stopping = True

        self._signalled.setblocking(False)
        self._selector.register(self._signals, EVENT_READ, partial(self._signals.recv, 64))
        signal.set_wakeup_fd(self._signalled.fileno())
        for number in _STOP_SIGNALS:
            signal.signal(number, note)

    def _attend(self, seconds: float | None) -> None:
        for key, _ in self._selector.select(seconds):
            key.data()

    def _start_missing(self) -> float | None:
        """Returns the seconds until one may be started that died as soon as it began."""
        for child, when in self._next_start.items():
            if child not in self._running and monotonic() >= when:
                self._next_start[child] = monotonic() + _BETWEEN_STARTS_S
                self._start(child)
        return _BETWEEN_STARTS_S / 10 if len(self._running) < len(self._next_start) else None

    def _start(self, child: Child) -> None:
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.get_context("fork").Process(
            target=self._become, args=[child, theirs], name=child.name
        )
        # Until the child has its own handlers, the parent's would swallow a signal.
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
        try:
            process.start()
        except OSError as error:
            logger.error("The process %s cannot be started: %s", child.name, error)
            return
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
            theirs.close()
        self._running[child] = _Running(process, ours)
        self._selector.register(ours, EVENT_READ, partial(self._answer, child))

    def _become(self, child: Child, link: Connection) -> None:
        prctl = ctypes.CDLL(None).prctl
        prctl(_PR_SET_NAME, f"sg-{child.name}".encode())
        prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
        if os.getppid() != self._pid:
            return
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches all, and is the parent's.
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
        self._door.let_go()
        self._selector.close()
        kept.ask_through(link)
        self._family.live_as(child)

    def _answer(self, child: Child) -> None:
        try:
            kept.answer(self._running[child].link)
        except (EOFError, OSError):
            self._bury(child)

    def _bury(self, child: Child) -> None:
        process, link = self._running.pop(child)
        self._selector.unregister(link)
        link.close()
        process.join(_LAST_WORDS_S)
        process.kill()
        process.join()
        assert process.pid
        kept.forget(process.pid)
        if not self._is_stopping:
            logger.error(
                "The process %s ended with status %s, and is being replaced.",
                child.name,
                process.exitcode,
            )
        process.close()

    def _stop(self, is_chosen: Callable[[Child], bool], patience_s: float) -> None:
        chosen, give_up = set(filter(is_chosen, self._running)), monotonic() + patience_s
        for child in chosen:
            self._running[child].process.terminate()
        while chosen & self._running.keys() and monotonic() < give_up:
            self._attend(give_up - monotonic())
        for child in chosen & self._running.keys():
            self._running[child].process.kill()
            self._bury(child)
