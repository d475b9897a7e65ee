"""A site with its default settings, and players on real sockets."""

import pytest

from tests.support.client import Client, solving_moves
from tests.support.clocked_site import ClockedSite

HARD = {"game": "futoshiki", "size": 6, "difficulty": "hard"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with ClockedSite(tmp_path_factory.mktemp("fair"), SAMEGRID_FAIR_PLAY="") as site:
        yield site
    assert "Traceback" not in site.log, site.log


def type_by_rows(site, socket, attempt, thinking_s=0):
    """At half a second a cell, all but the last. Returns that move, with its number."""
    *moves, last = sorted(solving_moves(attempt), key=lambda move: (move["row"], move["col"]))
    for done, move in enumerate(moves):
        site.set_clock_ms(attempt["started_at"] + thinking_s * 1000 + (done + 1) * 500)
        socket.play(attempt, [move], after=done)
    return len(moves) + 1, last


def placed(player, attempt):
    leaderboard = player.get(f"charts/{attempt['chart']['id']}/leaderboard")
    return [row["player"]["name"] for row in leaderboard["entries"]]


def test_a_copier_is_held_and_someone_who_thinks_first_is_not(site):
    for name, thinking_s, held in (("Copier", 0, True), ("Thinker", 120, False)):
        player = Client(site, name)
        attempt = player.post("attempts", **HARD, seed=1)
        with player.socket() as socket:
            seq, last = type_by_rows(site, socket, attempt, thinking_s)
            result = socket.play(attempt, [last], after=seq - 1)["result"]
        assert (result["ranked"], result["pending"], result["held"]) == (True, False, held)
    assert placed(player, attempt) == ["Thinker"]


@pytest.mark.slow
def test_a_check_that_hangs_holds_up_no_move_and_its_verdict_follows_a_restart(site):
    copier = Client(site, "Copier")
    earlier, attempt, other = (copier.post("attempts", **HARD, seed=seed) for seed in (2, 3, 4))
    with copier.socket() as socket:
        seq, last = type_by_rows(site, socket, earlier)
        socket.play(earlier, [last], after=seq - 1)  # So that the check's process has started.
        frozen = site.serving("background").children()
        try:
            for child in frozen:
                child.suspend()
            seq, last = type_by_rows(site, socket, attempt)
            socket.move(attempt, seq, last)
            socket.play(other, solving_moves(other)[:1])
            result = socket.next("ack", lambda ack: ack["result"])["result"]
            assert [ack["attempt"] for ack in socket.received[-2:]] == [other["id"], attempt["id"]]
            assert (result["pending"], result["held"]) == (True, False)
            assert placed(copier, attempt) == []
        finally:
            server = site.serving("background")
            server.suspend()  # Or a child that it is just starting would outlive it, and complain.
            for child in server.children():
                child.kill()
            site.kill()
    site.start()
    with copier.socket(attempt=attempt["id"]) as socket:
        judged = socket.next("attempt", lambda told: not told["attempt"]["result"]["pending"])
    assert (judged["attempt"]["seq"], judged["attempt"]["result"]["held"]) == (seq, True)
