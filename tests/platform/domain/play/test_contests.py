"""An open contest keeps its answer from whoever has not finished it."""

from dataclasses import replace

import pytest

from samegrid.base.clock import DAY_MS
from samegrid.domain.charts.models import Chart
from samegrid.domain.clubs.models import Membership
from samegrid.domain.play.actions.watching import admit_to_boards
from samegrid_games.digits.puzzle import twins
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.atlas import atlas_of
from tests.support.client import solving_moves

pytestmark = pytest.mark.django_db
OPEN = (409, "contest_open")


def at(attempt, route):
    return f"attempts/{attempt['id']}/{route}"


def turned(attempt, *, with_a_clue=False):
    """A twin of a digit game's puzzle."""
    chart = Chart.objects.get(id=attempt["chart"]["id"])
    puzzle = chart.parsed_puzzle
    if with_a_clue:
        move = solving_moves(attempt)[0]
        givens = list(puzzle.givens)
        givens[move["row"] * puzzle.size + move["col"]] = move["digit"]
        puzzle = replace(puzzle, givens=tuple(givens))
    return chart.rules.write_puzzle(list(twins(puzzle))[5])


@pytest.fixture
def set_chart(ada, ben, clock):
    """Ada's club, with Ben in it, set a chart an hour ago. It has a day to go."""
    club = ada.post("clubs", name="Class")["id"]
    Membership.objects.create(club_id=club, player_id=ben.id)

    def set_chart(**choice):
        ada.post(
            f"clubs/{club}/charts",
            game="futoshiki",
            closes_at=clock.ms + DAY_MS + 3_600_000,
            **choice,
        )
        clock.advance(3600)
        return club, ada.get(f"clubs/{club}")["set_charts"][0]["id"]

    return set_chart


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_daily_keeps_its_answer_until_it_is_finished(ada, ben, game):
    hers, his = ada.open(game=game, daily=True), ben.open(game=game, daily=True)
    assert hers["open_contest"]["kind"] == "daily"
    for route in ("reveal", "key"):
        assert ada.refusal(at(hers, route)) == OPEN
    assert ada.refusal("solve", puzzle=hers["chart"]["puzzle"]) == OPEN
    assert ada.finish(hers)["ranked"]
    assert ada.read(hers)["open_contest"] is None
    assert ada.post(at(hers, "reveal"))["solution"]
    assert ada.post("solve", puzzle=hers["chart"]["puzzle"])
    for route in ("replay", "review"):
        assert ben.refusal(at(hers, route), "GET") == (403, "closed")
    assert ben.read(his)["ranked"]


def test_a_daily_gives_its_answer_once_its_leaderboard_closes(ada, clock):
    attempt = ada.open(daily=True)
    clock.set("2027-01-16T00:59:59Z")
    assert ada.refusal(at(attempt, "fill")) == OPEN
    clock.advance(1)
    assert clock.ms == attempt["open_contest"]["closes_at"]
    assert ada.post(at(attempt, "fill"))["move"]


@pytest.mark.parametrize("game", ["futoshiki", "sign-in"])
def test_no_twin_or_altered_copy_gives_a_daily_away(ada, ben, cy, game):
    daily = ada.open(game=game, daily=True)
    twin, copy = turned(daily), turned(daily, with_a_clue=True)
    for puzzle in (twin, copy):
        assert ben.refusal("solve", puzzle=puzzle) == OPEN
    assert ben.refusal("attempts", puzzle=copy) == OPEN
    assert ben.refusal("races", puzzle=copy) == OPEN
    assert ben.refusal(at(ben.open(game=game, puzzle=twin), "reveal")) == OPEN

    ada.finish(daily)
    hers = ada.open(game=game, puzzle=copy)
    ada.finish(hers)
    assert cy.refusal(at(hers, "replay"), "GET") == (403, "closed")
    assert admit_to_boards(Chart.objects.get(id=hers["chart"]["id"]), [ada.id, cy.id]) == {ada.id}
    assert cy.post("solve", puzzle=atlas_of(game)[40].puzzle)


def test_hints_come_no_quicker_than_they_are_read_on_a_daily_and_its_twins(ada, clock):
    daily = ada.open(daily=True)
    assert ada.post(at(daily, "hint"))["move"]
    wait_s = ada.send("POST", at(daily, "hint"), {}).json()["error"]["retry_after_s"]
    assert 5 <= wait_s <= 12
    clock.advance(wait_s - 1)
    twin = ada.open(puzzle=turned(daily))
    assert ada.refusal(at(twin, "hint")) == (429, "rate_limited")
    clock.advance(1)
    assert ada.post(at(twin, "hint"))["move"]


def test_a_clubs_own_puzzle_is_kept_from_everyone_until_it_closes(ada, ben, cy, set_chart, clock):
    _, task = set_chart(size=5)
    his = ben.open(set_chart=task)
    assert his["open_contest"] == {"kind": "club", "closes_at": clock.ms + DAY_MS}
    assert ben.refusal(at(his, "reveal")) == OPEN
    assert ben.refusal("solve", puzzle=turned(his, with_a_clue=True)) == OPEN
    assert ada.refusal(at(ada.open(set_chart=task), "key")) == OPEN
    assert cy.refusal("solve", puzzle=turned(his)) == OPEN
    clock.advance(DAY_MS / 1000)
    assert ben.post(at(his, "reveal"))["solution"]


def test_a_known_puzzle_that_a_club_sets_is_kept_from_its_members_alone(ada, ben, cy, set_chart):
    outsiders = cy.open(size=5, seed=7)
    club, task = set_chart(size=5, seed=7)
    his = ben.open(set_chart=task)
    assert cy.post(at(outsiders, "reveal"))["solution"]
    assert cy.post("solve", puzzle=turned(his))
    cy.finish(outsiders)
    assert ben.refusal(at(his, "reveal")) == OPEN
    assert ben.refusal(at(outsiders, "replay"), "GET") == (403, "closed")
    ada.delete(f"clubs/{club}/charts/{task}")
    assert ben.post(at(his, "reveal"))["solution"]


def test_a_drawn_puzzle_that_was_already_known_locks_no_outsider_out(ben, cy, set_chart):
    his = ben.open(set_chart=set_chart(size=5)[1])
    Chart.objects.get(id=his["chart"]["id"]).settings.update(created_at=his["started_at"] + 10**6)
    assert cy.post("solve", puzzle=turned(his))


def test_a_dailys_leaderboard_can_be_narrowed_to_accounts(ada, ben):
    ben.post("account", username="ben", password="a long enough phrase")
    for player in (ada, ben):
        player.finish(player.open(daily=True), after_s=600)
    board = ada.get("dailies/futoshiki/2027-01-15/leaderboard?among=accounts")
    assert [(row["rank"], row["player"]["id"]) for row in board["entries"]] == [(1, ben.id)]
    assert board["me"] is None
    page = ada.http.get("/leaderboards?game=futoshiki&among=accounts").context
    assert page["panel"]["total"] == 1
    assert [tab["label"] for tab in page["tabs"]["players"] if tab["current"]] == ["Accounts"]
