"""Every message from every kind of caller, and then anything at all."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import InvalidStatus

from samegrid.web.limits import table
from samegrid.web.socket import consumer
from samegrid.web.socket.feeds.watchable import WATCHABLE
from tests.security import nasty
from tests.support.addresses import from_new_address
from tests.support.client import Client, Socket, socket_to, started_race
from tests.support.waiting import PATIENCE_S, eventually

UNDO = {"op": "undo"}
# What a spectator, a rival and the owner hear first. A stranger gets no socket.
MESSAGES = [
    ({"type": "ping"}, "pong pong pong"),
    ({"type": "move", "attempt": "solo", "seq": 1, "move": UNDO}, "not_found not_found ack"),
    ({"type": "move", "attempt": "racing", "seq": 1, "move": UNDO}, "not_found not_found ack"),
    ({"type": "watch", "attempt": "solo"}, "not_found not_found attempt"),
    ({"type": "watch", "attempt": "racing"}, "not_found not_found attempt"),
    ({"type": "watch", "race": "code"}, "race race race"),
    ({"type": "watch", "screen": "code"}, "race race race"),
    ({"type": "watch", "challenge": "challenge"}, "challenge challenge challenge"),
    ({"type": "watch", "leaderboard": "chart"}, "leaderboard leaderboard leaderboard"),
    ({"type": "watch", "club": "club"}, "not_found not_found club"),
    ({"type": "watch", "inbox": "own"}, "inbox inbox inbox"),
    ({"type": "watch", "friends": "own"}, "friends friends friends"),
    ({"type": "watch", "tournament": "cup"}, "tournament tournament tournament"),
]
WATCHED = sorted({key for message, _ in MESSAGES for key in message} - {"type", "seq", "move"})


def answer_to(socket, message):
    socket.connection.send(json.dumps(message))
    return json.loads(socket.connection.recv(PATIENCE_S))


def test_the_table_has_every_message():
    source = Path(consumer.__file__).read_text()
    assert set(re.findall(r'case "(\w+)":', source)) == {message["type"] for message, _ in MESSAGES}
    assert sorted(WATCHABLE) == WATCHED


def test_each_caller_hears_what_the_table_says_and_no_rivals_board(site):
    with pytest.raises(InvalidStatus, match="403"), socket_to(site, Origin=site.url):
        pass
    spectator, rival, owner = players = [Client(site) for _ in range(3)]
    code = started_race(owner, rival)
    solo = owner.post("attempts", game="futoshiki", size=4, seed=1)
    racing = eventually(lambda: owner.get(f"races/{code}")["my_attempt"], "the start")
    names = {
        "solo": solo["id"],
        "chart": solo["chart"]["id"],
        "racing": racing["id"],
        "code": code,
        "own": True,
        "cup": owner.post("tournaments", name="Cup", format="rush")["code"],
        "club": owner.post("clubs", name="Year 7")["id"],
        "challenge": owner.post("challenges", attempt=solo["id"], puzzle_only=True)["code"],
    }
    for written, expected in MESSAGES:
        message = written | {key: names[written[key]] for key in WATCHED if key in written}
        for player, kind in zip(players, expected.split(), strict=True):
            with player.socket() as socket:
                answer = answer_to(socket, message)
            assert answer.get("code", answer["type"]) == kind, (written, answer)
    for onlooker, seq in ((spectator, 2), (rival, 3)):
        with onlooker.socket(race=code) as watching, owner.socket() as playing:
            race = watching.race_in("running")
            playing.play(racing, [UNDO], after=seq - 1)
            watching.next("progress", lambda news, seq=seq: news["seq"] == seq)
            watching.settle()
        assert "board" not in {message["type"] for message in watching.received}
        assert race["seed"] is None
        assert ('"puzzle": {' in json.dumps(race)) == (onlooker is rival)


@pytest.mark.parametrize("game", ["futoshiki", "compass", "chain"])
@pytest.mark.slow
def test_any_message_is_answered_and_the_socket_stays_open(sites, game):
    player = Client(sites[0])
    attempt = player.post("attempts", game=game, atlas=1)
    number = st.integers(-1, 4) | nasty.VALUES
    place = st.lists(number, min_size=2, max_size=2) | nasty.VALUES
    ops = st.sampled_from(
        ["set", "erase", "note", "paint", "step", "close", "undo", "redo", "restart"]
    )
    fields = dict.fromkeys(("row", "col", "digit", "region", "\0"), number)
    moves = st.fixed_dictionaries(
        {"op": ops | nasty.VALUES}, optional={**fields, "to": place, "cells": st.lists(place)}
    )
    envelopes = st.fixed_dictionaries(
        {"type": st.sampled_from(["move", "watch"]) | nasty.VALUES},
        optional=dict.fromkeys(("attempt", "seq", "move"), nasty.VALUES),
    )
    own_move = {"type": st.just("move"), "attempt": st.just(attempt["id"]), "move": moves}
    watches = st.builds(
        lambda kind, prefix, text: {"type": "watch", kind: prefix + text},
        st.sampled_from(WATCHED),
        st.sampled_from(["", "atlas-", "ratings-"]),
        st.sampled_from(nasty.TEXTS),
    )
    messages = st.fixed_dictionaries(own_move, optional={"seq": number}) | envelopes | watches

    with player.socket() as socket:

        @settings(max_examples=40 * nasty.DEPTH)
        @given(messages | nasty.VALUES)
        def check(message):
            if isinstance(message, dict):
                acks = [one["seq"] for one in socket.received if one["type"] == "ack"]
                message = {"seq": max(acks, default=0) + 1} | message
            answer = answer_to(socket, message)
            socket.received.append(answer)
            assert answer["type"] == "ack" or answer["code"] != "unavailable", answer
            if answer.get("code") in ("gap", "conflict"):
                socket.next("attempt")

        check()
        socket.settle()


def test_a_message_may_be_nested_only_so_deep(site):
    with Client(site).socket() as socket:
        deep = json.loads("[" * table.DEEPEST_JSON + "]" * table.DEEPEST_JSON)
        assert answer_to(socket, {"type": "ping", "extra": deep[0]})["type"] == "pong"
        assert "nested" in answer_to(socket, {"type": "ping", "extra": deep})["message"]


def test_wrong_race_codes_are_counted_across_sockets_processes_and_http(cluster):
    sites = cluster.sites
    host, guesser, address = Client(sites[0]), Client(sites[0]), from_new_address()
    code = host.post("races", game="futoshiki", size=4)["code"]
    half, own = table.UNKNOWN_RACES.per_address // 2, 1  # A newcomer keeps one wrong code.
    for site, kind, tries in zip(sites, ("race", "screen"), (half, half + own), strict=True):
        with socket_to(site, **guesser.headers | address) as connection:
            for _ in range(tries):
                guess = {"type": "watch", kind: "BCDFGH"}
                assert answer_to(Socket(connection), guess)["code"] == "not_found"
    assert guesser.request("GET", f"races/{code}", headers=address).status_code == 429
    assert guesser.request("GET", f"races/{code}").status_code == 200
    for player, expected in ((guesser, "limit"), (host, "race")):
        with socket_to(sites[1], **player.headers | address) as connection:
            answer = answer_to(Socket(connection), {"type": "watch", "race": code})
        assert answer.get("code", answer["type"]) == expected
