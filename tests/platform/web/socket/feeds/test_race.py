"""Whole races through the API and real sockets. On PostgreSQL each racer has their own server."""

import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from threading import Barrier

import psycopg
import pytest

from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.registry import engine_named
from tests.support.client import Client, solving_moves, started_race
from tests.support.site import Site, Worker
from tests.support.waiting import eventually

POOLED = (
    "SELECT id FROM charts_chart WHERE pooled"
    " AND game = 'futoshiki' AND size = 5 AND asked_difficulty = ''"
)


def racer(race, player):
    return next(entry for entry in race["players"] if entry["id"] == player.id)


def run_race(ada, ben, **settings):
    """Ada wins while Ben is half-way. Returns the race's end and all that Ben had been sent."""
    code = ada.post("races", **settings)["code"]
    ben.post(f"races/{code}/join")
    with ada.socket(race=code) as to_ada, ben.socket(race=code) as to_ben:
        to_ada.race(lambda race: {entry["status"] for entry in race["players"]} == {"present"})
        assert ada.post(f"races/{code}/start")["my_attempt"] is None
        hers = to_ada.race_in("running")["my_attempt"]
        his = to_ben.race_in("running")["my_attempt"]
        assert hers["chart"] == his["chart"]
        half = len(solving_moves(his)) // 2
        to_ben.play(his, solving_moves(his)[:half])
        progress = to_ada.next("progress", lambda message: message["seq"] == half)
        assert progress["player"] == ben.id
        assert 0 < progress["filled"] < progress["total"]
        to_ada.finish(hers)
        assert racer(to_ben.race(lambda race: racer(race, ada)["result"]), ada)["rank"] == 1
        board = to_ada.next("board", lambda message: message["seq"] == half)["board"]
        assert board == ben.get(f"attempts/{his['id']}")["board"]
        to_ben.settle()
        sent_to_ben = list(to_ben.received)
        to_ben.finish(his, after=half)
        ends = [socket.race_in("finished") for socket in (to_ada, to_ben)]
    assert ends[0]["players"] == ends[1]["players"] == ada.get(f"races/{code}")["players"]
    assert [(entry["status"], entry["rank"]) for entry in ends[0]["players"]] == [
        ("finished", 1),
        ("finished", 2),
    ]
    return ends[0], sent_to_ben


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_racer_learns_nothing_early_and_the_first_to_finish_wins(sites, game):
    size = engine_named(game).shelf_sizes[0]
    end, sent = run_race(Client(sites[0]), Client(sites[1], "Ben"), game=game, size=size)
    races = [message["race"] for message in sent if message["type"] == "race"]
    assert [race["version"] for race in races] == sorted({race["version"] for race in races})
    for race in races:
        assert (race["my_attempt"] is not None) == (race["state"] == "running")
    assert {message["type"] for message in sent} == {"race", "progress", "ack", "pong"}
    for progress in (message for message in sent if message["type"] == "progress"):
        assert set(progress) == {
            "type",
            "race",
            "player",
            "seq",
            "filled",
            "total",
            "mask",
            "score",
        }
        assert set(progress["mask"] or "") <= {"0", "1"}
        assert progress["score"] is None
    text = json.dumps(sent)
    assert "solution" not in text
    assert json.dumps(end["my_attempt"]["board"]) not in text
    assert end["seed"] == end["my_attempt"]["chart"]["seed"]
    assert str(end["seed"]) not in text


def test_a_separate_worker_stocks_the_chart_that_two_servers_race_on(cluster, tmp_path):
    def pooled():
        with psycopg.connect(cluster.environment["DATABASE_URL"]) as connection:
            return {row[0] for row in connection.execute(POOLED)}

    with Worker(tmp_path, **cluster.environment, SAMEGRID_POOL_DEPTH="1") as worker:
        stocked = eventually(pooled, "the pool")
        ada, ben = Client(cluster.sites[0]), Client(cluster.sites[1], "Ben")
        end, _ = run_race(ada, ben, game="futoshiki", size=5)
        assert end["chart"] in stocked
        assert eventually(pooled, "the refill").isdisjoint(stocked)
    assert "Traceback" not in worker.log


@pytest.mark.slow
def test_an_embedded_site_stocks_its_own_pool(tmp_path):
    with Site(tmp_path, SAMEGRID_POOL_DEPTH="1") as site:
        database = sqlite3.connect(tmp_path / "samegrid.sqlite3")
        [(stocked,)] = eventually(lambda: database.execute(POOLED).fetchall(), "the pool")
        assert Client(site).post("attempts", game="futoshiki", size=5)["chart"]["id"] == stocked
        eventually(lambda: database.execute(POOLED).fetchall(), "the refill")
        database.close()
    assert "Traceback" not in site.log


