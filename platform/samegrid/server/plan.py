"""How many processes a server has, what each is for, and what each may use."""

import sys
from dataclasses import dataclass
from enum import StrEnum

CAN_FORK = sys.platform == "linux"
"""Windows cannot fork, and a Mac's system libraries do not survive it."""

_MOST_BY_DEFAULT = 8
_PAGE_CONNECTIONS = range(4, 11)
_TASK_CONNECTIONS = 2


class Role(StrEnum):
    SOCKETS = "sockets"
    PAGES = "pages"
    BACKGROUND = "background"


@dataclass(frozen=True)
class Child:
    role: Role
    name: str
    connections: int
    """The most that it may have to PostgreSQL."""


class TooFewConnections(Exception):
    def __init__(self, needed: int) -> None:
        self.needed = needed


@dataclass(frozen=True)
class Machine:
    cores: int
    has_redis: bool
    connections: int | None
    """For the whole server. SQLite needs no budget."""
    socket_connections: int
    """What a process that holds sockets keeps open."""

    def plan(self, processes: int | None) -> list[Child]:
        """No children means that one process does everything. Raises TooFewConnections."""
        if processes is not None:
            return self._children(processes)
        most = min(max(self.cores, 2), _MOST_BY_DEFAULT) if CAN_FORK else 1
        fitting = (count for count in range(most, 1, -1) if self._fits(count))
        return self._children(next(fitting, 1))

    def _sockets(self, processes: int) -> int:
        """Without Redis a second would not hear the first. Pages cost more than moves."""
        return (processes + 1) // 3 if self.has_redis else 1

    def _beside_pages(self, processes: int) -> int:
        tasks = 0 if self.has_redis else _TASK_CONNECTIONS
        return max(self._sockets(processes), 1) * self.socket_connections + tasks

    def _needed(self, processes: int) -> int:
        pages = max(processes - self._sockets(processes), 1)
        return self._beside_pages(processes) + pages * _PAGE_CONNECTIONS[0]

    def _fits(self, processes: int) -> bool:
        return self.connections is None or self._needed(processes) <= self.connections

    def _children(self, processes: int) -> list[Child]:
        if not self._fits(processes):
            raise TooFewConnections(self._needed(processes))
        if processes == 1:
            return []
        sockets = self._sockets(processes)
        pages, each = processes - sockets, _PAGE_CONNECTIONS[-1]
        if self.connections is not None:
            each = min(each, (self.connections - self._beside_pages(processes)) // pages)
        return [
            *(Child(Role.PAGES, f"pages-{n + 1}", each) for n in range(pages)),
            *(
                Child(Role.SOCKETS, f"sockets-{n + 1}", self.socket_connections)
                for n in range(sockets)
            ),
            Child(Role.BACKGROUND, "background", 0 if self.has_redis else _TASK_CONNECTIONS),
        ]
