"""One connected socket, as the rest of this package knows it."""

import asyncio
from collections.abc import Hashable, Mapping
from typing import Any

from samegrid.base.encoding import encode
from samegrid.base.ids import new_id
from samegrid.base.languages.choosing import ENGLISH, speaking
from samegrid.base.languages.language import Language
from samegrid.base.saying import Text, say
from samegrid.web.socket.outlet import Outlet

MOST_HELD_BACK = 4 * 1024 * 1024
"""Characters. A reader that is further behind is dropped, and catches up by reconnecting."""


class OpenSocket:
    def __init__(
        self,
        player_id: str,
        address: str,
        site_url: str,
        outlet: Outlet,
        language: Language = ENGLISH,
    ) -> None:
        self.id = new_id()
        self.player_id = player_id
        self.address = address
        self.site_url = site_url
        self.language = language
        self.connected = True
        self.screens: set[str] = set()
        """The codes of the races that it shows to a room, with no part in them."""
        self.last_sound: dict[str, int] = {}
        """By attempt, the number of its latest move, unless that was refused."""
        self.conflicted: set[str] = set()
        """Attempts in which its moves are refused until it watches them again."""
        self.unanswered = 0
        self.all_answered = asyncio.Event()
        self.all_answered.set()
        self._outlet = outlet
        self._held_back: dict[Hashable, str] = {}
        self._held_back_size = 0
        outlet.on_resume = self._catch_up

    async def send_text(self, text: str, subject: Hashable = None) -> None:
        """While the reader is behind, only the latest message on each `subject` is kept."""
        if not self._outlet.paused and not self._held_back:
            self._outlet.write(text)
            return
        key = object() if subject is None else subject
        self._held_back_size += len(text) - len(self._held_back.pop(key, ""))
        self._held_back[key] = text
        if self._held_back_size > MOST_HELD_BACK:
            self._held_back, self._held_back_size = {}, 0
            self._outlet.abort()

    async def send(self, message: Mapping[str, Any], subject: Hashable = None) -> None:
        await self.send_text(encode(message), subject)

    async def send_error(self, code: str, text: Text, **about: object) -> None:
        await self.send(self.error(code, text, **about))

    def error(self, code: str, text: Text, **about: object) -> dict[str, Any]:
        with speaking(self.language):
            return {"type": "error", "code": code, "message": say(text), **about}

    def _catch_up(self) -> None:
        while self._held_back and not self._outlet.paused:
            text = self._held_back.pop(next(iter(self._held_back)))
            self._held_back_size -= len(text)
            self._outlet.write(text)
