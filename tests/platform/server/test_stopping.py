"""SIGTERM: what is under way is finished, and clients are told to come back."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client, solving_moves
from tests.support.services import is_listening
from tests.support.site import Site
from tests.support.waiting import PATIENCE_S, eventually

pytestmark = pytest.mark.slow


def test_a_request_and_a_move_under_way_are_answered_before_the_server_stops(tmp_path):
    with Site(tmp_path) as site, ThreadPoolExecutor(1) as browser:
        ada = Client(site)
        attempt = ada.post("attempts", game="futoshiki", atlas=1)
        with (
            ada.socket() as socket,
            closing(sqlite3.connect(tmp_path / "samegrid.sqlite3")) as blocker,
        ):
            blocker.execute("BEGIN IMMEDIATE")
            renaming = browser.submit(ada.request, "PATCH", "me", json={"name": "Adelaide"})
            socket.move(attempt, 1, solving_moves(attempt)[0])
            socket.settle()
            eventually(renaming.running, "the request")
            for _ in range(5):  # Each came later, so the server has the first in hand.
                ada.get("me")
            site.process.terminate()
            eventually(lambda: not is_listening(site.port), "the port to close")
            assert not renaming.done()
            blocker.rollback()

            assert renaming.result().json()["name"] == "Adelaide"
            assert socket.next("ack")["seq"] == 1
            with pytest.raises(ConnectionClosed) as closed:
                socket.next("anything")
        assert closed.value.rcvd.code == 1012
        assert site.process.wait(PATIENCE_S) == 0
    assert "Traceback" not in site.log
    assert "leaked" not in site.log
