import pytest

from samegrid.domain.ratings.models import Rating

pytestmark = pytest.mark.django_db


def ask(player, **wanted):
    return player.post("quick-match", **{"game": "futoshiki", **wanted})


def test_two_who_want_the_same_game_get_one_started_race(ada, ben, cy):
    assert ask(ada)["race"] is ask(cy, size=6)["race"] is None
    code = ask(ben)["race"]
    assert ask(ada)["race"] == code
    race = ada.get(f"races/{code}")
    assert (race["state"], race["rated"]) == ("countdown", True)
    assert [racer["name"] for racer in race["players"]] == ["Ada", "Ben"]


def test_one_who_stopped_asking_or_cancelled_is_not_paired(ada, ben, cy, clock):
    ask(ada)
    clock.advance(5)
    assert ask(ben)["race"] is None
    ben.delete("quick-match")
    assert ask(cy)["race"] is None


def test_near_ratings_are_paired_first_and_far_ones_after_a_wait(ada, ben, cy, new_player, clock):
    for player, rating in ((ada, 1500), (cy, 1480)):
        Rating.objects.create(player_id=player.id, game="futoshiki", rating=rating)
    assert ask(ada)["race"] is ask(ben)["race"] is None
    assert ask(cy)["race"] == ask(ada)["race"] is not None
    ada.delete("quick-match")
    waited = 0
    while ask(ada)["race"] is None and ask(ben)["race"] is None:
        clock.advance(1)
        waited += 1
    assert waited == 8


def test_after_15_s_alone_the_ghost_of_an_unseen_finish_is_offered(ada, ben, clock):
    ben.finish(ben.open(daily=True))
    ben.finish(ben.open(seed=2))
    ada.open(seed=2)
    ben.finish(fresh := ben.open(seed=1))
    offers = []
    for _ in range(6):
        offers.append(ask(ada)["ghost"])
        clock.advance(3)
    assert offers[:5] == [None] * 5
    assert offers[5] == {
        "attempt": fresh["id"],
        "player": ben.get("me"),
        "time_ms": 60_000,
    }
