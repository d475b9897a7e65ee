import json
from urllib.parse import parse_qs

import pytest

from samegrid.base.errors import BadInput
from samegrid.domain.challenges.portable import read_portable
from samegrid.domain.charts.models import Chart
from tests.support.client import solving_moves

pytestmark = pytest.mark.django_db

LINK = "game=futoshiki&seed=123&size=5&score=978"
NEW_LINK = "seed=123&size=5&score=978&game=futoshiki"


def finish_wasting(player, attempt, submissions, after_s=60):
    move = solving_moves(attempt)[0]
    if submissions:
        player.play(attempt, [move, {**move, "op": "erase"}] * submissions)
    return player.finish(attempt, after_s)


@pytest.fixture
def sent(ada):
    """Ada scored 978 in a minute."""
    attempt = ada.open(seed=123)
    finish_wasting(ada, attempt, 2)
    challenge = ada.post("challenges", attempt=attempt["id"])
    assert ada.post("challenges", attempt=attempt["id"]) == challenge
    return challenge


def test_a_link_shows_the_result_and_nothing_of_the_puzzle(ben, sent):
    shown = ben.get(f"challenges/{sent['code'].lower()}")
    assert (shown["player"]["name"], shown["score"], shown["time_ms"]) == ("Ada", 978, 60_000)
    assert not any(word in json.dumps(shown) for word in ("seed", "givens", "less"))
    assert sent["portable_url"] == f"http://testserver/challenge?{NEW_LINK}"


@pytest.mark.parametrize(
    ("wasted", "difference", "outcome"), [(0, 2, "better"), (2, 0, "tied"), (5, -3, "lower")]
)
def test_a_reply_is_compared_for_both_players(ada, ben, sent, wasted, difference, outcome):
    attempt = ben.post("attempts", challenge=sent["code"])
    path = f"attempts/{attempt['id']}/comparison"
    assert (ben.get(path)["target"]["score"], ben.get(path)["comparison"]) == (978, None)
    finish_wasting(ben, attempt, wasted, after_s=45)
    expected = {
        "difference": difference,
        "outcome": outcome,
        "winner": "you",
        "time_difference_ms": -15_000,
    }
    assert ben.get(path)["comparison"] == expected
    assert ada.get("challenges")["sent"][0]["replies"][0]["comparison"] == expected
    assert [entry["code"] for entry in ben.get("challenges")["received"]] == [sent["code"]]
    assert ben.post("challenges", attempt=attempt["id"])["score"] == 978 + difference


def test_only_the_sender_sees_other_peoples_replies(ada, ben, cy, sent):
    for player in (ada, ben, cy):
        player.post("attempts", challenge=sent["code"])

    def repliers(viewer):
        return [r["player"]["name"] for r in viewer.get(f"challenges/{sent['code']}")["replies"]]

    assert (repliers(ada), repliers(ben)) == (["Ben", "Cy"], ["Ben"])


def test_an_assisted_reply_is_not_compared_and_shares_only_its_puzzle(ben, cy, sent):
    attempt = ben.post("attempts", challenge=sent["code"])
    assert ben.refusal("challenges", attempt=attempt["id"]) == (409, "unfinished")
    ben.post(f"attempts/{attempt['id']}/reveal")
    ben.finish(attempt)
    assert ben.get(f"attempts/{attempt['id']}/comparison")["comparison"] is None
    assert ben.refusal("challenges", attempt=attempt["id"]) == (409, "practice")
    shared = ben.post("challenges", attempt=attempt["id"], puzzle_only=True)
    assert shared["score"] is shared["time_ms"] is shared["portable_url"] is None
    assert cy.post("attempts", challenge=shared["code"])["chart"] == attempt["chart"]


def test_a_held_result_or_a_strangers_gets_no_verified_link(ada, ben):
    ada.finish(attempt := ada.open(), after_s=1)
    assert ada.refusal("challenges", attempt=attempt["id"]) == (409, "held")
    assert ben.refusal("challenges", attempt=attempt["id"])[0] == 404


def test_a_races_chart_cannot_be_opened_by_link_until_the_race_ends(ada, ben, cy, lobby, run):
    ada.finish(attempt := ada.get(run(lobby))["my_attempt"])
    challenge = ada.post("challenges", attempt=attempt["id"])
    assert challenge["portable_url"] is None
    assert cy.refusal("attempts", challenge=challenge["code"]) == (409, "racing")
    ben.post(f"{lobby}/resign")
    assert cy.post("attempts", challenge=challenge["code"])["ranked"]


def test_a_claimed_score_is_compared_without_times(ben):
    assert ben.refusal("attempts", game="futoshiki", seed=123, claimed_score=981)[0] == 422
    attempt = ben.open(seed=123, claimed_score=978)
    assert ben.finish(attempt)["ranked"]
    compared = ben.get(f"attempts/{attempt['id']}/comparison")
    assert not compared["target"]["verified"]
    assert compared["comparison"] == {
        "difference": 2,
        "outcome": "better",
        "winner": "you",
        "time_difference_ms": None,
    }


def test_a_portable_link_forgives_trackers_and_case_and_stores_nothing():
    link = read_portable(parse_qs(f"utm=1&utm=2&{LINK.replace('futoshiki', 'Futoshiki')}%20"))
    assert link.query == NEW_LINK
    assert not Chart.objects.exists()


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (LINK.replace("978", "97.5"), 'score must be a whole number, not "97.5"'),
        (LINK.replace("978", "981"), "score 981 is not possible: the best on this puzzle is 980"),
        (LINK.replace("978", "-1"), "score -1 is not possible"),
        (LINK.replace("123", "1e3"), "puzzle number must be a whole number"),
        (LINK.replace("123", str(2**53)), "puzzle number must be a whole number from 0 to"),
        (LINK.replace("size=5", "size=9"), "sizes 4 to 7, not 9"),
        (LINK.replace("futoshiki", "sudoku"), 'no game "sudoku"'),
        (LINK.replace("&score=978", ""), "has no score"),
        (f"{LINK}&seed=123", "puzzle number more than once"),
        (f"{LINK}&goal=circuit", "goal is solve"),
        (f"{LINK}&v=9", "no generator version 9"),
    ],
)
def test_each_fault_in_a_portable_link_has_its_own_message(query, message):
    with pytest.raises(BadInput, match=message):
        read_portable(parse_qs(query))
