"""Parts of a live site die in mid-race."""

import sqlite3
from contextlib import closing

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client, solving_moves, started_race
from tests.support.services import Postgres
from tests.support.site import Site, running_cluster
from tests.support.waiting import eventually


@pytest.fixture(params=["embedded", "postgresql"])
def own_site(request, tmp_path):
    environment = {}
    if request.param == "postgresql":
        environment["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    with Site(tmp_path, **environment) as site:
        yield site


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_killed_server_loses_no_acknowledged_move_and_the_race_goes_on(own_site):
    ada, ben = Client(own_site), Client(own_site, "Ben")
    code = started_race(ada, ben, size=7)
    with ada.socket(race=code) as socket:
        hers = socket.race_in("running")["my_attempt"]
        moves = solving_moves(hers)
        children = psutil.Process(own_site.process.pid).children()
        socket.play(hers, moves[:10])
        for seq in range(11, 31):
            socket.move(hers, seq, moves[seq - 1])
        own_site.kill()
        with pytest.raises(ConnectionClosed):
            socket.next("nothing more")
    acknowledged = max(message["seq"] for message in socket.received if message["type"] == "ack")
    eventually(lambda: all(map(is_gone, children)), "the solver processes to end")
    own_site.start()
    survived = ada.get(f"attempts/{hers['id']}")
    assert survived["moves"] == moves[: survived["seq"]]
    assert survived["seq"] >= acknowledged
    assert survived["ranked"]
    with ada.socket(race=code) as to_ada, ben.socket(race=code) as to_ben:
        assert to_ben.next("progress")["filled"] == survived["seq"]
        to_ada.finish(hers, after=acknowledged)
        to_ben.finish(to_ben.race_in("running")["my_attempt"])
        end = to_ada.race_in("finished")
    own_site.restart()
    assert ada.get(f"races/{code}")["players"] == end["players"]
    assert [entry["rank"] for entry in end["players"]] == [1, 2]


def test_first_finishes_outlive_a_restart_and_an_overdue_race_ends_at_once(tmp_path):
    with Site(tmp_path) as site, closing(sqlite3.connect(tmp_path / "samegrid.sqlite3")) as data:
        players = [Client(site, name) for name in ("Ada", "Ben", "Cy")]
        code = started_race(*players)
        results = {}
        for player in players[:2]:
            with player.socket(race=code) as socket:
                results[player.id] = socket.finish(socket.race_in("running")["my_attempt"])
        site.kill()
        with data:  # As if the server had been down for an hour.
            data.execute("UPDATE races_race SET starts_at = 1, ends_at = 600001")
            data.execute("UPDATE play_attempt SET started_at = 1, deadline = 600001")
        site.start()
        end = players[2].get(f"races/{code}")
        assert (end["state"], [entry["rank"] for entry in end["players"]]) == (
            "finished",
            [1, 2, 3],
        )
        records = dict(data.execute("SELECT player_id, time_ms FROM play_firstfinish"))
        assert records == {key: result["time_ms"] for key, result in results.items()}


def test_a_move_is_not_acknowledged_while_the_database_is_down(tmp_path):
    with Postgres() as postgres, Site(tmp_path, DATABASE_URL=postgres.new_database()) as site:
        player = Client(site)
        attempt = player.post("attempts", game="futoshiki")
        moves = solving_moves(attempt)
        with player.socket() as socket:
            socket.play(attempt, moves[:1])
            postgres.stop()
            socket.move(attempt, 2, moves[1])
            response = player.request("GET", "me")
            error = socket.next("error")
            postgres.start()
            assert (error["code"], error["seq"]) == ("unavailable", 2)
            assert (response.status_code, response.json()["error"]["code"]) == (503, "unavailable")
            eventually(lambda: player.request("GET", "me").is_success)
            assert socket.finish(attempt, after=1)["score"] == 980


def test_a_race_across_two_servers_goes_on_without_redis(tmp_path, postgres):
    with running_cluster(tmp_path, postgres) as cluster:
        ada, ben = Client(cluster.sites[0]), Client(cluster.sites[1], "Ben")
        code = started_race(ada, ben)
        with ada.socket(race=code) as to_ada, ben.socket(race=code) as to_ben:
            hers = to_ada.race_in("running")["my_attempt"]
            his = to_ben.race_in("running")["my_attempt"]
            cluster.redis.stop()
            to_ada.play(hers, solving_moves(hers)[:5])
            to_ben.next("progress", lambda progress: progress["filled"] == 5)
            cluster.redis.start()
            to_ada.finish(hers, after=5)
            to_ben.finish(his)
            assert to_ada.race_in("finished")["players"] == to_ben.race_in("finished")["players"]
