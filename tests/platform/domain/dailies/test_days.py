"""The week's rise, the way from one daily to the next, and the day as one result."""

import re
from datetime import date

import pytest

from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.hardness import hardness_on
from samegrid.domain.dailies.models import Daily
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.grades import GRADES
from samegrid_solvers.registry import engine_named
from tests.support.embedded import embedded

MONDAY = date(2027, 3, 1)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_neither_size_nor_grade_falls_from_monday_to_sunday(game):
    sizes, grades = zip(
        *(hardness_on(engine_named(game), day) for day in calendar.week_of(MONDAY)), strict=True
    )
    assert list(grades) == sorted(grades, key=GRADES.index)
    assert set(grades) == set(GRADES)
    assert list(sizes) == sorted(sizes)
    assert 5 <= sizes[0] < sizes[-1]


def test_a_daily_is_what_was_announced_and_its_attempt_has_its_number(ada, clock):
    clock.set("2027-03-06T09:00Z")
    announced = ada.get("dailies")["dailies"][0]
    attempt = ada.open(daily=True)
    for each in (announced, attempt["chart"]):
        assert (each["size"], each["difficulty"]) == (6, "hard")
    closes_at = clock.ms + 16 * 3_600_000
    assert attempt["daily"] == {"day": "2027-03-06", "number": 430, "closes_at": closes_at}
    assert ada.open(size=4, seed=1)["daily"] is None


def test_a_stored_daily_stays_as_it_is(ada, ben, clock):
    clock.set("2027-03-07T09:00Z")
    chart = ada.open(size=5, difficulty="medium", seed=1)["chart"]["id"]
    Daily.objects.create(game="futoshiki", day=date(2027, 3, 7), chart_id=chart)
    assert ben.open(daily=True)["chart"]["id"] == chart
    assert ben.get("dailies")["dailies"][0]["difficulty"] == "medium"


def test_a_lesson_comes_before_a_daily_only_in_a_game_never_solved(new_player):
    me = new_player("Me", by_cookie=True)
    me.finish(me.open(game="sign-in", size=4, seed=1))
    me.finish(attempt := me.open(daily=True))
    main = me.get(f"panels/result/{attempt['id']}")["headline"]["main"]
    assert main["request"] == {"game": "sign-in", "daily": True}
    me.open(game="chain", daily=True)
    dailies = me.get("panels/dailies")["dailies"]
    assert [daily["game"] for daily in dailies if daily["offers_lesson"]] == ["compass"]


def test_each_leads_to_the_next_and_all_end_in_one_result(new_player, clock):
    clock.set("2027-03-01T09:00Z")
    me, game, played = new_player("Me", by_cookie=True), "compass", []
    while game:
        attempt = me.open(game=game, daily=True)
        if game == "sign-in":
            me.post(f"attempts/{attempt['id']}/hint")
        me.finish(attempt, 75)
        played.append(game)
        headline = me.get(f"panels/result/{attempt['id']}")["headline"]
        lesson = re.fullmatch(r"/learn/(.+)\?daily", headline["main"]["url"])
        game = lesson and lesson[1]
    assert headline["title"]["text"] == "All 4 dailies solved"
    assert headline["main"]["url"] == "/daily#result"
    assert played == ["compass", "chain", "futoshiki", "sign-in"]
    assert embedded(me.http.get("/daily").text)["result"]["share"]["text"].splitlines() == [
        "Samegrid Daily No. 425 · 1 Mar 2027",
        "🟦 Futoshiki: 1:15.0",
        "🟨 Sign In: practice",
        "🟦 Compass: 1:15.0",
        "🟦 Chain: 1:15.0",
        "27 points · 🔥 1-day streak",
    ]


def test_any_game_keeps_the_days_streak_and_marks_the_calendar(ada, ben, clock):
    for day, game in (("01", "futoshiki"), ("02", "sign-in")):
        clock.set(f"2027-03-{day}T09:00Z")
        ada.finish(attempt := ada.open(game=game, daily=True))
    assert ada.get(f"panels/result/{attempt['id']}")["headline"]["title"]["text"] == "2-day streak"
    clock.set("2027-03-03T09:00Z")
    ben.open(daily=True)
    assert ada.get("days/2027-03-03")["streak"]["current"] == 2
    clock.set("2027-03-04T09:00Z")
    ada.finish(ada.open(daily="2027-03-03"))
    days = [ada.get(f"days/2027-03-0{day}") for day in (1, 2, 3, 4)]
    assert [(each["streak"]["current"], each["points"]) for each in days] == [
        (1, 9), (2, 9), (0, 0), (0, 0),
    ]  # fmt: skip
    month = days[0]["month"]
    assert [each["games"] for each in month] == [["futoshiki"], ["sign-in"], *[[]] * 29]


@pytest.mark.parametrize("day", ["2027-01-16", "0001-01-01", "9999-12-31", "soon"])
def test_a_day_that_has_no_result_is_refused_by_name(ada, day):
    assert ada.refusal(f"days/{day}", "GET")[0] == 422
    page = ada.http.get(f"/daily/calendar?day={day}").text
    assert 'role="alert">Choose a day from' in page or "year-month-day" in page
    assert "January 2027" in page
