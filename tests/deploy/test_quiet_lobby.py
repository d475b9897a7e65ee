"""Proxies close idle sockets, commonly after a minute. A quiet lobby's are never idle so long."""

import time
from contextlib import ExitStack

from websockets.frames import Frame, Opcode
from websockets.sync.client import ClientConnection, connect

from tests.support.client import Client, Socket
from tests.support.waiting import eventually

PROXY_PATIENCE_S = 60


class Pinged(ClientConnection):
    was_pinged = False

    def process_event(self, event):
        if isinstance(event, Frame) and event.opcode is Opcode.PING:
            self.was_pinged = True
        super().process_event(event)


def silent_socket(player):
    """Sends no pings of its own, like a tab whose timers the browser has slowed."""
    return connect(
        f"ws://127.0.0.1:{player.site.port}/ws/v1/",
        additional_headers=player.headers,
        proxy=None,
        ping_interval=None,
        create_connection=Pinged,
    )


def test_the_server_keeps_a_quiet_lobby_s_sockets_in_use_and_the_start_reaches_all(site):
    host, friend = Client(site), Client(site, "Ben")
    code = host.post("races", game="futoshiki", size=4)["code"]
    friend.post(f"races/{code}/join")
    with ExitStack() as stack:
        opened_at = time.monotonic()
        sockets = [Socket(stack.enter_context(silent_socket(each))) for each in (host, friend)]
        for socket in sockets:
            socket.send(type="watch", race=code)
        eventually(lambda: all(socket.connection.was_pinged for socket in sockets), "a ping")
        assert time.monotonic() - opened_at < PROXY_PATIENCE_S
        lobby = friend.get(f"races/{code}")
        assert lobby["host"]["id"] == host.id
        assert [entry["status"] for entry in lobby["players"]] == ["present", "present"]
        host.post(f"races/{code}/start")
        for socket in sockets:
            socket.race_in("countdown")
