"""Two WebSocket clients with one interface: a light one, and the `websockets` library's."""

import asyncio
import json
import struct
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10
_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\nSec-WebSocket-Version: 13\r\n"
    "Origin: http://127.0.0.1:{port}\r\n{credentials}\r\n\r\n"
)


class LightSocket(asyncio.Protocol):
    """Light enough that a thousand of them measure the server and not themselves."""

    def __init__(self, on_message):
        self.on_message = on_message
        self._buffer = b""
        self._opened = asyncio.get_running_loop().create_future()

    @classmethod
    async def open(cls, port, on_message, *, session="none", token=None, path="/ws/v1/"):
        loop = asyncio.get_running_loop()
        transport, socket = await loop.create_connection(lambda: cls(on_message), "127.0.0.1", port)
        credentials = f"Authorization: Bearer {token}" if token else f"Cookie: sessionid={session}"
        transport.write(_HANDSHAKE.format(path=path, port=port, credentials=credentials).encode())
        await socket._opened
        return socket

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        if not self._opened.done():
            self._opened.set_exception(ConnectionError("the handshake was not answered"))

    def send(self, **message):
        self._send_frame(_TEXT, json.dumps(message).encode())

    def _send_frame(self, opcode, payload):
        if len(payload) < 126:
            head = struct.pack("!BB", 0x80 | opcode, 0x80 | len(payload))
        else:
            head = struct.pack("!BBH", 0x80 | opcode, 0x80 | 126, len(payload))
        self.transport.write(head + bytes(4) + payload)  # A mask of zeros changes nothing.

    def data_received(self, data):
        data = self._buffer + data
        if not self._opened.done():
            head, blank, rest = data.partition(b"\r\n\r\n")
            if not blank:
                self._buffer = data
                return
            if b" 101 " not in head:
                self._opened.set_exception(ConnectionError(head.decode()))
                return
            self._opened.set_result(None)
            data = rest
        self._buffer = data[self._read_frames(data) :]

    def _read_frames(self, data):
        at = 0
        while len(data) >= at + 2:
            length, start = data[at + 1], at + 2
            if length >= 126:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : start])
            if len(data) < start + length:
                break
            opcode, payload = data[at] & 15, data[start : start + length]
            at = start + length
            if opcode == _TEXT:
                self.on_message(payload)
            elif opcode == _PING:
                self._send_frame(_PONG, payload)
            elif opcode == _CLOSE:
                self.transport.close()
        return at


class PlainSocket:
    """As an outside program would connect. It sends between messages, as a plain loop does."""

    def __init__(self, connection, on_message):
        self.on_message = on_message
        self.transport = connection.transport
        self._connection = connection
        self._unsent = []
        self._is_hearing = False
        self._tasks = [asyncio.create_task(self._keep_reading())]

    @classmethod
    async def open(cls, port, on_message, *, session="none", path="/ws/v1/"):
        headers = {"Origin": f"http://127.0.0.1:{port}", "Cookie": f"sessionid={session}"}
        url = f"ws://127.0.0.1:{port}{path}"
        return cls(await connect(url, additional_headers=headers, proxy=None), on_message)

    def send(self, **message):
        self._unsent.append(json.dumps(message))
        if not self._is_hearing:
            self._tasks.append(asyncio.create_task(self._flush()))

    async def _flush(self):
        while self._unsent:
            await self._connection.send(self._unsent.pop(0))

    async def _keep_reading(self):
        with suppress(ConnectionClosed):
            while payload := await self._connection.recv(decode=False):
                self._is_hearing = True
                self.on_message(payload)
                self._is_hearing = False
                await self._flush()
