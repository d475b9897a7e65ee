"""The socket at /ws/v1/: reads each message, and hands it on or says what is wrong with it."""

import asyncio
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from samegrid.base import clock
from samegrid.base.errors import BadInput, NotFound, TooMany
from samegrid.base.ids import read_id
from samegrid.domain.play.judging import NOT_FOUND, Submission
from samegrid.infra.isolation import DATABASE_FAULTS
from samegrid.web.limits.guessing import guessing_at
from samegrid.web.limits.nesting import read_json
from samegrid.web.middleware.proxies import socket_address
from samegrid.web.socket.allowance import MESSAGES, MOVES, WATCHES, Allowance
from samegrid.web.socket.flow import EXTENSION, Flow
from samegrid.web.socket.handshake import socket_player, socket_site_url
from samegrid.web.socket.hub import Hub
from samegrid.web.socket.peer import Peer
from samegrid.web.socket.registry import MOST_SOCKETS
from samegrid_games.fields import is_whole, quote

PATH = "/ws/v1/"
LONGEST_MESSAGE = 64 * 1024
_MOST_UNANSWERED = 500


class _BadMessage(Exception):
    pass


def _read(text: str | None) -> dict[str, Any]:
    if text is None:
        raise _BadMessage("Send JSON in a text frame.")
    if len(text) > LONGEST_MESSAGE:
        raise _BadMessage(f"A message can have up to {LONGEST_MESSAGE:,} characters.")
    try:
        message = read_json(text, "message")
    except BadInput as fault:
        raise _BadMessage(fault.message) from None
    if not isinstance(message, dict):
        raise _BadMessage("A message must be a JSON object.")
    return message


class PlayerSocket(AsyncWebsocketConsumer):
    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self._hub = hub
        self._limited = settings.RATE_LIMITS
        self._messages = Allowance(MESSAGES)
        self._moves = Allowance(MOVES)
        self._watches = Allowance(WATCHES)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop costs a task and a thread hop for each message, which is half of all
        the work of a move. The hub looks after subscriptions and connections instead."""
        self.scope, self.base_send = scope, send
        try:
            while True:
                message = await receive()
                if message["type"] == "websocket.receive":
                    await self.receive(message.get("text"))
                else:
                    await getattr(self, get_handler_name(message))(message)
        except StopConsumer:
            pass
        finally:
            if hasattr(self, "_peer"):
                self._hub.forget(self._peer)

    async def connect(self) -> None:
        headers = {name.decode(): value.decode("latin-1") for name, value in self.scope["headers"]}
        player = None
        if self.scope["path"] in (PATH, PATH.rstrip("/")):
            player = await socket_player(headers)
        if player is None:
            await self.close()
            raise StopConsumer
        flow: Any = (self.scope.get("extensions") or {}).get(EXTENSION) or Flow(self.send)
        self._peer = Peer(player.id, socket_site_url(headers), flow)
        await self.accept()
        if self._limited and not self._hub.doorman.has_room_for(player.id):
            fault = f"A player can have up to {MOST_SOCKETS} connections. Close a tab."
            await self._peer.send_error("limit", fault)
            await self.close()
            raise StopConsumer
        self._hub.doorman.admit(self._peer, headers, self.close)

    async def websocket_disconnect(self, message: Any) -> None:
        raise StopConsumer

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        while self._limited and not self._messages.take():
            await asyncio.sleep(1 / MESSAGES.per_second)
        try:
            message = _read(text_data)
            match message.get("type"):
                case "move":
                    await self._move(message)
                case "watch":
                    await self._watch(message)
                case "ping":
                    await self._peer.send({"type": "pong", "server_now": clock.now()})
                case other:
                    raise _BadMessage(f"There is no message type {quote(other)}.")
        except _BadMessage as fault:
            await self._peer.send_error("bad_message", str(fault))

    async def _move(self, message: dict[str, Any]) -> None:
        peer, attempt_id, seq = self._peer, message.get("attempt"), message.get("seq")
        about = {
            "attempt": attempt_id if isinstance(attempt_id, str) else None,
            "seq": seq if is_whole(seq) else None,
        }
        if not isinstance(attempt_id, str) or not is_whole(seq) or seq < 1:
            fault = 'A move needs an "attempt" id and a "seq" from 1.'
            await peer.send_error("bad_message", fault, **about)
        elif not isinstance(message.get("move"), dict):
            await peer.send_error("bad_message", '"move" must be an object.', **about)
        elif not read_id(attempt_id):
            await peer.send_error(NOT_FOUND.code, NOT_FOUND.message, **about)
        elif self._limited and not self._moves.take():
            fault = "Too many moves at once. Wait a moment and send it again."
            await peer.send_error("limit", fault, **about)
        else:
            move = Submission(
                peer.id, peer.player_id, attempt_id, seq, message["move"], clock.now()
            )
            self._hub.writer.submit(peer, move)
            if peer.unanswered >= _MOST_UNANSWERED:
                await peer.all_answered.wait()

    async def _watch(self, message: dict[str, Any]) -> None:
        watchers = {
            "attempt": self._hub.watch_attempt,
            "race": self._hub.watch_race,
            "screen": self._hub.watch_screen,
            "challenge": self._hub.watch_challenge,
            "leaderboard": self._hub.watch_leaderboard,
        }
        named = [kind for kind in watchers if kind in message]
        if len(named) != 1 or not isinstance(key := message[named[0]], str):
            raise _BadMessage(f"Watch one of these, named by a string: {', '.join(watchers)}.")
        about = {named[0]: key}
        if self._limited and not self._watches.take():
            fault = "Too much watched at once. Wait a moment and watch it again."
            await self._peer.send_error("limit", fault, **about)
            return
        # The snapshot must hold every move that this socket sent before asking for it.
        await self._peer.all_answered.wait()
        try:
            if named[0] in ("race", "screen"):
                async with guessing_at(socket_address(self.scope), key, self._peer.player_id):
                    await watchers[named[0]](self._peer, key)
            else:
                await watchers[named[0]](self._peer, key)
        except TooMany as refusal:
            await self._peer.send_error("limit", refusal.message, **about, **refusal.details)
        except NotFound as refusal:
            await self._peer.send_error(refusal.code, refusal.message, **about)
        except DATABASE_FAULTS:
            fault = "The database is not answering. Watch it again."
            await self._peer.send_error("unavailable", fault, **about)
