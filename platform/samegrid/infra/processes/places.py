"""Counts what is held at the moment in all of a server's processes, such as a player's sockets."""

import os
from collections import Counter, defaultdict

from samegrid.infra.processes.kept import Kept


class _Places(Kept):
    def __init__(self) -> None:
        self._taken: Counter[str] = Counter()
        self._by_process: dict[int, Counter[str]] = defaultdict(Counter)

    def count(self, key: str) -> int:
        return self._taken[key]

    def take(self, pid: int, key: str, most: int | None) -> bool:
        if is_free := most is None or self._taken[key] < most:
            self._change(pid, key, 1)
        return is_free

    def give_back(self, pid: int, key: str) -> None:
        self._change(pid, key, -1)

    def forget(self, pid: int) -> None:
        self._taken -= self._by_process.pop(pid, Counter())

    def _change(self, pid: int, key: str, amount: int) -> None:
        for counts in (self._taken, self._by_process[pid]):
            counts[key] += amount
            if not counts[key]:
                del counts[key]


def keep_here() -> None:
    """For a process that shares no key with another, and so need not wait for the parent."""
    _Places.is_here = True


def count(key: str) -> int:
    return _Places.ask(_Places.count, key)


def take(key: str, most: int | None = None) -> bool:
    """False if none was free. Those of a process that dies are given back."""
    return _Places.ask(_Places.take, os.getpid(), key, most)


def give_back(key: str) -> None:
    _Places.ask(_Places.give_back, os.getpid(), key)
