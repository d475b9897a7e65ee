"""A challenge is answered by the receiver's first finish, whenever that was."""

import pytest

from tests.support.embedded import embedded

pytestmark = pytest.mark.django_db

LOGIN = {"username": "ben", "password": "seven blue kettles"}
QUICKER = {"difference": 0, "outcome": "tied", "winner": "you", "time_difference_ms": -15_000}


@pytest.fixture
def ben(new_player):
    return new_player("Ben", by_cookie=True)


@pytest.fixture
def code(ada):
    """Ada did the daily in a minute."""
    ada.finish(attempt := ada.open(daily=True), 60)
    return ada.post("challenges", attempt=attempt["id"])["code"]


def replies(sender, code):
    listed = sender.get(f"challenges/{code}")["replies"]
    return [(reply["player"]["name"], reply["comparison"]) for reply in listed]


def test_a_friend_who_has_done_the_daily_is_compared_at_once_and_may_reply(ada, ben, code):
    ben.finish(first := ben.open(daily=True), 45)
    versus = embedded(ben.http.get(f"/c/{code}").text, "versus")
    assert (versus["own"]["time"], versus["target"]["time"]) == ("0:45.0", "1:00.0")
    assert versus["own"]["gap"] == "15.0\N{NO-BREAK SPACE}s"
    assert replies(ada, code) == []
    for _ in range(2):
        ben.post(f"challenges/{code}/reply")
    assert replies(ada, code) == [("Ben", QUICKER)]
    assert ben.get(f"attempts/{first['id']}/comparison")["comparison"] == QUICKER
    assert ben.get("attempts") == {"attempts": []}


def test_a_practice_run_is_never_compared_in_place_of_the_first_finish(ada, ben, code):
    ben.finish(first := ben.open(daily=True), 45)
    again = ben.post("attempts", challenge=code)
    assert ben.finish(again, 10)["practice_reason"] == "seen"
    compared = ben.get(f"attempts/{again['id']}/comparison")
    assert (compared["finish"]["attempt"], compared["comparison"]) == (first["id"], QUICKER)
    assert replies(ada, code) == [("Ben", QUICKER)]
    shown = ben.get(f"panels/result/{again['id']}")
    assert (shown["time"], shown["challenge"]["own"]["time"]) == ("0:10.0", "0:45.0")
    assert shown["by_earlier_finish"]


def test_only_someone_else_with_a_ranked_finish_can_reply_without_playing(ada, ben, code):
    assert ada.refusal(f"challenges/{code}/reply")[0] == 409
    attempt = ben.open(daily=True)
    ben.post(f"attempts/{attempt['id']}/hint")
    ben.finish(attempt)
    assert ben.refusal(f"challenges/{code}/reply") == (409, "unfinished")
    assert embedded(ben.http.get(f"/c/{code}").text, "versus") is None


def test_a_portable_link_is_compared_with_an_earlier_finish_too(ben):
    ben.finish(ben.open(seed=123))
    page = ben.http.get("/challenge?game=futoshiki&seed=123&size=5&score=978").text
    own = embedded(page, "versus")["own"]
    assert (own["difference"], own["outcome"], own["gap"]) == (2, "better", None)


def test_a_ghost_and_a_challenger_have_their_times_written_alike(ada, ben, cy, code):
    cy.finish(ghost := cy.open(daily=True), 60.04)
    ben.finish(attempt := ben.post("attempts", challenge=code, ghost=ghost["id"]), 45.55)
    shown = ben.get(f"panels/result/{attempt['id']}")
    times = [shown["time"], shown["challenge"]["target"]["time"], shown["ghost"]["ghost"]["time"]]
    assert times == ["0:45.550", "1:00.000", "1:00.040"]
    gaps = [shown["challenge"]["own"]["gap"], shown["ghost"]["gap"]]
    assert [gap.split()[0] for gap in gaps] == ["14.450", "14.490"]
    sent = ada.get(f"challenges/{code}")["attempt"]
    assert shown["replay_url"] == f"/replay/{attempt['id']}?with={ghost['id']},{sent}"


def test_after_a_merge_a_superseded_finish_is_neither_ranked_nor_verified_nor_a_reply(
    ben, cy, new_player
):
    ben.post("account", **LOGIN)
    ben.finish(first := ben.open(seed=1), 90)
    own = ben.post("challenges", attempt=first["id"])["code"]
    guest = new_player("Guest", by_cookie=True)
    guest.finish(second := guest.post("attempts", challenge=own), 20)
    onward = guest.post("challenges", attempt=second["id"])["code"]
    cy.finish(reply := cy.post("attempts", challenge=onward))
    guest.post("session", **LOGIN)
    guest.post("account/merge")

    assert not ben.read(second)["result"]["ranked"]
    assert (replies(ben, own), ben.get("challenges")["received"]) == ([], [])
    assert ben.get(f"attempts/{second['id']}/comparison")["target"] is None
    assert cy.get(f"challenges/{onward}")["score"] is None
    assert cy.get(f"attempts/{reply['id']}/comparison")["target"] is None
    assert "verified" not in ben.http.get(f"/c/{onward}").text


def test_no_page_promises_a_fresh_clock_on_a_puzzle_already_met(ada, ben, code):
    finish = ada.get(f"challenges/{code}")["attempt"]

    def promise():
        says_fresh = "The clock starts when" in ben.http.get(f"/c/{code}").text
        return ben.get(f"attempts/{finish}/outlook")["start"], says_fresh

    assert promise() == ("fresh", True)
    attempt = ben.open(daily=True)
    assert promise() == ("resumed", False)
    ben.finish(attempt)
    assert promise() == ("practice", False)
