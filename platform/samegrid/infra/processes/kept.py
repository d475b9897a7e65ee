"""State that a server has only one of, however many processes it has. The parent keeps it."""

from collections.abc import Callable
from multiprocessing.connection import Connection
from threading import Lock
from traceback import format_exc
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_states: "dict[type[Kept], Kept]" = {}
_lock = Lock()
_parent: Connection | None = None


class Kept:
    """Its methods must be quick, since the parent also accepts every connection."""

    is_here = False
    """Set in a process that is the only one to use this state."""

    @classmethod
    def ask(cls, method: Callable[Concatenate[Self, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        with _lock:
            if _parent is None or cls.is_here:
                answer: T = _apply(cls, method, args, kwargs)
            else:
                _parent.send((cls, method, args, kwargs))
                answer, fault = _parent.recv()
                if fault:
                    raise RuntimeError(f"The parent process could not answer:\n{fault}")
        return answer

    def forget(self, pid: int) -> None:
        """That process has ended."""


def _apply(kind: type[Kept], method: Callable[..., Any], args: Any, kwargs: Any) -> Any:
    if kind not in _states:
        _states[kind] = kind()
    return method(_states[kind], *args, **kwargs)


def ask_through(parent: Connection) -> None:
    global _parent
    _parent = parent
    forget_all()


def answer(child: Connection) -> None:
    """Raises EOFError or OSError if the child has ended."""
    question = child.recv()
    reply: tuple[object, str | None]
    try:
        reply = _apply(*question), None
    except Exception:  # It fails one request. Raised here, it would end the whole server.
        reply = None, format_exc()
    child.send(reply)


def forget(pid: int) -> None:
    for state in _states.values():
        state.forget(pid)


def forget_all() -> None:
    _states.clear()
