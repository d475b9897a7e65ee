"""A level follows its player, and leaves alone the programs that do not ask for it."""

import pytest

from tests.support.client import solving_moves

QUICK, STEADY, SLOW = 0.8, 1.5, 5


def kind_of(thing):
    chart = thing.get("chart") or thing
    return chart["size"], chart["difficulty"]


def finish(player, attempt, pace):
    player.finish(attempt, after_s=round(attempt["chart"]["typical_ms"] * pace / 1000))
    return player.get(f"panels/next/{attempt['id']}")


def test_a_newcomer_starts_small_and_moves_up_only_by_taking_the_offer(ada, clock):
    first = ada.open(level=True)
    assert kind_of(first) == (4, "easy")
    assert ada.get(f"panels/next/{first['id']}")["offer"] is None
    ways = finish(ada, first, STEADY)
    assert ways["offer"] is None
    for _ in range(2):
        ways = finish(ada, ada.open(**ways["next"]), QUICK)
    assert (ways["offer"]["label"], ways["offer"]["up"]) == ("Move up to 5×5", True)
    assert kind_of(ada.open(level=True)) == (4, "easy")
    clock.advance(1)
    assert kind_of(ada.open(**ways["offer"]["request"])) == (5, "easy")
    assert kind_of(ada.open(level=True)) == (5, "easy")
    assert kind_of(ada.open(game="sign-in", level=True)) == (4, "easy")


def test_five_steady_finishes_earn_the_offer_too(ada):
    offers = [finish(ada, ada.open(level=True), STEADY)["offer"] for _ in range(5)]
    assert offers[:4] == [None] * 4
    assert offers[4]["reason"] == "You have the hang of these."


def test_two_struggles_in_a_row_bring_the_offer_of_less(ada):
    ways = finish(ada, ada.open(level=True, size=4, difficulty="medium"), SLOW)
    assert ways["offer"] is None
    offer = finish(ada, ada.open(**ways["next"]), SLOW)["offer"]
    assert (offer["label"], offer["up"]) == ("Try Easy", False)


def test_quick_finishes_elsewhere_raise_the_level_by_themselves(ada):
    levels = []
    for seed in (1, 2):
        finish(ada, ada.open(size=4, difficulty="easy", seed=seed), QUICK)
        levels.append(kind_of(ada.post("races", game="futoshiki", level=True)))
    assert levels == [(4, "easy"), (5, "easy")]


def test_a_daily_leads_to_the_players_own_level(ada):
    ways = ada.get(f"panels/next/{ada.open(daily=True)['id']}")
    assert ways["next"] == {"game": "futoshiki", "goal": "solve", "level": True}


def test_the_atlas_goes_on_to_the_next_unfinished_and_round(ada):
    finish(ada, ada.open(atlas=1), STEADY)
    assert ada.get(f"panels/next/{ada.open(atlas=96)['id']}")["next"]["atlas"] == 2


def test_a_race_is_at_the_level_only_if_it_is_asked_to_be(ada):
    assert kind_of(ada.post("races", game="compass", level=True)) == (4, "easy")
    assert kind_of(ada.post("races", game="compass", level=True, size=6)) == (6, "easy")
    assert kind_of(ada.post("races", game="compass")) == (5, None)
    assert kind_of(ada.post("computer-races", game="futoshiki", level=True)) == (4, "easy")
    assert kind_of(ada.post("computer-races", game="futoshiki")) == (5, "medium")


@pytest.mark.parametrize(("asks", "grade"), [(True, "easy"), (False, "medium")])
def test_a_quick_match_suits_the_newer_racer_if_both_ask(ada, ben, asks, grade):
    ben.open(level=True, size=4, difficulty="hard")
    ada.post("quick-match", game="futoshiki", size=4, level=asks)
    code = ben.post("quick-match", game="futoshiki", size=4, level=True)["race"]
    assert kind_of(ben.get(f"races/{code}")) == (4, grade)


def test_a_level_cannot_go_with_a_seed(ada):
    assert ada.refusal("attempts", game="futoshiki", level=True, seed=1) == (422, "bad_input")


def test_a_puzzle_that_was_never_touched_gives_way_to_the_next(ada, clock):
    begun = ada.open(level=True)
    ada.play(begun, solving_moves(begun)[:1])
    ada.open(level=True)
    clock.advance(1)
    latest = ada.open(level=True)
    assert [each["id"] for each in ada.get("attempts")["attempts"]] == [latest["id"], begun["id"]]
