"""Moves and their errors, over real sockets, on both databases."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samegrid.domain.play.models import MAX_MOVES
from samegrid.web.socket.rates import MOVES
from tests.support.client import Client, solving_moves
from tests.support.site import Site
from tests.support.strategies import ANY_JSON

UNDO = {"op": "undo"}


@pytest.fixture
def player(sites):
    return Client(sites[0])


@pytest.fixture
def attempt(player):
    return player.post("attempts", game="futoshiki", size=5, seed=123)


@pytest.fixture
def socket(player):
    with player.socket() as socket:
        yield socket


def stored(player, attempt):
    return player.get(f"attempts/{attempt['id']}")


def test_a_typed_seed_is_played_to_a_stored_result(player, attempt, socket):
    moves = solving_moves(attempt)
    result = socket.finish(attempt)
    assert [ack["seq"] for ack in socket.received] == list(range(1, 21))
    assert [ack["result"] for ack in socket.received[:-1]] == [None] * 19
    assert (result["ranked"], result["score"], result["undone"]) == (True, 980, 0)
    after = stored(player, attempt)
    assert (after["moves"], after["result"], after["chart"]["seed"]) == (moves, result, 123)
    assert after["elapsed_ms"] == result["time_ms"]


def test_a_resent_move_is_acknowledged_again_and_stored_once(player, attempt, socket):
    first = solving_moves(attempt)[0]
    ack = socket.play(attempt, [first])
    assert socket.play(attempt, [{**first, "colour": "ignored"}]) == ack
    assert stored(player, attempt)["moves"] == [first]


def test_a_resent_finishing_move_brings_the_same_result(attempt, socket):
    result = socket.finish(attempt)
    assert socket.finish(attempt) == result


def test_a_conflict_spoils_later_moves_until_the_attempt_is_watched(player, attempt, socket):
    first, second, third, *_ = solving_moves(attempt)
    with player.socket() as other_tab:
        other_tab.play(attempt, [first])
    socket.move(attempt, 1, second)
    socket.move(attempt, 2, third)
    assert socket.next("error", lambda error: error["seq"] == 2)["code"] == "conflict"
    assert [message.get("code") for message in socket.received] == ["conflict", None, "conflict"]
    assert socket.next("attempt")["attempt"]["moves"] == [first]
    socket.move(attempt, 2, UNDO)
    assert socket.next("error", lambda error: error["seq"] == 2)["code"] == "conflict"
    socket.send(type="watch", attempt=attempt["id"])
    socket.play(attempt, [second], after=1)
    assert stored(player, attempt)["moves"] == [first, second]


def test_a_gap_brings_a_fresh_attempt(attempt, socket):
    socket.move(attempt, 10**30, UNDO)
    assert socket.next("attempt")["attempt"]["seq"] == 0
    assert (socket.received[0]["code"], socket.received[0]["seq"]) == ("gap", 10**30)


def test_an_illegal_move_does_not_use_up_its_number(attempt, socket):
    row, col, _ = attempt["chart"]["puzzle"]["givens"][0]
    legal = solving_moves(attempt)[0]
    for change in ({"row": row, "col": col}, {"digit": 6}, {"digit": 0}, {"row": -1}):
        socket.move(attempt, 1, legal | change)
        error = socket.next("error")
        assert (error["code"], error["attempt"], error["seq"]) == ("illegal", attempt["id"], 1)
    assert socket.play(attempt, [legal])["seq"] == 1


def test_moves_that_change_nothing_are_stored_but_are_no_undo_steps(player, attempt, socket):
    move = solving_moves(attempt)[0]
    socket.play(attempt, [UNDO, move, move, move | {"op": "note"}, UNDO])
    after = stored(player, attempt)
    assert (after["seq"], after["board"], after["undone"]) == (5, attempt["board"], 1)


def test_a_move_sent_right_behind_the_finishing_one_is_refused(attempt, socket):
    for seq, move in enumerate([*solving_moves(attempt), UNDO], start=1):
        socket.move(attempt, seq, move)
    error = socket.next("error")
    assert (error["code"], error["seq"]) == ("finished", 21)


def test_another_players_attempt_is_as_unknown_as_a_made_up_one(sites, player, attempt):
    with Client(sites[1]).socket() as stranger:
        for attempt_id in (attempt["id"], "0" * 20, "\0", "", "\ud800"):
            stranger.move({"id": attempt_id}, 1, UNDO)
            stranger.send(type="watch", attempt=attempt_id)
            assert [stranger.next("error")["code"] for _ in range(2)] == ["not_found"] * 2
    assert stored(player, attempt)["seq"] == 0


def test_malformed_messages_leave_the_socket_open(attempt, socket):
    move = {"type": "move", "attempt": attempt["id"], "seq": 1, "move": UNDO}
    shapes = [[], 7, None, {}, {"type": []}, {"type": "dance"}, {"type": "watch"}]
    shapes += [{"type": "watch", "race": 5}, {"type": "watch", "race": "A", "attempt": "b"}]
    shapes += [move | {"seq": seq} for seq in (0, -1, "1", 1.5, True, None)]
    shapes += [move | {"attempt": 5}, move | {"move": "undo"}, move | {"move": {"op": "paint"}}]
    shapes += [move | {"move": {"op": "set", "row": 0, "col": "0", "digit": 1}}]
    frames = [*map(json.dumps, shapes), "", "{", "[" * 60_000, "9" * 5000, " " * 70_000, b"\xff"]
    for frame in frames:
        socket.connection.send(frame)
        assert socket.next("error")["code"] == "bad_message", frame
    assert socket.play(attempt, [UNDO])["seq"] == 1


OPS = st.sampled_from(["set", "note", "erase", "undo", "paint", "step", "close"])


def test_any_move_at_all_is_answered(attempt, socket):
    fields = dict.fromkeys(("row", "col", "digit"), st.integers(-1, 6) | ANY_JSON)

    @settings(max_examples=100)
    @given(st.fixed_dictionaries({"op": OPS | ANY_JSON}, optional=fields))
    def check(move):
        seq = 1 + sum(message["type"] == "ack" for message in socket.received)
        socket.move(attempt, seq, move)
        socket.received.append(answer := json.loads(socket.connection.recv(30)))
        assert answer["seq"] == seq
        assert answer["type"] == "ack" or answer["code"] in ("bad_message", "illegal")

    check()


def test_a_flood_is_limited_but_the_promised_burst_passes(attempt, socket):
    for seq in range(1, 10 * MOVES.burst):
        socket.move(attempt, seq, UNDO)
    assert socket.next("error", lambda error: error["code"] == "limit")["seq"] > 200
    socket.next("ack", lambda ack: ack["seq"] == 200)


@pytest.mark.slow
def test_an_attempt_takes_ten_thousand_moves_and_no_more(tmp_path):
    with Site(tmp_path, SAMEGRID_RATE_LIMITS="off") as site:
        player = Client(site)
        attempt = player.post("attempts", game="futoshiki")
        with player.socket() as socket:
            socket.play(attempt, [solving_moves(attempt)[0], UNDO] * (MAX_MOVES // 2))
            for seq in (MAX_MOVES + 1, MAX_MOVES + 2):
                socket.move(attempt, seq, UNDO)
                assert socket.next("error")["code"] == "limit"
        assert len(stored(player, attempt)["moves"]) == MAX_MOVES


def test_a_second_device_is_told_of_moves_but_the_mover_is_not(sites, player, attempt):
    moves = solving_moves(attempt)[:3]
    with player.socket(attempt=attempt["id"]) as mover:
        player.site = sites[1]
        with player.socket(attempt=attempt["id"]) as other:
            assert mover.next("attempt")["attempt"]["seq"] == 0
            assert other.next("attempt")["attempt"]["seq"] == 0
            mover.play(attempt, moves)
            other.next("attempt", lambda message: message["attempt"]["moves"] == moves)
            mover.settle()
            assert [m["type"] for m in mover.received] == ["attempt", "ack", "ack", "ack", "pong"]
            player.post(f"attempts/{attempt['id']}/reveal")
            assert mover.next("attempt")["attempt"]["practice_reason"] == "assisted"


def test_two_devices_racing_for_the_same_numbers_leave_one_log(sites, player, attempt, socket):
    moves = solving_moves(attempt)[:10]
    player.site = sites[1]
    with player.socket() as other:
        for seq in range(1, 11):
            socket.move(attempt, seq, moves[seq - 1])
            other.move(attempt, seq, moves[-seq])
        for device in (socket, other):
            device.send(type="watch", race="none")  # Answered only after the moves are.
            device.next("error", lambda error: error["code"] == "not_found")
    acks = [sum(m["type"] == "ack" for m in device.received) for device in (socket, other)]
    assert acks in ([10, 0], [0, 10])
    assert stored(player, attempt)["moves"] == (moves if acks[0] else moves[::-1])


@pytest.mark.slow
def test_a_burst_behind_an_illegal_move_is_answered_however_long_the_log(tmp_path):
    with Site(tmp_path, SAMEGRID_RATE_LIMITS="off") as site:
        player = Client(site)
        attempt = player.post("attempts", game="futoshiki")
        move = solving_moves(attempt)[0]
        with player.socket() as socket:
            socket.play(attempt, [move, UNDO] * 1000)
            for seq in range(2001, 2201):
                socket.move(attempt, seq, move | {"digit": 0})
            assert socket.next("error", lambda error: error["seq"] == 2200)["code"] == "gap"
            assert socket.next("attempt")["attempt"]["seq"] == 2000
            socket.settle()
