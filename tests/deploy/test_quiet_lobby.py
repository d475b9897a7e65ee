"""Proxies close idle sockets, commonly after a minute. A quiet lobby's are never idle so long."""

import time
from contextlib import ExitStack
from threading import Event

from websockets.frames import Frame, Opcode
from websockets.sync.client import ClientConnection, connect

from tests.support.client import Client, Socket

PROXY_PATIENCE_S = 60


class Pinged(ClientConnection):
    def __init__(self, *args, **kwargs):
        self.pinged = Event()
        super().__init__(*args, **kwargs)

    def process_event(self, event):
        if isinstance(event, Frame) and event.opcode is Opcode.PING:
            self.pinged.set()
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
        cut_off_at = time.monotonic() + PROXY_PATIENCE_S
        sockets = [Socket(stack.enter_context(silent_socket(each))) for each in (host, friend)]
        for socket in sockets:
            socket.send(type="watch", race=code)
        for socket in sockets:
            assert socket.connection.pinged.wait(cut_off_at - time.monotonic()), "a proxy would cut"
        lobby = friend.get(f"races/{code}")
        assert lobby["host"]["id"] == host.id
        assert [entry["status"] for entry in lobby["players"]] == ["present", "present"]
        host.post(f"races/{code}/start")
        for socket in sockets:
            socket.race_in("countdown")
