"""What a result says first."""

from itertools import count

import pytest

from samegrid.domain.play.models import Attempt, FirstFinish
from tests.platform.domain.challenges.test_challenges import finish_wasting

pytestmark = pytest.mark.django_db


def headline(player, attempt):
    return player.get(f"panels/result/{attempt['id']}")["headline"]


def words(player, attempt):
    shown = headline(player, attempt)
    return tuple(" ".join(shown[part]["text"].split()) for part in ("title", "detail"))


@pytest.fixture
def solve(ada):
    seeds = count(1)

    def solve(after_s, wasted=1, **kind):
        attempt = ada.open(**{"size": 4, "difficulty": "easy", "seed": next(seeds), **kind})
        finish_wasting(ada, attempt, wasted, after_s)
        return attempt

    return solve


def test_a_personal_best_is_of_one_size_and_grade_and_says_by_how_much(ada, solve):
    first = solve(900)
    for other_kind in ({"size": 5}, {"difficulty": "medium"}):
        assert words(ada, solve(400, **other_kind))[0] == "Solved"
    best = solve(450, wasted=0)
    assert words(ada, best) == (
        "Personal best by 7:30.0",
        "Your best on Futoshiki 4×4 · Easy was 15:00.0.",
    )
    assert [each["text"] for each in headline(ada, best)["also"]] == ["A perfect score"]
    assert words(ada, solve(462.5)) == ("Solved", "12.5 s off your best on Futoshiki 4×4 · Easy.")
    perfect = solve(450, wasted=0)
    most = ada.read(perfect)["result"]["score"]
    detail = f"Nobody can score more than {most} on this puzzle."
    assert words(ada, perfect) == ("A perfect score", detail)
    assert words(ada, first) == ("Solved", "Your first time on Futoshiki 4×4 · Easy.")


def test_a_run_of_quick_solves_is_a_streak_until_a_slow_one(ada, solve):
    titles = [words(ada, solve(after_s))[0] for after_s in (5, 6, 7, 900, 8)]
    assert titles == ["Solved", "Solved", "3 quick solves in a row", "Solved", "Solved"]


@pytest.mark.parametrize("doubt", ["held", "pending"])
def test_a_finish_in_doubt_earns_no_praise_and_sets_no_best(ada, ben, solve, doubt):
    solve(900)
    ben.finish(sent := ben.open(size=4, difficulty="easy", seed=99))
    code = ben.post("challenges", attempt=sent["id"])["code"]
    ada.finish(quick := ada.post("attempts", challenge=code, ghost=sent["id"]), 10)
    also = [each["text"].split()[1] for each in headline(ada, quick)["also"]]
    assert also == ["best", "perfect"]
    Attempt.objects.filter(id=quick["id"]).update(**{doubt: True})
    FirstFinish.objects.filter(attempt=quick["id"]).update(held=True)

    shown = ada.get(f"panels/result/{quick['id']}")
    assert words(ada, quick) == ("Solved", "")
    assert (shown["headline"]["celebrates"], shown["headline"]["also"]) == (False, [])
    assert shown["challenge"]["own"]["verdict"] is None
    assert words(ada, solve(600))[0] == "Personal best by 5:00.0"


def test_practice_is_neither_a_best_nor_perfect(ada, solve):
    first = solve(900)
    ada.finish(again := ada.post("attempts", chart=first["chart"]["id"]), 10)
    assert words(ada, again) == ("Solved", "")


def test_a_ghost_is_beaten_in_practice_too_but_with_no_celebration(ada, ben):
    ben.finish(ghost := ben.open(size=4, seed=1), 60)
    for after_s, margin, celebrates in ((50, "10.0 s", True), (20, "40.0 s", False)):
        ada.finish(attempt := ada.post("attempts", ghost=ghost["id"]), after_s)
        assert words(ada, attempt)[0] == f"You won by {margin}"
        assert headline(ada, attempt)["celebrates"] == celebrates


def test_a_second_day_of_dailies_is_a_streak(ada, clock):
    for after_s in (900, 1000):
        clock.advance(86_400)
        ada.finish(daily := ada.open(daily=True), after_s)
    assert words(ada, daily)[0] == "2-day streak"
