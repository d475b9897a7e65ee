"""The weekly table, and leaderboards among friends."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from samegrid.domain.clubs.models import Membership
from samegrid.domain.dailies.points import points_for
from samegrid.domain.friends.models import Friendship
from samegrid.domain.players.models import Player
from tests.support.embedded import embedded, rows_of

WEEK_MS = 7 * 86_400_000


@pytest.fixture(autouse=True)
def monday(clock):
    clock.set("2027-03-01T09:00Z")


def befriend(one, *others):
    Friendship.objects.bulk_create(
        Friendship(player_id=a.id, friend_id=b.id)
        for other in others
        for a, b in ((one, other), (other, one))
    )


def table(player, query=""):
    entries = player.get(f"week{query}")["entries"]
    return [(row["rank"], row["player"]["name"], row["points"]) for row in entries]


def solve(player, seconds):
    player.finish(player.open(daily=True), seconds)


def test_each_full_minute_costs_a_point_down_to_three():
    times = (1, 59_999, 60_000, 419_999, 420_000, 10**8)
    assert list(map(points_for, times)) == [10, 10, 9, 4, 3, 3]


def test_friends_are_ranked_by_the_weeks_points_and_strangers_left_out(
    ada, ben, cy, new_player, clock
):
    befriend(ada, ben, new_player("Di"))
    for player, seconds in ((ada, 30), (ben, 130), (cy, 20)):
        solve(player, seconds)
    clock.set("2027-03-02T09:00Z")
    solve(ada, 200)
    solve(ben, 70)
    assert table(ada) == [(1, "Ada", 17), (1, "Ben", 17), (3, "Di", 0)]
    assert table(cy) == [(1, "Cy", 10)]
    week = ada.get("week")
    assert week["last_week"] == {"winners": [], "points": 0}
    assert ada.get("panels/week")["chase"] == "You share the lead."
    clock.set("2027-03-01T00:00Z")
    assert (week["starts_at"], week["ends_at"]) == (clock.ms, clock.ms + WEEK_MS)


def test_held_assisted_repeated_and_late_finishes_earn_nothing(ada, ben, cy, new_player, clock):
    befriend(ada, ben, cy, di := new_player("Di"))
    solve(ada, 0.1)
    helped = ben.open(daily=True)
    ben.post(f"attempts/{helped['id']}/hint")
    ben.finish(helped)
    solve(cy, 600)
    solve(cy, 30)
    clock.set("2027-03-02T00:01Z")
    di.finish(di.open(daily="2027-03-01"))
    assert table(ada) == [(1, "Cy", 3), (2, "Ada", 0), (2, "Ben", 0), (2, "Di", 0)]
    assert [each.get("days/2027-03-01")["points"] for each in (cy, ada, ben, di)] == [3, 0, 0, 0]


def test_a_sunday_daily_that_ends_on_monday_counts_for_last_week(ada, ben, clock):
    befriend(ada, ben)
    solve(ada, 300)
    clock.set("2027-03-07T23:59Z")
    solve(ben, 150)
    assert table(ada) == [(1, "Ada", 0), (1, "Ben", 0)]
    last = ada.get("week")["last_week"]
    assert ([winner["id"] for winner in last["winners"]], last["points"]) == ([ben.id], 8)


def test_a_club_ranks_its_members_for_its_members(ada, ben, cy):
    club = ada.post("clubs", name="Chess")
    ben.post("clubs/join", invite=club["invite_url"].rpartition("/")[2])
    befriend(ben, cy)
    for player, seconds in ((ada, 130), (ben, 70), (cy, 30)):
        solve(player, seconds)
    query = f"?club={club['id']}"
    assert table(ben, query) == [(1, "Ben", 9), (2, "Ada", 8)]
    assert ada.get(f"panels/week{query}")["chase"] == "You are 1 point behind the next place."
    assert cy.refusal(f"week{query}", "GET")[0] == 404


def test_five_hundred_cost_no_more_queries_than_two(ada, ben):
    club = ada.post("clubs", name="Chess")["id"]
    befriend(ada, ben)
    solve(ada, 30)

    def queries():
        with CaptureQueriesContext(connection) as made:
            for route in ("week", "panels/week", f"week?club={club}", f"panels/week?club={club}"):
                ada.get(route)
            ada.get("dailies/futoshiki/2027-03-01/leaderboard?among=friends")
        return len(made)

    queries()  # A player's first request of a day also notes their visit.
    few = queries()
    crowd = Player.objects.bulk_create(Player(name=f"Player {n}") for n in range(499))
    Membership.objects.bulk_create(Membership(club_id=club, player=each) for each in crowd)
    befriend(ada, *crowd)
    assert queries() <= few
    assert (len(table(ada)), len(table(ada, f"?club={club}"))) == (501, 500)


def test_every_leaderboard_narrows_to_friends(new_player, ben, cy):
    me = new_player("Me", by_cookie=True)
    befriend(me, ben)
    for player, seconds in ((me, 90), (ben, 60), (cy, 30)):
        solve(player, seconds)
        player.finish(attempt := player.open(atlas=1), seconds)
    chart = attempt["chart"]["id"]
    for route in ("dailies/futoshiki/2027-03-01", f"charts/{chart}", "atlas/futoshiki"):
        entries = me.get(f"{route}/leaderboard?among=friends")["entries"]
        assert [(row["rank"], row["player"]["name"]) for row in entries] == [(1, "Ben"), (2, "Me")]
    assert me.get("ratings/futoshiki/leaderboard?among=friends")["entries"] == []
    for query in ("game=futoshiki", f"chart={chart}", "board=atlas"):
        page = me.http.get(f"/leaderboards?{query}&among=friends").text
        assert [row[:2] for row in rows_of(embedded(page)["table"])] == [(1, "Ben"), (2, "Me")]
        assert 'aria-current="true"><bdi>Friends' in page


def test_the_page_has_a_tab_for_each_club_and_falls_back_to_friends(new_player, ben):
    me = new_player("Me", by_cookie=True)
    own, other = me.post("clubs", name="Chess")["id"], ben.post("clubs", name="Go")["id"]
    assert 'aria-current="true"><bdi>Chess' in me.http.get(f"/week?club={own}").text
    page = me.http.get(f"/week?club={other}").text
    assert "You are not in that club." in page
    assert 'aria-current="true"><bdi>Friends' in page