@pytest.mark.slow
def test_a_race_ends_at_its_limit_though_a_racer_walks_off(sites):
    ada, ben = Client(sites[0]), Client(sites[1], "Ben")
    code = started_race(ada, ben, time_limit_s=5)
    with ada.socket(race=code) as socket:
        with ben.socket(race=code) as leaving:
            his = leaving.race_in("running")["my_attempt"]
        socket.finish(socket.race_in("running")["my_attempt"])
        end = socket.race_in("finished")
    assert end["server_now"] >= end["ends_at"]
    assert [(entry["status"], entry["rank"]) for entry in end["players"]] == [
        ("finished", 1),
        ("away", 2),
    ]
    with ben.socket() as back:
        back.move(his, 1, solving_moves(his)[0])
        assert back.next("error")["code"] == "finished"


def test_a_late_watcher_catches_up_with_progress_and_sees_no_clues(sites):
    ada, watcher = Client(sites[0]), Client(sites[1], "Wim")
    code = started_race(ada, mode="score")
    with ada.socket(race=code) as socket:
        attempt = socket.race_in("running")["my_attempt"]
        socket.play(attempt, solving_moves(attempt)[:3])
        with watcher.socket(race=code.lower()) as watching:
            progress = watching.next("progress")
            socket.finish(attempt, after=3)
            watching.race_in("finished")
            watching.settle()
    assert (progress["filled"], progress["total"], progress["score"]) == (3, 14, 997)
    assert progress["mask"].count("1") == 3 + 2
    assert "puzzle" not in json.dumps(watching.received)
    assert '"board"' not in json.dumps(watching.received)


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return [future.result() for future in [threads.submit(call) for call in calls]]


@pytest.mark.essential
def test_simultaneous_starts_and_rematches_each_happen_once(sites):
    players = [Client(sites[number % 2], f"Racer {number}") for number in range(3)]
    host = players[0]
    code = host.post("races", game="futoshiki", size=4)["code"]
    at_once(*(lambda player=player: player.post(f"races/{code}/join") for player in players))
    hosts = [copy(host) for _ in range(3)]
    hosts[1].site = sites[1]
    starts = at_once(*(lambda h=h: h.request("POST", f"races/{code}/start") for h in hosts))
    assert sorted(response.status_code for response in starts) == [200, 409, 409]
    for player in players:
        player.post(f"races/{code}/resign")
    eventually(lambda: host.get(f"races/{code}")["state"] == "finished")
    rematches = at_once(*(lambda p=player: p.post(f"races/{code}/rematch") for player in players))
    following = host.get(f"races/{code}")["next"]
    assert {race["code"] for race in rematches} == {following}
    seated = host.get(f"races/{following}")["players"]
    assert sorted(entry["id"] for entry in seated) == sorted(player.id for player in players)


@pytest.mark.essential
def test_simultaneous_finishes_through_two_servers_give_one_outcome_and_one_rating_each(sites):
    players = [Client(site, name) for site, name in zip(sites, ("Ada", "Ben"), strict=True)]
    for player in players:
        player.post("account", username=player.id, password="seven blue kettles")
    code = started_race(*players)
    together = Barrier(2)

    def finish(player):
        with player.socket(race=code) as socket:
            attempt = socket.race_in("running")["my_attempt"]
            socket.play(attempt, solving_moves(attempt)[:-1])
            time.sleep(14 * 0.15)  # Or it would be held, and so not rated.
            together.wait()
            socket.finish(attempt, after=13)
            return socket.race_in("finished")["players"]

    seen = at_once(*(lambda player=player: finish(player) for player in players))
    assert seen[0] == seen[1]
    times = [racer["result"]["time_ms"] for racer in seen[0]]
    assert [racer["rank"] for racer in seen[0]] == [1 + (ms > min(times)) for ms in times]
    for player in players:
        assert player.get(f"players/{player.id}")["ratings"]["futoshiki"]["races"] == 1


def test_simultaneous_requests_for_one_chart_open_one_ranked_attempt(sites):
    player = Client(sites[0])
    attempts = at_once(*[lambda: player.post("attempts", game="futoshiki", seed=777)] * 6)
    assert len({attempt["id"] for attempt in attempts}) == 1
    assert attempts[0]["ranked"]
