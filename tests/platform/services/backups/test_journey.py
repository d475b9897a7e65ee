"""A live embedded site moves to PostgreSQL, is upgraded there, and moves back."""

import os
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from copy import copy
from types import SimpleNamespace

import pytest

from tests.platform.cli.running import command_line
from tests.platform.services.backups.files import lines_of, tables_of
from tests.support.addresses import from_new_address
from tests.support.client import Client, http_client, solving_moves, started_race
from tests.support.site import Site

PASSWORD = "seven blue kettles"
NAME = 'Zoë \\N "لعبة"'
LATER = """import samegrid.infra.settings
samegrid.infra.settings.INSTALLED_APPS.append("tests.platform.services.backups.later_release")"""

PAUSING = """import sys
from samegrid.services.backups import archive
write = archive.write
archive.write = lambda *given: print(flush=True) or sys.stdin.read() or write(*given)"""

pytestmark = pytest.mark.slow


@contextmanager
def backing_up(site, path):
    """The block runs after the backup has begun, and before it has read a row."""
    line = command_line("backup", path, setup=PAUSING)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(line, env=site.environment, **pipes) as backup:
        assert backup.stdout.readline()
        yield
    assert backup.returncode == 0


def moves_in(path, attempt):
    rows = tables_of(path.read_bytes())["play.move"]
    return sorted(row["seq"] for row in rows if row["attempt_id"] == attempt["id"])


def run(environment, *arguments, setup="", given=b"", fails=False):
    line = command_line(*arguments, setup=setup)
    done = subprocess.run(line, env=os.environ | environment, input=given, capture_output=True)
    done.words = done.stderr.decode()
    assert "Traceback" not in done.words, done.words
    assert bool(done.returncode) == fails, done.words
    return done


class Browser:
    def __init__(self, site):
        self.site, self.cookies = site, {}

    def send(self, method, path, **body):
        headers = {"X-CSRFToken": self.cookies.get("csrftoken", ""), **from_new_address()}
        with http_client(self.site, cookies=self.cookies, headers=headers) as http:
            response = http.request(method, path, json=body or None)
        self.cookies |= dict(response.cookies)
        return response.json()


def moved(caller, site):
    caller = copy(caller)
    caller.site = site
    return caller


@pytest.fixture(scope="module")
def origin(site, tmp_path_factory):
    """A backup that was made in mid-race."""
    guest, owner, ousted = (Browser(site) for _ in range(3))
    guest.send("POST", "players", name=NAME)
    username = owner.send("POST", "players", name="Owner")["id"]
    owner.send("POST", "account", username=username, password=PASSWORD)
    assert ousted.send("POST", "session", username=username, password=PASSWORD)["username"]
    owner.send("PATCH", "account", password=PASSWORD, new_password=PASSWORD.upper())
    ada, ben = Client(site), Client(site, "Ben")
    club = ada.post("clubs", name="Year 9")
    code = started_race(ada, ben)
    path = tmp_path_factory.mktemp("backups") / "site.backup"
    path.write_text("Yesterday's, which anyone could read.")
    with ada.socket(race=code) as to_ada, ben.socket(race=code) as to_ben:
        his = to_ben.race_in("running")["my_attempt"]
        to_ben.finish(his)
        link = ben.post("challenges", attempt=his["id"], puzzle_only=True)["code"]
        hers = to_ada.race_in("running")["my_attempt"]
        to_ada.play(hers, solving_moves(hers)[:3])
        with backing_up(site, path):
            to_ada.play(hers, solving_moves(hers)[3:6], after=3)
    return SimpleNamespace(
        path=path,
        browsers=(guest, owner, ousted),
        ada=ada,
        race=code,
        attempt=hers,
        link=link,
        club=club,
    )


def test_a_backup_is_one_instant_for_its_owner_alone_and_without_the_secret_key(site, origin):
    assert moves_in(origin.path, origin.attempt) == [1, 2, 3]
    assert origin.path.stat().st_mode & 0o777 == 0o600
    assert list(origin.path.parent.iterdir()) == [origin.path]
    assert (site.folder / "secret-key").read_text() not in str(lines_of(origin.path.read_bytes()))


def test_a_backup_holds_no_cookie_and_no_invitation(origin):
    text = str(lines_of(origin.path.read_bytes()))
    assert origin.club["id"] in text
    assert origin.club["invite_url"].rpartition("/")[2] not in text
    assert not any(browser.cookies["sessionid"] in text for browser in origin.browsers[:2])


def test_a_running_site_with_players_is_not_replaced(site, origin):
    refused = run(site.environment, "restore", origin.path, "--replace", fails=True)
    assert "Stop every server" in refused.words
    assert origin.ada.get("me")["name"] == "Ada"


def test_a_backup_that_cannot_be_written_leaves_the_last_one(site, origin):
    before = origin.path.read_bytes()
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"
    failed = run(site.environment, "backup", origin.path, setup=no_room, fails=True)
    assert "cannot be written" in failed.words
    assert [path.read_bytes() for path in origin.path.parent.iterdir()] == [before]


def test_players_carry_on_in_postgresql_and_every_row_comes_back(origin, postgres, tmp_path):
    backup = origin.path.read_bytes()
    settings = {"DATABASE_URL": postgres.new_database(), "SAMEGRID_SECRET_KEY": "another key"}
    with Site(tmp_path / "new", **settings) as new:
        run(new.environment, "restore", "-", given=backup)

        guest, owner, ousted = (moved(browser, new) for browser in origin.browsers)
        assert guest.send("GET", "me")["name"] == NAME
        assert owner.send("GET", "account")["username"]
        assert ousted.send("GET", "me")["error"]["code"] == "unauthenticated"
        ada = moved(origin.ada, new)
        assert ada.get(f"challenges/{origin.link}")["player"]["name"] == "Ben"
        for club in (origin.club, ada.get(f"clubs/{origin.club['id']}")):
            invite = club["invite_url"].rpartition("/")[2]
            assert guest.send("POST", "clubs/join", invite=invite)["name"] == "Year 9"
        with ada.socket(race=origin.race) as socket:
            attempt = socket.race_in("running")["my_attempt"]
            with backing_up(new, tmp_path / "second"):
                socket.finish(attempt, after=3)
            socket.race_in("finished")
        assert moves_in(tmp_path / "second", attempt) == [1, 2, 3]
        # New rows in tables that count their ids.
        assert len(ada.post(f"races/{origin.race}/rematch")["players"]) == 1
        ada.post("account", username="newcomer", password=PASSWORD)

        assert "--replace" in run(new.environment, "restore", origin.path, fails=True).words
        refused = run(new.environment, "restore", origin.path, "--replace", fails=True)
        assert "Stop every server" in refused.words

    run(new.environment, "restore", origin.path, "--replace", setup=LATER)
    upgraded = run(new.environment, "backup", "-", setup=LATER).stdout
    home = {"SAMEGRID_DATA_DIR": str(tmp_path / "home")}
    (tmp_path / "home").mkdir()
    with closing(sqlite3.connect(tmp_path / "home" / "samegrid.sqlite3")) as taken:
        taken.executescript(
            "CREATE TABLE players_player (id); INSERT INTO players_player VALUES (1)"
        )
    run(home, "restore", "-", "--replace", given=upgraded, setup=LATER)
    returned = tables_of(run(home, "backup", "-", setup=LATER).stdout)
    assert returned == tables_of(upgraded)
    (badge,) = returned.pop("later_release.badge")
    assert (badge["picture"], badge["price"], badge["shiny"]) == ("AP8=", "1.10", True)
    assert returned == tables_of(backup)
