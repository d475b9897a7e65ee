"""All that a socket is told in one turn of the loop leaves in one system call."""

import asyncio
from collections.abc import Callable
from typing import ClassVar


class Outbox:
    _waiting: ClassVar[list["Outbox"]] = []

    def __init__(self, send: Callable[[list[str]], None]) -> None:
        self._send = send
        self._texts: list[str] = []

    def add(self, text: str) -> None:
        if not self._texts:
            if not Outbox._waiting:
                asyncio.get_running_loop().call_soon(Outbox.flush_all)
            Outbox._waiting.append(self)
        self._texts.append(text)

    @staticmethod
    def flush_all() -> None:
        waiting, Outbox._waiting = Outbox._waiting, []
        for outbox in waiting:
            texts, outbox._texts = outbox._texts, []
            outbox._send(texts)
