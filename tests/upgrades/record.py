"""`python -m tests.upgrades.record`: plays on a new site, and records it under today's version."""

import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from importlib.metadata import version
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from samegrid import puzzles
from samegrid_solvers.registry import engine_named
from tests.browser import digits
from tests.browser.link import Link
from tests.browser.visitor import Visitor
from tests.support.client import Client, solving_moves, started_race
from tests.support.clocked_site import ClockedSite
from tests.support.programs import chromium_path
from tests.support.site import SAMEGRID
from tests.support.waiting import eventually
from tests.upgrades import surface
from tests.upgrades.releases import PASSWORD, SECRET_KEY, Release
from tests.upgrades.stored import answers_to


def _finish(site, player, attempt):
    site.advance(90)
    with player.socket() as socket:
        socket.finish(attempt)
    return attempt


def _race(site, ada, ben):
    code = started_race(ada, ben, difficulty="easy")
    site.advance(5)
    for player in (ada, ben):
        _finish(site, player, player.get(f"races/{code}")["my_attempt"])
    return code


def _together(site, ada, ben, club, now):
    """Friends, a class, a season, a tournament and a Rush. Returns the routes that show them."""
    ben.post("friends", invite=ada.get("friends")["invite_url"].rpartition("/")[2])
    in_club = f"clubs/{club['id']}"
    ada.post(f"{in_club}/pupils", names=["Pia"])
    first, last = (f"{datetime.fromtimestamp(now / 1000, UTC) + timedelta(n):%F}" for n in (0, 9))
    season = ada.post(f"{in_club}/seasons", name="Spring", first_day=first, last_day=last)
    rounds = [{"game": "futoshiki", "size": 4}]
    made = ada.post("tournaments", name="Cup", format="rounds", rounds=rounds, club=club["id"])
    cup = f"tournaments/{made['code']}"
    ben.post(f"{cup}/join")
    ada.post(f"{cup}/start")
    for player in (ada, ben):
        _finish(site, player, eventually(lambda p=player: p.get(cup)["my_attempt"], "the round"))
    eventually(lambda: ada.get(cup)["state"] == "finished", "the cup's end")
    rush = f"tournaments/{ada.post('rushes')['code']}"
    ada.post(f"{rush}/end")
    return ["friends", f"{in_club}/pupils", f"{in_club}/seasons/{season['id']}", cup, rush]


def _play(site):
    """Makes a row of every kind. Returns the player, the routes that show them, and the links."""
    ada, ben = Client(site, "Ada"), Client(site, "Béa <b>")
    for name, player in (("ada", ada), ("bea", ben)):
        player.post("account", username=name, password=PASSWORD)
    finished = [
        _finish(site, ada, ada.post("attempts", game=game, atlas=1)) for game in puzzles.GAMES
    ]
    daily = _finish(site, ada, ada.post("attempts", game="futoshiki", daily=True))
    supplied = ada.post("attempts", puzzle=puzzles.write(puzzles.generate("sign-in", seed=9)))
    ada.post(f"attempts/{supplied['id']}/hint")
    graded = _finish(site, ada, ada.post("attempts", game="futoshiki", seed=7, difficulty="hard"))
    challenge = ada.post("challenges", attempt=graded["id"])
    _finish(site, ben, ben.post("attempts", challenge=challenge["code"]))
    unfinished = ada.post("attempts", game="compass", seed=3)
    with ada.socket() as socket:
        socket.play(unfinished, solving_moves(unfinished)[:2])
    club = ada.post("clubs", name="Year 9")
    ben.post("clubs/join", invite=club["invite_url"].rpartition("/")[2])
    closes_at = unfinished["server_now"] + 86_400_000
    ada.post(f"clubs/{club['id']}/charts", game="sign-in", closes_at=closes_at)
    code = _race(site, ada, ben)
    routes = [
        *("me", "account", "tokens", "attempts", "challenges", f"players/{ada.id}"),
        *(f"attempts/{each['id']}" for each in (*finished, daily, supplied)),
        *(f"charts/{each['chart']['id']}/leaderboard" for each in (finished[0], graded)),
        f"charts/{finished[-1]['chart']['id']}/leaderboard?by=fewest",
        *(f"races/{code}", f"clubs/{club['id']}", "ratings/futoshiki/leaderboard"),
        *_together(site, ada, ben, club, unfinished["server_now"]),
    ]
    links = {
        challenge["url"]: "Ada",
        challenge["card_url"]: "PNG",
        challenge["portable_url"]: "Futoshiki",
        club["invite_url"]: "Year 9",
        f"/r/{code}": code,
        f"/players/{ada.id}": "Ada",
        "/play/futoshiki?size=5&seed=7&difficulty=hard&generator=1": "Futoshiki",
    }
    opened = {"id": unfinished["id"], "rest": solving_moves(unfinished)[2:]}
    return {
        "headers": ada.headers,
        "answers": answers_to(site, ada.headers, routes),
        "links": {link.removeprefix(site.url): text for link, text in links.items()},
        "portable": {
            "link": challenge["portable_url"].removeprefix(site.url),
            "puzzle": graded["chart"]["puzzle"],
        },
        "unfinished": opened,
    }


def _browse(site):
    """A guest with a setting, one stored move, and two that were made offline."""
    with sync_playwright() as playwright, Link(site.port) as link:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        guest = Visitor(browser.new_context(base_url=link.url).new_page(), errors=[])
        guest.start("futoshiki", size=4, seed=2)
        moves = guest.winning_moves()[:3]
        digits.type_moves(guest, moves[:1])
        guest.attempt()
        guest.choose("Settings")
        guest.page.get_by_text("Dark", exact=True).click()
        guest.page.keyboard.press("Escape")
        link.cut()
        digits.type_moves(guest, moves[1:])
        expect(guest.field("save")).to_contain_text("2 moves waiting")
        return {
            "cookies": {each["name"]: each["value"] for each in guest.page.context.cookies()},
            "storage": guest.page.evaluate("({...localStorage})"),
            "cells": digits.texts(guest),
            "moves": moves,
        }


def _seeds():
    for game in puzzles.GAMES:
        engine = engine_named(game)
        size = engine.default_size
        for grade in (None, *map(str, engine.grading.offered[size])):
            yield puzzles.generate(game, size=size, difficulty=grade, seed=2026)


def _keep_database(release, site):
    with closing(sqlite3.connect(site.folder / "samegrid.sqlite3")) as database:
        # Sessions expire by the true date, which a test cannot put back.
        database.execute("UPDATE django_session SET expire_date = '2999-01-01 00:00:00'")
        database.commit()
        (release.folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n")
    backup = [SAMEGRID, "backup", release.folder / "backup"]
    subprocess.run(backup, env=site.environment, check=True)


def main():
    release = Release(version("samegrid"))
    release.folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        with ClockedSite(first, SAMEGRID_SECRET_KEY=SECRET_KEY) as site:
            played = _play(site)
            release.write("browser", _browse(site))
            shift_ns = int((Path(first) / "shift").read_text())
            release.write("site", {"now": (time.time_ns() + shift_ns) // 10**6, **played})
        _keep_database(release, site)
        with ClockedSite(second) as site:
            release.write("openapi", Client(site).get("openapi.json"))
            release.write("socket", sorted(surface.socket_offers(site)))
    release.write("python", sorted(surface.python_offers()))
    release.write("command", sorted(surface.command_offers()))
    release.write("seeds", list(_seeds()))


if __name__ == "__main__":
    main()
