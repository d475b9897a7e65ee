"""kill -9 of a tournament's only server: in a round, in a break, and between the two."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from samegrid.base.clock import DAY_MS
from tests.faults.cups import BREAK_S, LiveCup
from tests.support.client import Client
from tests.support.waiting import eventually

OUTAGE_S = 120
WRITES = ("tournaments_tournament", "SHARE")
"""A step saves this row last, so holding it stops one with all its other work uncommitted."""


def test_in_a_round_and_in_a_break(laptop):
    with LiveCup(laptop, rounds=2) as cup:
        ada, ben = cup.players
        cup.take_puzzles(1)
        ben.play_up_to(3)
        cup.finish(ada)
        before, puzzle = cup.audit(), ben.attempt["id"]
        cup.site.kill()
        cup.come_back(after_s=OUTAGE_S)
        assert cup.audit()["standings"] == before["standings"]
        ben.take_puzzle(1)
        assert (ben.attempt["id"], ben.acknowledged) == (puzzle, 3)
        cup.finish(ben)

        cup.await_step("break", 1)
        before = cup.audit()
        cup.site.kill()
        cup.come_back(after_s=OUTAGE_S)
        after = cup.audit()
        assert (after["standings"], after["next_at"]) == (before["standings"], before["next_at"])
        laptop.advance(BREAK_S - OUTAGE_S)
        cup.take_puzzles(2)
        cup.finish(ben, ada)
        cup.audit_the_end()


def test_at_the_instants_between_a_round_and_a_break(fleet):
    fleet.sites[1].kill()
    with LiveCup(fleet, rounds=2) as cup:
        ada, ben = cup.players
        cup.take_puzzles(1)
        cup.finish(ada)
        with fleet.holding(*WRITES) as await_stopped:
            cup.finish(ben)
            await_stopped(1)
            cup.site.kill()
            assert cup.stored() == ("play", 1)
        cup.come_back(after_s=OUTAGE_S)
        cup.await_step("break", 1)
        before = cup.audit()

        with fleet.holding(*WRITES) as await_stopped:
            fleet.advance(BREAK_S)
            await_stopped(1)
            cup.site.kill()
            assert cup.stored() == ("break", 1)
        cup.come_back(after_s=OUTAGE_S)
        cup.take_puzzles(2)
        assert cup.ada.attempt["elapsed_ms"] < OUTAGE_S * 1000
        assert cup.audit()["me"]["results"][0] == before["me"]["results"][0]
        cup.finish(ben, ada)
        cup.audit_the_end()


def test_while_next_week_is_being_made(fleet):
    doomed, spared = fleet.sites
    owner = Client(doomed)
    club = owner.post("clubs", name="Chess club")["id"]
    start = owner.post("attempts", game="futoshiki")["server_now"] + 30 * DAY_MS
    settings = {"name": "Cup", "format": "rush", "club": club, "starts_at": start}
    code = owner.post("tournaments", **settings)["code"]
    owner.post(f"clubs/{club}/repeats", tournament=code, zone="UTC")
    with ThreadPoolExecutor() as pool, fleet.holding("repeats_repeat", "SHARE") as await_stopped:
        asking = pool.submit(owner.post, f"clubs/{club}/call-off", tournament=code)
        await_stopped(1)
        doomed.kill()
        with pytest.raises(httpx.TransportError):
            asking.result()
    owner.site = spared
    [coming] = eventually(lambda: owner.get(f"clubs/{club}/tournaments")["coming"], "next week")
    assert coming["starts_at"] == start // 60_000 * 60_000 + 7 * DAY_MS
    assert len(fleet.rows(f"SELECT 1 FROM tournaments_tournament WHERE club_id = '{club}'")) == 2
