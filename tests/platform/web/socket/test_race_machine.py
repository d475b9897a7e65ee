"""Hypothesis drives races through the real runtime, and checks what each socket is told."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import ANY

import pytest
from django.contrib.auth.models import User
from django.db import connection
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from samegrid.domain.play.judging import Submission
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions import presence
from samegrid.domain.races.actions.course import advance_due_races
from samegrid.domain.ratings.models import Rating, RatingChange
from samegrid.infra import events
from samegrid.infra.loop import database, detached
from samegrid.web.socket import presence_tracker
from samegrid.web.socket.open_socket import OpenSocket
from samegrid.web.socket.outlet import Outlet
from samegrid.web.socket.runtime import SocketRuntime
from tests.support.client import solving_moves

pytestmark = pytest.mark.django_db(transaction=True)

WHO = st.integers(0, 2)


class Screen:
    """What a page would know, from one socket's messages alone."""

    def __init__(self, player, code):
        self.socket = OpenSocket(player.id, "127.0.0.1", "http://testserver", Outlet(self._receive))
        self.code = code
        self.known = {}
        self.acks = []

    def _receive(self, text):
        message = json.loads(text)
        if message["type"] == "race":
            race = message["race"]
            assert race["version"] > self.known.get("race", {"version": 0})["version"]
            # These run on between versions: the first with the clock, the other with own moves.
            self.known["race"] = race | {"server_now": 0, "my_attempt": bool(race["my_attempt"])}
        elif message["type"] in ("progress", "board"):
            self.known[message["type"], message["player"]] = message
        elif message["type"] == "ack":
            self.acks.append(message)


