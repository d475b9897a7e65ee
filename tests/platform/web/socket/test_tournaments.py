"""Tournaments as outside programs play them, over real sockets."""

import time
from contextlib import ExitStack

import pytest

from tests.support.client import Client, solving_moves

pytestmark = pytest.mark.slow


def shown(socket, where):
    return socket.next("tournament", lambda message: where(message["tournament"]))["tournament"]


def finish_in_human_time(socket, attempt):
    moves = solving_moves(attempt)
    time.sleep(max(0, 0.16 * len(moves) - attempt["elapsed_ms"] / 1000))
    return socket.play(attempt, moves)["result"]


def versions(socket):
    return [m["tournament"]["version"] for m in socket.received if m["type"] == "tournament"]


def test_two_rounds_go_on_by_themselves(sites):
    ada, ben, screen = Client(sites[0], "Ada"), Client(sites[1], "Ben"), Client(sites[1], "Screen")
    rounds = [{"game": "futoshiki", "size": 4}, {"game": "chain", "size": 16}]
    code = ada.post("tournaments", name="Cup", format="rounds", rounds=rounds, break_s=1)["code"]
    with ExitStack() as stack:
        *players, watching = (
            stack.enter_context(each.socket(tournament=code)) for each in (ada, ben, screen)
        )
        ben.post(f"tournaments/{code}/join")
        shown(watching, lambda cup: cup["total"] == 2)
        ada.post(f"tournaments/{code}/start")
        for number in (1, 2):
            for socket in players:
                cup = shown(socket, lambda cup, n=number: cup["round"] == n and cup["my_attempt"])
                assert cup["server_now"] >= cup["my_attempt"]["started_at"]
                assert not finish_in_human_time(socket, cup["my_attempt"])["held"]
        over = shown(watching, lambda cup: cup["state"] == "finished")
        assert over["standings"] == ada.get(f"tournaments/{code}")["standings"]
        assert (over["standings"][0]["points"], over["me"]) == (200, None)
        for socket in (*players, watching):
            assert versions(socket) == sorted(set(versions(socket)))
            assert {message["type"] for message in socket.received} <= {"tournament", "ack"}
        assert not any(message["tournament"]["my_attempt"] for message in watching.received)


def test_a_rush_sends_the_next_puzzle_after_each_finish_and_ends_on_time(sites):
    ada = Client(sites[0], "Ada")
    settings = {"format": "rush", "games": ["futoshiki", "compass"], "duration_s": 10}
    code = ada.post("tournaments", name="Rush", **settings)["code"]
    with ada.socket(tournament=code) as socket:
        ada.post(f"tournaments/{code}/start")

        def puzzle(rung):
            return shown(socket, lambda rush: rush["my_attempt"] and rush["me"]["rung"] == rung)

        finish_in_human_time(socket, puzzle(1)["my_attempt"])
        assert not any(
            m["type"] == "tournament" and m["tournament"]["me"]["rung"] == 2
            for m in socket.received
        )
        second = puzzle(2)
        assert (second["me"]["points"], second["my_attempt"]["game"]) == (1, "compass")
        ada.post(f"tournaments/{code}/skip")
        assert socket.finish(puzzle(3)["my_attempt"])["held"]
        puzzle(4)
        over = shown(socket, lambda rush: rush["state"] == "finished")
        assert (over["me"]["points"], over["my_attempt"]) == (1, None)
        assert versions(socket) == sorted(set(versions(socket)))


def test_a_tournament_that_is_not_there_or_not_ones_own_is_not_found(site):
    ada, ben = Client(site, "Ada"), Client(site, "Ben")
    club = ada.post("clubs", name="Form 5")["id"]
    closed = ada.post("tournaments", name="Rush", format="rush", club=club)["code"]
    for code in (closed, "BCDFGH"):
        with ben.socket(tournament=code) as socket:
            assert socket.next("error")["code"] == "not_found"
