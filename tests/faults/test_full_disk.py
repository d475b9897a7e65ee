"""Writes that really fail, because the process that makes them may not grow any file."""

import httpx
import psutil

from tests.faults.racing import OPENING, LiveRace
from tests.support.client import Client
from tests.support.waiting import eventually


def limit_files(site, size):
    for child in site.children():
        child.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))


def test_an_embedded_site_refuses_what_it_cannot_store_and_goes_on_when_it_can(laptop):
    site = laptop.sites[0]
    with LiveRace(laptop) as race:
        ada, ben = race.racers
        ada.play_up_to(len(ada.moves) - 1)
        limit_files(site, 1)  # Its log fails too, as on a full disk.
        try:
            assert ada.try_next_move() == ben.try_next_move() == "unavailable"
            assert ben.request("POST", f"races/{race.code}/resign").status_code == 503
            standing = ben.get(f"races/{race.code}")["players"]
            assert [(entry["status"], entry["result"]) for entry in standing] == [
                ("present", None)
            ] * 2
            assert race.stored_moves(ada) == len(ada.moves) - 1
            assert race.stored_moves(ben) == OPENING
        finally:
            limit_files(site, psutil.RLIM_INFINITY)
        assert race.finish() == [1, 2]


def test_a_player_who_returns_to_a_full_disk_can_read_and_keeps_their_session(laptop):
    site = laptop.sites[0]
    host = Client(site)
    code = host.post("races", game="futoshiki")["code"]
    with httpx.Client(base_url=site.url, trust_env=False, timeout=None) as browser:
        ada = browser.post("/api/v1/players", json={"name": "Ada"}).json()
        laptop.advance(24 * 60 * 60)  # Her next page would renew her session.
        limit_files(site, 1)
        try:
            paths = ["/", "/help/compass", "/leaderboards", "/account", f"/r/{code}", "/api/v1/me"]
            assert [path for path in paths if browser.get(path).status_code != 200] == []
            assert (
                httpx.post(f"{site.url}/api/v1/players", json={}, trust_env=False).status_code
                == 503
            )
        finally:
            limit_files(site, psutil.RLIM_INFINITY)
        assert "sessionid" in browser.get("/").cookies
        assert browser.get("/api/v1/me").json()["id"] == ada["id"]


def test_a_finish_whose_commit_fails_in_postgresql_counts_once(fleet):
    """PostgreSQL answers a failed write to its log by ending every session and recovering."""
    processes = "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
    with LiveRace(fleet) as race:
        ada = race.ada
        ada.play_up_to(len(ada.moves) - 1)
        with fleet.holding("play_move", "SHARE") as stopped:
            ada.send_up_to(len(ada.moves))
            stopped(1)
            doomed = [pid for (pid,) in fleet.rows(processes)]
            fleet.postgres.fail_writes_of(doomed)
        answer = ada.link.next(("ack", "error"), lambda answer: answer["seq"] == len(ada.moves))
        eventually(lambda: not any(map(psutil.pid_exists, doomed)), "PostgreSQL to give up")
        # The server tries once more by itself, which works if PostgreSQL is back in time.
        if answer["type"] == "error":
            assert answer["code"] == "unavailable"
            ada.keep_trying()
        race.ben.keep_trying()
        assert race.finish() == [1, 2]