class Races(RuleBasedStateMachine):
    def __init__(self, new_player, clock, reached):
        super().__init__()
        self.clock, self.reached = clock, reached
        self.players = [new_player(name) for name in ("Ada", "Ben", "Cy")]
        for player in self.players:
            Player.objects.filter(id=player.id).update(user=User.objects.create(username=player.id))
        self.loop = asyncio.new_event_loop()
        self.runtime = SocketRuntime()
        # No repairs, which would hide a missing event.
        events.send_through(
            lambda event: self.loop.call_soon_threadsafe(self.runtime.publish, event)
        )
        self.writer = self.loop.create_task(self.runtime.writer.run())
        self.screens = {}
        self.written = {}

    def teardown(self):
        for who in list(self.screens):
            self.disconnect(who)
        self.writer.cancel()
        self.run()
        self.loop.close()

    def run(self, work=None):
        """Runs the runtime until it has nothing left to do."""

        async def settle():
            if work:
                await work
            for _ in range(3):
                await asyncio.sleep(0)
                while running := [t for t in detached._running if t.get_loop() is self.loop]:
                    await asyncio.wait(running)

        self.loop.run_until_complete(settle())

    @property
    def path(self):
        return f"races/{self.code}"

    def race(self, who=0):
        return self.players[who].get(self.path)

    def try_to(self, who, action, **body):
        response = self.players[who].send("POST", f"{self.path}/{action}", body)
        assert response.status_code in (200, 403, 404, 409, 422), response.json()
        self.run()
        return response.json() if response.status_code == 200 else None

    def watch(self, who):
        screen = Screen(self.players[who], self.code)
        self.run(self.runtime.watch(screen.socket, "race", self.code))
        return screen

    def send(self, who, attempt, seqs):
        if who not in self.screens:
            self.connect(who)
        socket, moves = self.screens[who].socket, solving_moves(attempt)
        for seq in seqs:
            move = Submission(
                socket.id, socket.player_id, attempt["id"], seq, moves[seq - 1], self.clock.ms
            )
            self.runtime.writer.submit(socket, move)
        self.run(socket.all_answered.wait())

    @initialize(
        mode=st.sampled_from(["speed", "score"]),
        boards=st.booleans(),
        joiners=st.sets(WHO),
        begun=st.sampled_from([True, True, False]),
    )
    def open_a_lobby(self, mode, boards, joiners, begun):
        asked = {"game": "futoshiki", "size": 4, "mode": mode, "show_boards": boards}
        self.code = self.players[0].post("races", **asked)["code"]
        for who in sorted(joiners):
            self.try_to(who, "join")
            self.connect(who)
        if begun:
            self.start()

    @rule(who=WHO)
    def connect(self, who):
        self.disconnect(who)
        self.screens[who] = self.watch(who)

    @rule(who=WHO)
    def disconnect(self, who):
        if screen := self.screens.pop(who, None):
            self.loop.call_soon(self.runtime.forget, screen.socket)
            self.run()

    @rule(who=WHO, action=st.sampled_from(["join", "leave", "start", "resign"]))
    def act(self, who, action):
        self.try_to(who, action)

    @rule()
    def start(self):
        for who in range(3):
            self.try_to(who, "start")
        self.let_time_pass(3)

    @rule(who=WHO, wait_s=st.sampled_from([600, 0]))
    def rematch(self, who, wait_s):
        self.let_time_pass(wait_s)
        if following := self.try_to(who, "rematch"):
            self.reached.add("rematch")
            for other in range(3):
                self.try_to(other, "rematch")
            self.code = following["code"]
            for connected in list(self.screens):
                self.connect(connected)

    @rule(who=WHO, count=st.sampled_from([1, 5, 14]), after_s=st.sampled_from([0, 10]))
    def move(self, who, count, after_s):
        self.let_time_pass(after_s)
        if attempt := self.race(who)["my_attempt"]:
            self.send(who, attempt, range(attempt["seq"] + 1, min(attempt["seq"] + count, 14) + 1))

    @rule()
    def resend(self):
        for who in range(3):
            if not (attempt := self.race(who)["my_attempt"]) or not attempt["seq"]:
                continue
            self.reached.add("resend")
            self.send(who, attempt, range(1, attempt["seq"] + 1))
            assert self.screens[who].acks[-1]["result"] == attempt["result"]
            assert self.race(who)["my_attempt"]["seq"] == attempt["seq"]

    @rule(seconds=st.sampled_from([1, 130, 600]))
    def let_time_pass(self, seconds):
        self.clock.advance(seconds)
        presence.renew(
            [presence.Visit(s.code, s.socket.player_id, s.socket.id) for s in self.screens.values()]
        )
        presence.sweep()
        advance_due_races()
        self.run()

    @invariant()
    def a_snapshot_and_the_events_equal_a_fresh_snapshot(self):
        for who, screen in self.screens.items():
            fresh = self.watch(who)
            self.loop.call_soon(self.runtime.forget, fresh.socket)
            self.run()
            if "puzzle" in screen.known["race"] and screen.known["race"]["state"] == "finished":
                # Boards are shown to a spectator who was there, but not to one who comes after.
                assert all(
                    screen.known[key] == fresh.known[key] for key in fresh.known if key != "race"
                )
                assert screen.known["race"] == fresh.known["race"] | {"puzzle": ANY}
            else:
                assert screen.known == fresh.known

    @invariant()
    def ranks_and_ratings_are_written_once(self):
        race = self.race()
        if race["state"] == "finished":
            outcome = [(racer["id"], racer["rank"], racer["rating"]) for racer in race["players"]]
            assert self.written.setdefault(self.code, outcome) == outcome
            assert all(rank for _, rank, _ in outcome)
        else:
            assert self.code not in self.written
        for rating in Rating.objects.filter(player__in=[player.id for player in self.players]):
            self.reached.add("rating")
            assert rating.races == RatingChange.objects.filter(entry__player=rating.player).count()

    @invariant()
    def no_racer_gets_a_rivals_cells_before_finishing(self):
        for who, player in enumerate(self.players):
            race = self.race(who)
            own = race["my_attempt"]
            if race["state"] != "running" or own is None or own["result"]:
                continue
            known = self.screens[who].known if who in self.screens else {}
            assert not [key for key in known if key[0] == "board"]
            assert "board" not in json.dumps(race["players"])
            for rival in (racer for racer in race["players"] if racer["id"] != player.id):
                self.reached.add("a finished rival" if rival["result"] else "a rival")
                for route in ("", "/replay", "/ghost", "/comparison"):
                    assert player.refusal(f"attempts/{rival['attempt']}{route}", "GET")


@pytest.mark.slow
def test_races_stay_consistent_and_keep_their_secrets(new_player, clock, monkeypatch):
    monkeypatch.setattr(presence_tracker, "_GRACE_S", 0)  # A real timer would make runs differ.
    thread = ThreadPoolExecutor(1)
    for threads in (database.reading, database.writing, database.moving):
        monkeypatch.setattr(threads, "_executor", thread)
    monkeypatch.setattr(events, "_send", events._send)
    reached = set()
    try:
        run_state_machine_as_test(
            lambda: Races(new_player, clock, reached),
            settings=settings(max_examples=20, stateful_step_count=15),
        )
    finally:
        thread.submit(lambda: connection.close()).result()
    assert reached == {"rematch", "resend", "rating", "a rival", "a finished rival"}
