"""What one player's sockets may ask of a server."""

import json
import threading
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from samegrid.web.socket.rates import MESSAGES, WATCHES
from samegrid.web.socket.registry import MOST_SOCKETS
from tests.support.client import Client


def test_one_socket_too_many_is_told_why_and_the_others_carry_on(site):
    ada = Client(site)
    with ExitStack() as stack:
        sockets = [stack.enter_context(ada.socket()) for _ in range(MOST_SOCKETS)]
        with ada.socket() as extra:
            assert extra.next("error")["code"] == "limit"
            with pytest.raises(ConnectionClosed):
                extra.next("pong")
        sockets[0].settle()
        with Client(site).socket() as neighbour:
            neighbour.settle()
        sockets[0].connection.close()
        with ada.socket() as replacement:
            replacement.settle()


def test_watching_too_fast_is_refused_with_what_was_watched(site):
    with Client(site).socket() as socket:
        for _ in range(3 * WATCHES.burst):
            socket.send(type="watch", race="NOSUCH")
        assert socket.next("error", lambda error: error["code"] == "limit")["race"] == "NOSUCH"
        codes = [message["code"] for message in socket.received]
    assert codes[: WATCHES.burst] == ["not_found"] * WATCHES.burst


def test_a_flood_waits_in_its_senders_buffer_and_not_in_the_servers_memory(site):
    server, ping = site.serving("sockets"), json.dumps({"type": "ping"})
    heavy = json.dumps({"type": "ping", "padding": "x" * 60_000})
    with Client(site).socket() as socket:

        def flood():
            with suppress(ConnectionClosed):
                for message in [ping] * (MESSAGES.burst + 300) + [heavy] * 2000:
                    socket.connection.send(message)

        before = server.memory_info().rss
        threading.Thread(target=flood, daemon=True).start()
        for _ in range(MESSAGES.burst + 300):
            socket.next("pong")
        grown = server.memory_info().rss - before
        socket.connection.socket.shutdown(2)
    assert grown < 20_000_000
