"""A racer whose socket sends, and never reads."""

import json
import socket

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.faults.racing import OPENING, LiveRace
from tests.support.waiting import PATIENCE_S, eventually


class DeafSocket:
    def __init__(self, player):
        self._protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{player.site.port}/ws/v1/"))
        self.wire = socket.socket()
        self.wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        self.wire.settimeout(PATIENCE_S)
        self.wire.connect(("127.0.0.1", player.site.port))
        request = self._protocol.connect()
        request.headers.update(player.headers)
        self._protocol.send_request(request)
        self._flush()
        while not self._protocol.events_received():
            self._protocol.receive_data(self.wire.recv(4096))

    def send(self, **message):
        self._protocol.send_text(json.dumps(message).encode())
        self._flush()

    def provoke(self, times):
        """Each gets an error of 60 KB, which repeats the name."""
        for _ in range(times):
            self.send(type="move", attempt="x" * 60_000, seq=1, move={})

    def _flush(self):
        self.wire.sendall(b"".join(self._protocol.data_to_send()))


def test_it_holds_up_no_rival_is_dropped_before_it_grows_the_server_and_loses_nothing(laptop):
    server = laptop.sites[0].serving("sockets")
    with LiveRace(laptop) as race:
        ada, ben = race.racers
        ben.link.connection.close()
        deaf = DeafSocket(ben)
        race.callback(deaf.wire.close)
        before = server.memory_info().rss
        deaf.send(type="watch", race=race.code)
        deaf.provoke(20)  # More than every buffer on the way holds.
        deaf.send(type="move", attempt=ben.attempt["id"], seq=OPENING + 1, move=ben.moves[OPENING])
        ada.link.next("progress", lambda progress: progress["seq"] == OPENING + 1)
        assert ada.finish()
        with pytest.raises(ConnectionError):
            deaf.provoke(2000)
        assert server.memory_info().rss - before < 50_000_000
        eventually(lambda: ada.get(f"races/{race.code}")["players"][1]["status"] == "away")
        ben.connect(race.code)
        assert ben.attempt["seq"] == OPENING + 1
        ben.sees(ada)
        assert race.finish() == [1, 2]
