"""When a race ends, and that a fault in one stops no other."""

import sqlite3
import time
from contextlib import ExitStack, closing, contextmanager

import psycopg
import pytest
from django.db import IntegrityError

from samegrid.domain.play.judging import Submission
from samegrid.domain.races.actions import course, presence, servers
from samegrid.domain.races.actions.moves import commit_batch
from samegrid.domain.races.actions.presence import Visit
from samegrid.domain.races.models import Race
from tests.support.client import Client, solving_moves, started_race


def mine(player, path):
    return player.get(path)["my_attempt"]


def only_present(path, *players):
    presence.renew([Visit(path.removeprefix("races/"), one.id, one.id) for one in players])
    presence.sweep()


def test_a_finish_received_in_time_counts_whichever_server_ends_the_race(ada, lobby, run, clock):
    hers = mine(ada, run(lobby))
    clock.advance(599.99)
    moves = enumerate(solving_moves(hers), start=1)
    received = [Submission("socket", ada.id, hers["id"], *move, clock.ms) for move in moves]
    clock.advance(2)
    servers.report("slow", stored_until=received[0].received_at)
    servers.report("quick", stored_until=clock.ms)
    course.advance_due_races()
    waiting = ada.get(lobby)
    assert (waiting["state"], waiting["version"]) == ("running", ada.get(lobby)["version"])
    assert commit_batch(received).replies[-1].result["time_ms"] == 599_990
    servers.report("slow", stored_until=clock.ms)
    end = ada.get(lobby)
    assert ([racer["rank"] for racer in end["players"]], end["end_reason"]) == (
        [1, 2],
        "time_limit",
    )


def test_a_dead_server_is_not_waited_for(ada, lobby, run, clock):
    run(lobby)
    clock.advance(598)
    servers.report("dead", stored_until=clock.ms)
    clock.advance(6)
    servers.report("alive", stored_until=clock.ms)
    assert ada.get(lobby)["state"] == "finished"


@contextmanager
def stalled(site, attempt):
    """Holds a lock that the attempt's moves need."""
    if url := site.environment.get("DATABASE_URL"):
        with psycopg.connect(url) as database:
            database.execute("SELECT 1 FROM play_attempt WHERE id = %s FOR UPDATE", [attempt["id"]])
            yield
    else:
        with closing(sqlite3.connect(site.folder / "samegrid.sqlite3", timeout=20)) as database:
            database.execute("BEGIN IMMEDIATE")
            yield


@pytest.mark.slow
def test_a_finish_that_waits_behind_another_move_beats_the_deadline(sites):
    ada, ben, cy = Client(sites[0]), Client(sites[1], "Ben"), Client(sites[0], "Cy")
    elsewhere = cy.post("attempts", game="futoshiki", size=4)
    code = started_race(ada, ben, time_limit_s=5)
    with ExitStack() as stack:
        hers, his = (stack.enter_context(one.socket(race=code)) for one in (ada, ben))
        other = stack.enter_context(cy.socket())
        race = hers.race_in("running")
        moves = solving_moves(race["my_attempt"])
        with stalled(sites[0], elsewhere):
            other.move(elsewhere, 1, solving_moves(elsewhere)[0])
            other.settle()
            for seq, move in enumerate(moves, start=1):
                hers.move(race["my_attempt"], seq, move)
            time.sleep((race["ends_at"] - race["server_now"]) / 1000 + 0.5)
        end = his.race_in("finished")
    assert [racer["status"] for racer in end["players"]] == ["finished", "present"]
    assert end["players"][0]["result"]["time_ms"] < 5000


def test_absent_racers_get_a_short_wait_which_a_return_cancels(ada, ben, lobby, run, clock):
    ada.finish(mine(ada, run(lobby)))
    assert ada.refusal(f"{lobby}/end")[0] == 409
    only_present(lobby, ada)
    assert ada.get(lobby)["closes_at"] == clock.ms + 30_000
    clock.advance(29)
    only_present(lobby, ada, ben)
    assert ada.get(lobby)["closes_at"] is None
    for seconds, state in ((21, "running"), (29, "running"), (1, "finished")):
        clock.advance(seconds)
        only_present(lobby, ada)
        assert ada.get(lobby)["state"] == state
    assert ada.get(lobby)["end_reason"] == "absent"


def test_the_host_can_cut_the_wait_short(ada, ben, lobby, run):
    only_present(run(lobby), ada)
    assert ada.get(lobby)["closes_at"] is None
    ada.finish(mine(ada, lobby))
    assert ben.refusal(f"{lobby}/end")[0] == 403
    end = ada.post(f"{lobby}/end")
    assert (end["state"], end["closes_at"], mine(ben, lobby)["closed"]) == ("finished", None, True)


def test_a_race_in_which_everyone_is_away_runs_on(ada, lobby, run, clock):
    only_present(run(lobby))
    clock.advance(300)
    assert ada.get(lobby)["state"] == "running"


def test_a_race_that_cannot_end_stops_no_other(ada, run, clock, monkeypatch):
    codes = sorted(ada.post("races", game="futoshiki", size=4)["code"] for _ in range(3))
    for code in codes:
        run(f"races/{code}")
    store_ranks = course.store_ranks

    def failing_for_two(race):
        if race.code != codes[1]:
            raise IntegrityError
        return store_ranks(race)

    monkeypatch.setattr(course, "store_ranks", failing_for_two)
    clock.advance(600)
    course.advance_due_races()
    assert Race.objects.get(state="finished").code == codes[1]
