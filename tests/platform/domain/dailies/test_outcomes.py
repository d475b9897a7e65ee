"""The result, today's page and the archive agree on what a finish of a daily earned."""

import html
import re

import pytest

from samegrid.domain.charts.models import Chart
from samegrid.domain.play.actions.watching import admit_to_boards
from tests.support.embedded import embedded, rows_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def me(new_player):
    return new_player("Me", by_cookie=True)


def earned(player, attempt):
    daily = player.get(f"attempts/{attempt['id']}/daily")["daily"]
    return daily["outcome"], daily["streak"]


def today(player):
    return embedded(player.http.get("/daily").text)["dailies"][0]


@pytest.mark.parametrize(
    ("help_taken", "seconds", "outcome", "streak", "words"),
    [
        (None, 60, "counted", 1, "Solved in 1:00.0"),
        (None, 0.1, "held", 1, "Solved in 0:00.1 · Waiting for a check"),
        ("hint", 60, "practice", 1, "Solved as practice"),
        ("seen", 60, "revealed", None, "Solved with the solution shown"),
    ],
)
def test_a_finish_on_the_day(me, help_taken, seconds, outcome, streak, words):
    attempt = me.open(daily=True)
    if help_taken == "seen":
        admit_to_boards(Chart.objects.get(id=attempt["chart"]["id"]), [me.id], to_rule=True)
    elif help_taken:
        me.post(f"attempts/{attempt['id']}/{help_taken}")
    me.finish(attempt, seconds)
    assert earned(me, attempt) == (outcome, streak)
    shown = today(me)
    assert (shown["outcome"], shown["state_in_words"]) == (outcome, words)
    assert shown["streak"]["current"] == (streak or 0)
    assert len(shown["table"]["rows"]) == (outcome == "counted")
    assert words in me.http.get("/").text


@pytest.mark.parametrize(
    ("started", "finished", "outcome", "streak", "words"),
    [
        ("01T23:58", "02T00:03", "counted", 1, "Solved in 5:00.0"),
        ("01T23:58", "02T01:05", "late", None, "Solved in 1:07:00 · Too late for its day"),
        ("02T00:01", "02T00:03", "archive", None, "Solved in 2:00.0 · After its day"),
    ],
)
def test_a_finish_after_midnight_leads_to_a_leaderboard_that_has_it(
    me, ada, clock, started, finished, outcome, streak, words
):
    clock.set("2027-03-01T09:00Z")
    ada.open(daily=True)
    clock.set(f"2027-03-{started}Z")
    attempt = me.open(daily="2027-03-01")
    clock.set(f"2027-03-{finished}Z")
    assert today(me)["yesterdays_attempt"] == (attempt["id"] if outcome == "counted" else None)
    me.finish(attempt, 0)
    assert earned(me, attempt) == (outcome, streak)
    archive = me.http.get("/daily/futoshiki").text
    assert f">{words}<" in archive
    assert ">1 Mar 2027<" in archive
    [link] = re.findall(r'href="(/leaderboards\?[^"]+)"', archive)
    panel = embedded(me.http.get(html.unescape(link)).text)
    assert (panel["day"], rows_of(panel["table"])[0][:2]) == ("1 Mar 2027", (1, "Me"))


def test_a_second_finish_earns_nothing_and_takes_nothing_away(me):
    me.finish(first := me.open(daily=True))
    me.post(f"attempts/{first['id']}/reveal")
    me.finish(again := me.open(daily=True), 10)
    daily = me.get(f"attempts/{again['id']}/daily")["daily"]
    assert (daily["repeat"], daily["streak"]) == (True, None)
    assert earned(me, first) == ("counted", 1)
    assert today(me)["state_in_words"] == "Solved in 1:00.0"


def test_a_puzzle_that_is_no_daily_earns_nothing(me):
    me.finish(attempt := me.open(seed=1))
    assert me.get(f"attempts/{attempt['id']}/daily") == {"daily": None}
