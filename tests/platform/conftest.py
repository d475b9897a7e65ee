"""Players who use the API inside the test's own process, on a clock that the test moves."""

import json
import time
from datetime import datetime
from types import SimpleNamespace

import pytest
from django.test import Client

from samegrid.base import clock as server_clock
from samegrid.domain.play.actions.verdicts import give_verdict
from samegrid.domain.play.judging import Submission
from samegrid.domain.races.actions.moves import commit_batch
from samegrid.domain.races.models import Entry
from tests.support.client import solving_moves


class Clock:
    def __init__(self):
        self.set("2027-01-15T12:00Z")  # Far from the midnight at which dailies turn.

    def advance(self, seconds):
        self.ms += round(seconds * 1000)

    def set(self, instant):
        self.ms = round(datetime.fromisoformat(instant).timestamp() * 1000)


class Caller:
    def __init__(self, clock, name, *, by_cookie=False):
        self._clock = clock
        self.http = Client()
        made = self.post("players", name=name)
        self.id, self.token = made["id"], made["token"]
        if not by_cookie:
            self.http = Client(headers={"Authorization": f"Bearer {self.token}"})

    def send(self, method, path, body=None):
        data = "" if body is None else json.dumps(body)
        return self.http.generic(method, f"/api/v1/{path}", data, "application/json")

    def get(self, path):
        return self._accepted(self.send("GET", path))

    def post(self, path, **body):
        return self._accepted(self.send("POST", path, body))

    def patch(self, path, **body):
        return self._accepted(self.send("PATCH", path, body))

    def delete(self, path):
        return self._accepted(self.send("DELETE", path))

    def refusal(self, path, method="POST", **body):
        response = self.send(method, path, body)
        assert response.status_code >= 400, response.json()
        return response.status_code, response.json()["error"]["code"]

    def open(self, **body):
        return self.post("attempts", **{"game": "futoshiki", **body})

    def read(self, attempt):
        return self.get(f"attempts/{attempt['id']}")

    def play(self, attempt, moves):
        """The last move's reply, with its verdict, as a socket would have it."""
        first = self.read(attempt)["seq"] + 1
        batch = [
            Submission("socket", self.id, attempt["id"], seq, move, self._clock.ms)
            for seq, move in enumerate(moves, start=first)
        ]
        reply = commit_batch(batch).replies[-1]
        if reply.result and reply.result["pending"]:
            return reply._replace(result=give_verdict(attempt["id"]))
        return reply

    def finish(self, attempt, after_s=60):
        self._clock.advance(after_s)
        return self.play(attempt, solving_moves(attempt)).result

    def try_hard(self, path):
        """Half fills their board in that race, so that beating them is worth something."""
        attempt = self.get(path)["my_attempt"]
        moves = solving_moves(attempt)
        self.play(attempt, moves[: len(moves) // 2 + 1])

    @staticmethod
    def _accepted(response):
        assert response.status_code in (200, 201), response.json()
        return response.json()


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    # Fields' defaults hold the function itself, so its source of time starts at the same instant.
    shift_ns = clock.ms * 10**6 - time.time_ns()
    shifted = SimpleNamespace(time_ns=lambda: time.time_ns() + shift_ns)
    monkeypatch.setattr(server_clock, "time", shifted)
    monkeypatch.setattr(server_clock, "now", lambda: clock.ms)
    return clock


@pytest.fixture
def new_player(db, clock):
    return lambda name="Someone", **options: Caller(clock, name, **options)


@pytest.fixture
def ada(new_player):
    return new_player("Ada")


@pytest.fixture
def ben(new_player):
    return new_player("Ben")


@pytest.fixture
def cy(new_player):
    return new_player("Cy")


@pytest.fixture
def lobby(ada, ben):
    """The path of a race that Ada hosts and Ben has joined."""
    path = f"races/{ada.post('races', game='futoshiki', size=4)['code']}"
    ben.post(f"{path}/join")
    return path


@pytest.fixture
def run(ada, clock):
    """Starts one of Ada's races, with every racer present, and lets the countdown pass."""

    def run(path):
        Entry.objects.filter(race=path.removeprefix("races/")).update(away_since=None)
        ada.post(f"{path}/start")
        clock.advance(3)
        return path

    return run


@pytest.fixture
def fair_play_on(settings):
    settings.FAIR_PLAY = True
