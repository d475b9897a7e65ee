"""Calls a function in another process."""

import pickle
import socket
import traceback
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import Any

from samegrid.infra.processes.mailbox import Mailbox

_LOOK_AGAIN_S = 0.1


class NoAnswer(Exception):
    """The other process died, or the caller would wait no longer."""


class Errands:
    """What one process is asked to do. Each errand has its own socket, and its own thread there."""

    def __init__(self) -> None:
        self._mailbox = Mailbox()

    def start_running(self) -> None:
        Thread(target=self._keep_running, name="errands", daemon=True).start()

    def ask(self, job: Callable[..., Any], *args: Any, give_up: Callable[[], bool]) -> Any:
        """Returns or raises as the job did, or raises NoAnswer."""
        ours, theirs = socket.socketpair()
        with ours:
            with theirs:
                while not self._mailbox.post(enclosed=theirs, patience_s=_LOOK_AGAIN_S):
                    if give_up():
                        raise NoAnswer
            ours.settimeout(_LOOK_AGAIN_S)
            try:
                _send(ours, (job, args), give_up)
                result, error = _receive(ours, give_up)
            except (OSError, EOFError, pickle.UnpicklingError):
                raise NoAnswer from None
        if error:
            raise error
        return result

    def _keep_running(self) -> None:
        while True:
            if caller := self._mailbox.wait_and_take().enclosed:
                Thread(target=_run, args=[caller], name="errand", daemon=True).start()


def _run(caller: socket.socket) -> None:
    with caller, suppress(OSError, EOFError, pickle.UnpicklingError):  # The caller has gone.
        job, args = _receive(caller)
        outcome: tuple[Any, Exception | None]
        try:
            outcome = job(*args), None
        except Exception as error:
            error.add_note(traceback.format_exc())  # Pickling loses the traceback and the cause.
            outcome = None, error
        _send(caller, outcome)


def _send(to: socket.socket, value: object, give_up: Callable[[], bool] = bool) -> None:
    left = memoryview(pickle.dumps(value))
    while left:
        try:
            left = left[to.send(left) :]
        except TimeoutError:
            if give_up():
                raise
    to.shutdown(socket.SHUT_WR)


def _receive(sender: socket.socket, give_up: Callable[[], bool] = bool) -> Any:
    data = bytearray()
    while True:
        try:
            if not (more := sender.recv(64 * 1024)):
                return pickle.loads(data)
            data += more
        except TimeoutError:
            if give_up():
                raise
