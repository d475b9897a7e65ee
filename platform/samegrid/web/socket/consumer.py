"""The socket at /ws/v1/: reads each message, and hands it on or says what is wrong with it."""

import asyncio
from typing import Any, cast

from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from samegrid.base import clock
from samegrid.base.errors import BadInput, NotFound, TooMany
from samegrid.base.ids import read_id
from samegrid.base.saying import Text, Verbatim
from samegrid.domain.play.judging import NOT_FOUND, Submission
from samegrid.domain.players.models import Player
from samegrid.infra.isolation import DATABASE_FAULTS
from samegrid.infra.loop import database
from samegrid.web.limits.known_players import is_known
from samegrid.web.limits.nesting import read_json
from samegrid.web.middleware.proxies import socket_address
from samegrid.web.socket.feeds.watchable import OWN, WATCHABLE
from samegrid.web.socket.handshake import socket_language, socket_player, socket_site_url
from samegrid.web.socket.open_socket import OpenSocket
from samegrid.web.socket.outlet import EXTENSION, Outlet
from samegrid.web.socket.rates import MESSAGES, MOVES, WATCHES, TokenBucket
from samegrid.web.socket.registry import MOST_IN_A_CROWD, MOST_SOCKETS
from samegrid.web.socket.runtime import SocketRuntime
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


def _watched_by(message: dict[str, Any]) -> tuple[str, str]:
    """The kind of feed, and its key. A player's own feed needs none."""
    match [(kind, message[kind]) for kind in WATCHABLE if kind in message]:
        case [(kind, True)] if kind in OWN:
            return kind, ""
        case [(kind, str(key))] if kind not in OWN:
            return kind, key
    named = ", ".join(kind for kind in WATCHABLE if kind not in OWN)
    raise _BadMessage(
        f"Watch one of these, named by a string: {named}. Or set {' or '.join(OWN)} to true."
    )


class SocketConsumer(AsyncWebsocketConsumer):
    def __init__(self, runtime: SocketRuntime) -> None:
        super().__init__()
        self._runtime = runtime
        self._limited = settings.RATE_LIMITS
        self._messages = TokenBucket(MESSAGES)
        self._moves = TokenBucket(MOVES)
        self._watches = TokenBucket(WATCHES)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop costs a task and a thread hop for each message, which is half of all
        the work of a move. The runtime looks after subscriptions and connections."""
        self.scope, self.base_send = scope, send
        try:
            while True:
                message = await receive()
                if message["type"] == "websocket.receive":
                    await self.receive(message.get("text"))
                elif message["type"] == "websocket.connect":
                    await self.connect()
                else:
                    break
        except StopConsumer:
            pass
        finally:
            if hasattr(self, "_socket"):
                self._runtime.forget(self._socket)

    async def connect(self) -> None:
        headers = {name.decode(): value.decode("latin-1") for name, value in self.scope["headers"]}
        player = None
        if self.scope["path"] in (PATH, PATH.rstrip("/")):
            player = await socket_player(headers)
        if player is None:
            await self.close()
            raise StopConsumer
        address, site_url = socket_address(self.scope), socket_site_url(headers)
        outlet = cast(dict[str, Outlet], self.scope["extensions"])[EXTENSION]
        self._socket = OpenSocket(player.id, address, site_url, outlet, socket_language(headers))
        await self.accept()
        if self._limited and (fault := await self._lack_of_room(player, address)):
            await self._socket.send_error("limit", fault)
            await self.close()
            raise StopConsumer
        self._runtime.admit(self._socket, headers, self.close)

    async def _lack_of_room(self, player: Player, address: str) -> Text | None:
        registry, most = self._runtime.registry, MOST_SOCKETS
        if registry.is_crowded(address):
            if not await database.reading.run(is_known, player, address):
                return Text("There are too many connections from your network. Try again later.")
            most = MOST_IN_A_CROWD
        if registry.has_room_for(player.id, most):
            return None
        return Text("A player can have up to {most} connections. Close a tab.", most=most)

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
                    await self._socket.send({"type": "pong", "server_now": clock.now()})
                case other:
                    raise _BadMessage(f"There is no message type {quote(other)}.")
        except _BadMessage as fault:
            await self._socket.send_error("bad_message", Verbatim(str(fault)))

    async def _move(self, message: dict[str, Any]) -> None:
        socket, attempt_id, seq = self._socket, message.get("attempt"), message.get("seq")
        about = {
            "attempt": attempt_id if isinstance(attempt_id, str) else None,
            "seq": seq if is_whole(seq) else None,
        }
        if not isinstance(attempt_id, str) or not is_whole(seq) or seq < 1:
            fault: Text = Verbatim('A move needs an "attempt" id and a "seq" from 1.')
            await socket.send_error("bad_message", fault, **about)
        elif not isinstance(message.get("move"), dict):
            await socket.send_error("bad_message", Verbatim('"move" must be an object.'), **about)
        elif not isinstance(follows := message.get("follows", False), bool):
            await socket.send_error(
                "bad_message", Verbatim('"follows" must be true or false.'), **about
            )
        elif not read_id(attempt_id):
            await socket.send_error(NOT_FOUND.code, NOT_FOUND.text, **about)
        elif self._limited and not self._moves.take():
            fault = Text("Too many moves at once. Wait a moment and send it again.")
            await socket.send_error("limit", fault, **about)
        else:
            move = Submission(
                socket.id, socket.player_id, attempt_id, seq, message["move"], clock.now(), follows
            )
            self._runtime.writer.submit(socket, move)
            if socket.unanswered >= _MOST_UNANSWERED:
                await socket.all_answered.wait()

    async def _watch(self, message: dict[str, Any]) -> None:
        kind, key = _watched_by(message)
        about = {kind: message[kind]}
        if self._limited and not self._watches.take():
            fault = Text("Too much watched at once. Wait a moment and watch it again.")
            await self._socket.send_error("limit", fault, **about)
            return
        # The snapshot must hold every move that this socket sent before asking for it.
        await self._socket.all_answered.wait()
        try:
            await self._runtime.watch(self._socket, kind, key)
        except TooMany as refusal:
            await self._socket.send_error("limit", refusal.text, **about, **refusal.details)
        except NotFound as refusal:
            await self._socket.send_error(refusal.code, refusal.text, **about)
        except DATABASE_FAULTS:
            fault = Text("The database is not answering. Watch it again.")
            await self._socket.send_error("unavailable", fault, **about)
