import pytest

from samegrid.domain.charts.models import Chart
from samegrid.domain.dailies.models import Daily
from samegrid.domain.dailies.tasks import make_dailies
from samegrid.domain.play.actions.watching import admit_to_boards
from samegrid_games.registry import GAME_NAMES

pytestmark = pytest.mark.django_db

DAY = 86_400


def streak(player):
    return player.get("dailies")["streaks"]["futoshiki"]


def board(player, day):
    return player.get(f"dailies/futoshiki/{day}/leaderboard")


def test_the_job_makes_today_and_tomorrow_once_and_tomorrow_stays_shut(ada, clock):
    clock.set("2027-03-01T12:00Z")
    make_dailies()
    made = set(Daily.objects.values_list("chart_id", flat=True))
    make_dailies()
    assert Daily.objects.count() == len(made) == 2 * len(GAME_NAMES)
    assert all(ada.open(game=game, daily=True)["chart"]["id"] in made for game in GAME_NAMES)
    assert min(daily["size"] for daily in ada.get("dailies")["dailies"]) >= 5
    assert ada.refusal("attempts", game="futoshiki", daily="2027-03-02")[0] == 404


def test_a_missed_job_is_made_up_for_by_the_first_to_start_and_not_by_looking(ada, ben):
    assert {daily["chart"] for daily in ada.get("dailies")["dailies"]} == {None}
    assert not Daily.objects.exists()
    assert ada.open(daily=True)["chart"] == ben.open(daily=True)["chart"]


def test_friends_in_any_time_zone_share_one_daily_until_midnight_utc(ada, ben, cy, clock):
    clock.set("2027-03-21T12:59:59+13:00")  # Auckland, with Los Angeles alone on summer time.
    auckland = ada.open(daily=True)["chart"]["id"]
    clock.set("2027-03-20T16:59:59-07:00")
    assert ben.open(daily=True)["chart"]["id"] == auckland
    today = ada.get("dailies")["dailies"][0]
    assert (today["day"], today["ends_at"] - clock.ms) == ("2027-03-20", 1000)
    clock.set("2027-03-21T01:00:00+01:00")
    assert cy.open(daily=True)["chart"]["id"] != auckland


def test_a_daily_finished_after_midnight_belongs_to_the_day_it_began(ada, clock):
    clock.set("2027-03-01T23:58Z")
    late = ada.open(daily=True)
    ada.finish(late, after_s=300)
    assert board(ada, "2027-03-01")["me"]["time_ms"] == 300_000
    assert (board(ada, "2027-03-02")["total"], streak(ada)["current"]) == (0, 1)
    fresh = ada.open(daily=True)
    assert (fresh["seq"], fresh["ranked"]) == (0, True)
    ada.finish(fresh)
    assert streak(ada) == {"current": 2, "longest": 2}


def test_the_board_closes_and_the_seed_is_told_at_one_in_the_morning(ada, ben, clock):
    clock.set("2027-03-01T23:00Z")
    slow = ada.open(daily=True)
    clock.set("2027-03-02T00:10Z")
    assert ben.finish(ben.open(daily="2027-03-01"))["ranked"]
    assert ada.read(slow)["chart"]["seed"] is None
    clock.set("2027-03-02T01:00Z")
    ada.finish(slow, after_s=0)
    assert ada.read(slow)["chart"]["seed"] is not None
    assert (
        board(ada, "2027-03-01")["total"] == streak(ada)["longest"] == streak(ben)["longest"] == 0
    )
    assert [(d["day"], d["state"]) for d in ada.get("dailies/futoshiki")["dailies"]] == [
        ("2027-03-01", "finished")
    ]


def test_a_hint_keeps_a_streak_but_a_seen_solution_or_a_missed_day_ends_it(ada, clock):
    clock.set("2027-03-01T09:00Z")
    currents = []
    for help_taken in (None, "hint", "seen", None):
        attempt = ada.open(daily=True)
        if help_taken == "seen":
            admit_to_boards(Chart.objects.get(id=attempt["chart"]["id"]), [ada.id], to_rule=True)
        elif help_taken:
            ada.post(f"attempts/{attempt['id']}/{help_taken}")
        ada.finish(attempt)
        clock.advance(DAY)
        currents.append(streak(ada)["current"])
    clock.advance(DAY)
    assert (currents, streak(ada)) == ([1, 2, 0, 1], {"current": 0, "longest": 2})


def test_a_daily_is_played_only_for_the_goal_that_its_board_ranks(ada):
    assert ada.refusal("attempts", game="chain", daily=True, goal="circuit")[0] == 422
    assert ada.open(game="chain", daily=True, goal="chain")["ranked"]
