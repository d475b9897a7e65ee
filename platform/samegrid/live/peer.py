"""One connected socket, as the rest of this package knows it."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from samegrid.ids import new_id

encode = json.JSONEncoder(separators=(",", ":")).encode


class Peer:
    def __init__(
        self, player_id: str, site_url: str, send_text: Callable[[str], Awaitable[None]]
    ) -> None:
        self.id = new_id()
        self.player_id = player_id
        self.site_url = site_url
        self.send_text = send_text
        self.connected = True
        self.conflicted: set[str] = set()
        """Attempts in which its moves are refused until it watches them again."""
        self.unanswered = 0
        self.all_answered = asyncio.Event()
        self.all_answered.set()

    async def send(self, message: Mapping[str, Any]) -> None:
        await self.send_text(encode(message))

    async def send_error(self, code: str, message: str, **about: object) -> None:
        await self.send({"type": "error", "code": code, "message": message, **about})
