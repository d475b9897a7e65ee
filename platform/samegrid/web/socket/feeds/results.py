"""The base of feeds that are simply read again whenever they may have changed."""

import asyncio
from abc import abstractmethod
from collections.abc import Collection
from time import monotonic

from samegrid.base.encoding import encode
from samegrid.infra.events import Event
from samegrid.infra.loop import database
from samegrid.web.socket.feeds.feed import Feed
from samegrid.web.socket.open_socket import OpenSocket
from samegrid_games.game import Json

# A daily's leaderboard can change many times a second. A costly one is read the less often.
_LEAST_REST_S = 0.5
_REST_TO_WORK = 4


class ResultsFeed(Feed[str]):
    """Each watcher has the last message that it was sent."""

    _stamp = -1
    _has_news = False
    _rest_s = _LEAST_REST_S
    _repeats_itself = False
    """Whether news is passed on even if the message comes out the same."""

    @abstractmethod
    def _messages_for(self, sockets: Collection[OpenSocket]) -> dict[OpenSocket, Json]: ...

    def add(self, socket: OpenSocket) -> None:
        self.watchers[socket] = ""

    async def hear(self, event: Event) -> None:
        self._has_news = True
        self.refresh()

    async def _read_and_tell(self) -> None:
        if all(self.watchers.values()):
            await asyncio.sleep(self._rest_s)
        began = monotonic()
        stamp = (await database.reading.run(self.stored_stamps, [self.key])).get(self.key, 0)
        has_news, self._has_news = self._has_news or stamp != self._stamp, False
        due = [socket for socket, sent in self.watchers.items() if has_news or not sent]
        messages = await database.reading.run(self._messages_for, due) if due else {}
        self._stamp = stamp
        self._rest_s = max(_LEAST_REST_S, _REST_TO_WORK * (monotonic() - began))
        for socket, message in messages.items():
            text = encode(message)
            repeats = self._repeats_itself and message["type"] != "error"
            if socket in self.watchers and (repeats or self.watchers[socket] != text):
                self.watchers[socket] = text
                await socket.send_text(text, self.id)

    @property
    def stamp(self) -> int:
        return self._stamp
