"""Computer rivals as real sockets see them, on the real clock."""

import pytest

from tests.support.client import Client

pytestmark = pytest.mark.slow


def told_of(socket, kind, player):
    return [each for each in socket.received if each["type"] == kind and each["player"] == player]


def test_a_finisher_is_sent_a_pacer_s_board_as_it_moves_and_one_still_solving_is_not(site):
    ada, ben = Client(site), Client(site, "Ben")
    code = ada.post("races", game="futoshiki", size=5)["code"]
    ben.post(f"races/{code}/join")
    pacer = ada.post(f"races/{code}/pacers", level=5)["players"][-1]["id"]
    with ada.socket(race=code) as to_ada, ben.socket(race=code) as to_ben:
        ada.post(f"races/{code}/start")
        to_ada.finish(to_ada.race_in("running")["my_attempt"])
        first = to_ada.next("board", lambda told: told["player"] == pacer)
        later = to_ada.next(
            "board", lambda told: told["player"] == pacer and told["board"] != first["board"]
        )
        seen = to_ben.next(
            "progress", lambda told: told["player"] == pacer and told["seq"] == later["seq"]
        )
        to_ben.settle()
        assert told_of(to_ben, "board", pacer) == []
    assert "".join("1" if digit else "0" for row in later["board"] for digit in row) == seen["mask"]


def test_a_race_against_the_computer_is_the_same_through_two_servers(cluster):
    ada, watcher = Client(cluster.sites[0]), Client(cluster.sites[1], "Ben")
    race = ada.post("computer-races", game="futoshiki", size=4)
    code, pacers = race["code"], [racer["id"] for racer in race["players"][1:]]
    with ada.socket(race=code) as near, watcher.socket(race=code) as far:
        attempt = near.race_in("running")["my_attempt"]
        for socket in (near, far):
            socket.next("progress", lambda told: told["player"] in pacers and told["seq"] >= 2)
        near.finish(attempt)
        end, same_end = (socket.race_in("finished") for socket in (near, far))
        assert not [each for each in far.received if each["type"] == "board"]
    places = [[(each["id"], each["rank"]) for each in one["players"]] for one in (end, same_end)]
    assert places[0] == places[1]
    for pacer in end["players"][1:]:
        moves = ada.get(f"attempts/{pacer['attempt']}/replay")["moves"]
        assert [move["seq"] for move in moves] == list(range(1, len(moves) + 1))
        assert moves[-1]["at_ms"] == pacer["result"]["time_ms"]
        for told in (
            *told_of(near, "progress", pacer["id"]),
            *told_of(far, "progress", pacer["id"]),
        ):
            assert told["seq"] == 0 or told["filled"] == moves[told["seq"] - 1]["filled"]
