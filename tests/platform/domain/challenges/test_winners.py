"""Who wins a challenge, what it adds to a tally, and the challenge back."""

import random

import pytest

from samegrid.domain.challenges.tallies import Tally, tallies_of
from samegrid.domain.challenges.winning import Mark, Target, margin_of, winner_of
from samegrid.services.cards.drawing.press import Press
from samegrid.services.cards.drawing.results import reply_layout
from samegrid.services.cards.queries import challenge_card
from tests.platform.domain.challenges.test_challenges import finish_wasting


@pytest.mark.parametrize(
    ("own", "by", "winner", "margin"),
    [
        ((979, 0, 12_000), "time", "you", "1:13.0"),
        ((990, 0, 85_040), "time", "sender", "0.040 s"),
        ((970, 0, 85_000), "time", "tie", None),
        ((979, 0, 12_000), "score", "sender", "1 point"),
        ((980, 0, 99_000), "score", "you", "2 undos"),
        ((980, 2, 80_000), "score", "you", "5.0 s"),
        ((980, 0, 12_000), "score_alone", "tie", None),
        ((983, 9, 99_000), "score_alone", "you", "3 points"),
    ],
)
def test_the_margin_is_in_whatever_decided_it(own, by, winner, margin):
    pair = Mark(*own), Target(980, 2, 85_000, by)
    assert (winner_of(*pair), margin_of(*pair)) == (winner, margin)


def test_changing_sides_changes_the_winner_and_keeps_the_margin():
    rng = random.Random(1)
    for _ in range(500):
        by = rng.choice(["time", "score", "score_alone"])
        one, other = (Mark(*(rng.randint(1, 3) for _ in Mark._fields)) for _ in range(2))
        there, back = (one, Target(*other, by)), (other, Target(*one, by))
        assert {winner_of(*there), winner_of(*back)} in ({"you", "sender"}, {"tie"})
        assert margin_of(*there) == margin_of(*back)


def send(sender, after_s=85, seed=1, **more):
    sender.finish(attempt := sender.open(size=4, seed=seed), after_s)
    return sender.post("challenges", attempt=attempt["id"], **more)


def answer(player, sent, after_s, wasted=0):
    finish_wasting(
        player, attempt := player.post("attempts", challenge=sent["code"]), wasted, after_s
    )
    return attempt


@pytest.mark.parametrize(
    ("asked", "winner", "title", "card"),
    [
        ({}, "you", "You beat {name} by 1:13.0", "Ben wins by 1:13.0"),
        ({"by": "score"}, "sender", "{name} wins by 1 point", "Ada wins by 1 point"),
    ],
)
def test_it_is_for_time_unless_its_sender_picks_score(ada, ben, asked, winner, title, card):
    attempt = answer(ben, send(ada, **asked), 12, wasted=1)
    comparison = ben.get(f"attempts/{attempt['id']}/comparison")["comparison"]
    assert (comparison["winner"], comparison["outcome"]) == (winner, "lower")
    headline = ben.get(f"panels/result/{attempt['id']}")["headline"]
    assert headline["title"]["text"].split() == title.split()
    assert headline["detail"]["text"].startswith("Your score is lower")
    assert (headline["celebrates"], headline["main"]["label"]) == (
        winner == "you",
        "Challenge back",
    )
    reply = challenge_card(ben.post("challenges", attempt=attempt["id"])["code"])
    drawn = reply_layout(Press(system_fonts=False), reply)
    assert f">{card}<" in drawn


def test_each_measure_has_its_own_link_and_an_unknown_one_is_refused(ada):
    for_time = send(ada)
    again = {"attempt": for_time["attempt"]}
    for_score = ada.post("challenges", **again, by="score")
    assert for_score["code"] != for_time["code"]
    assert ada.post("challenges", **again, by="score") == for_score
    assert ada.get(f"challenges/{for_time['code']}")["by"] == "time"
    assert ada.refusal("challenges", **again, by="score_alone")[0] == 422


def test_a_challenge_back_is_a_new_puzzle_of_the_same_kind_for_the_sender(ada, ben):
    sent = send(ada)
    assert ben.refusal("attempts", challenge_back=sent["code"])[0] == 409
    chart = answer(ben, sent, 30)["chart"]
    back = ben.post("attempts", challenge_back=sent["code"])
    assert back["ranked"]
    same = [key for key in ("id", "size", "difficulty") if back["chart"][key] == chart[key]]
    assert same == ["size", "difficulty"]
    assert ben.get(f"attempts/{back['id']}/comparison")["back_to"]["id"] == ada.id
    ben.finish(back)
    headline = ben.get(f"panels/result/{back['id']}")["headline"]
    assert (headline["main"]["does"], headline["main_name"]) == ("share", "Ada")


def test_tallies_count_races_and_challenges_and_each_puzzle_once(
    ada, ben, cy, lobby, run, django_assert_num_queries
):
    sent = send(ada)
    reply = answer(ben, sent, 30)
    ada.post(f"challenges/{ben.post('challenges', attempt=reply['id'])['code']}/reply")
    answer(cy, sent, 85)
    answer(ada, send(ben, seed=2), 40)
    answer(cy, send(ada, seed=3), 0.1)  # Held.
    run(lobby)
    for racer in (ada, ben):
        racer.finish(raced := racer.get(lobby)["my_attempt"], 20)
    ada.post(f"challenges/{ben.post('challenges', attempt=raced['id'])['code']}/reply")

    with django_assert_num_queries(3):
        assert tallies_of(ada.id) == {ben.id: Tally(2, 0, 1), cy.id: Tally(0, 1, 0)}
    assert tallies_of(ben.id, [ada.id, cy.id]) == {ada.id: Tally(1, 0, 2)}
    assert tallies_of(ada.id, [cy.id]) == {cy.id: Tally(0, 1, 0)}
    listed = ada.get(f"players/{ada.id}")["head_to_head"]
    assert [(row["player"]["id"], row["won"]) for row in listed] == [(ben.id, 2), (cy.id, 0)]
