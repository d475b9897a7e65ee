import pytest
from django.db import transaction

from samegrid.domain.inbox import listeners
from samegrid.domain.inbox.announcements import items_made
from samegrid.domain.inbox.models import Item
from samegrid.domain.inbox.queries import stamps_of
from samegrid.services.cleanup.tasks import clean_up
from tests.platform.domain.tournaments.conftest import SMALL, conduct
from tests.support.friends import befriend, items


@pytest.fixture
def challenge(ada, ben):
    """The code of one that Ada, with a time of a minute, has sent to her friend Ben."""
    befriend(ada, ben)
    ada.finish(attempt := ada.open(size=4, seed=1))
    code = ada.post("challenges", attempt=attempt["id"])["code"]
    ada.post(f"challenges/{code}/send", player=ben.id)
    return code


def latest(player):
    return player.get("inbox")["items"][0]


def test_an_invitation_is_made_once_and_lapses_at_the_start(ada, cy, lobby, run, monkeypatch):
    monkeypatch.setattr(items_made, "announce", (announced := []).append)
    assert ada.refusal(f"{lobby}/invite", player=cy.id) == (403, "not_a_friend")
    befriend(ada, cy)
    for _ in range(2):
        race = ada.post(f"{lobby}/invite", player=cy.id)
    [item] = cy.get("inbox")["items"]
    assert (item["url"], item["from"]) == (race["url"], ada.get("me"))
    assert announced == [f"{item['id']} {item['id']}"]
    assert (item["waiting"], item["read"]) == (True, False)
    stamp = stamps_of([cy.id])
    run(lobby)
    assert (latest(cy)["waiting"], cy.get("inbox")["unread"]) == (False, 0)
    assert stamps_of([cy.id]) != stamp
    assert ada.refusal(f"{lobby}/invite", player=cy.id) == (409, "started")


@pytest.mark.parametrize("ending", ["joined", "host left", "an hour"])
def test_an_invitation_stops_waiting(ada, cy, clock, lobby, ending):
    befriend(ada, cy)
    ada.post(f"{lobby}/invite", player=cy.id)
    if ending == "an hour":
        clock.advance(3600)
    else:
        cy.post(f"{lobby}/join") if ending == "joined" else ada.post(f"{lobby}/leave")
    assert not latest(cy)["waiting"]


def test_an_answer_makes_one_item_however_often_it_is_heard(ada, ben, challenge):
    ada.post(f"challenges/{challenge}/send", player=ben.id)
    assert items(ben) == [("challenge", "Ada")]
    answer = ben.post("attempts", challenge=challenge)
    assert (latest(ben)["waiting"], items(ada)) == (True, [])
    ben.finish(answer, after_s=20)
    with transaction.atomic():
        listeners.tell_of_new_finish(answer["id"])
    ben.post(f"challenges/{challenge}/reply")
    ben.finish(ben.post("attempts", challenge=challenge))
    assert items(ada) == [("challenge_reply", "Ben")]
    assert not latest(ben)["waiting"]


def test_a_friend_who_was_slower_hears_of_it_and_nobody_else(ada, ben, cy, challenge):
    ben.finish(ben.open(size=4, seed=1), after_s=30)
    cy.finish(cy.open(size=4, seed=1), after_s=20)
    assert (items(ada), items(ben)) == ([("time_beaten", "Ben")], [("challenge", "Ada")])
    assert ada.http.get(latest(ada)["url"]).status_code == 200
    ben.post(f"challenges/{challenge}/reply")
    assert items(ada)[0] == ("challenge_reply", "Ben")


def test_a_held_or_a_practice_finish_beats_nobody(ada, ben, challenge):
    assert ben.finish(ben.open(size=4, seed=1), after_s=0.1)["held"]
    assert not ben.finish(ben.open(size=4, seed=1), after_s=20)["ranked"]
    assert items(ada) == []


def test_items_are_read_by_id_or_all_at_once_and_only_by_their_player(ada, ben, challenge):
    ada.post(f"races/{ada.post('races', game='futoshiki')['code']}/invite", player=ben.id)
    ids = [item["id"] for item in ben.get("inbox")["items"]]
    ada.post("inbox/read", ids=ids)
    assert ben.post("inbox/read", ids=[])["unread"] == 2
    inbox = ben.post("inbox/read", ids=[ids[1], "x", "9" * 30])
    assert ([item["read"] for item in inbox["items"]], inbox["unread"]) == ([False, True], 1)
    assert ben.post("inbox/read")["unread"] == 0


def test_a_block_hides_what_was_sent_before_it(ada, ben, challenge):
    ben.post("blocks", player=ada.id)
    assert ben.get("inbox") == {"items": [], "unread": 0}


def test_those_who_joined_a_tournament_hear_once_of_its_start(ada, ben, cy, clock):
    cup = {"name": "Cup", "format": "rounds", "rounds": [SMALL], "starts_at": clock.ms + 600_000}
    code = ada.post("tournaments", **cup)["code"]
    ben.post(f"tournaments/{code}/join")
    clock.advance(400)
    conduct()
    with transaction.atomic():
        listeners.tell_of_tournament(code)
    assert (items(ben), items(cy)) == ([("tournament_start", None)], [])
    assert latest(ben)["url"].endswith(f"/t/{code}")


def test_items_are_cleaned_up_after_90_days(clock, challenge):
    for days, left in ((89, 1), (2, 0)):
        clock.advance(days * 86_400)
        clean_up()
        assert Item.objects.count() == left
