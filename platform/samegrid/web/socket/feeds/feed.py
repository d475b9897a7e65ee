"""What the sockets that watch one thing share in a process: one subscription, and one reader."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from samegrid.base.errors import NotFound
from samegrid.infra.events import Event
from samegrid.infra.isolation import DATABASE_FAULTS
from samegrid.infra.loop.shared_job import SharedJob
from samegrid.web.socket.open_socket import OpenSocket
from samegrid.web.socket.presence_tracker import PresenceTracker

logger = logging.getLogger(__name__)

Told = TypeVar("Told")
FeedId: TypeAlias = tuple[type, str]

_RETRY_S = 1


class Watch(NamedTuple):
    """A socket's request to watch something."""

    socket: OpenSocket
    key: str
    """As it was sent."""
    presence: PresenceTracker


class Feed(ABC, Generic[Told]):
    def __init__(self, key: str, topics: Sequence[str]) -> None:
        self.key = key
        self.id: FeedId = (type(self), key)
        self.topics = topics
        self.watchers: dict[OpenSocket, Told] = {}
        """With what each has been told so far."""
        self._reading = SharedJob(self._read)

    @abstractmethod
    def add(self, socket: OpenSocket) -> None:
        """As one who has been told nothing, even if it was watching before."""

    @abstractmethod
    async def hear(self, event: Event) -> None: ...

    @abstractmethod
    async def _read_and_tell(self) -> None: ...

    @property
    @abstractmethod
    def stamp(self) -> int:
        """How much has been passed on. It rises with each change, as the stored stamp does."""

    @staticmethod
    @abstractmethod
    def stored_stamps(keys: Collection[str]) -> Mapping[str, int]: ...

    def is_behind(self, stored: int) -> bool:
        return self.stamp < stored

    def remove(self, socket: OpenSocket) -> None:
        self.watchers.pop(socket, None)

    def refresh(self) -> asyncio.Event:
        """Is set after a read that began after this call. Calls made meanwhile share that read."""
        return self._reading.ask()

    async def _read(self) -> None:
        try:
            if self.watchers:
                await self._read_and_tell()
        except DATABASE_FAULTS as error:
            logger.warning("A feed could not be read, and will be tried again: %s", error)
            asyncio.get_running_loop().call_later(_RETRY_S, self.refresh)
        except NotFound:
            pass  # Its player has deleted it, so there will be no more news.
