"""What the sockets that watch one thing share in a process: one subscription, and one reader."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Generic, TypeVar

from samegrid.base.errors import NotFound
from samegrid.infra.events import Event
from samegrid.infra.isolation import DATABASE_FAULTS
from samegrid.infra.loop.coalesced import Coalesced
from samegrid.web.socket.peer import Peer

logger = logging.getLogger(__name__)

Told = TypeVar("Told")

_RETRY_S = 1


class Feed(ABC, Generic[Told]):
    def __init__(self, key: str, topics: Sequence[str]) -> None:
        self.key = key
        self.topics = topics
        self.watchers: dict[Peer, Told] = {}
        """With what each has been told so far."""
        self._reading = Coalesced(self._read)

    @abstractmethod
    def add(self, peer: Peer) -> None:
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

    def remove(self, peer: Peer) -> None:
        self.watchers.pop(peer, None)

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
