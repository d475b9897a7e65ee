from itertools import islice

import pytest

from samegrid.domain.charts.catalogue import catalogue
from samegrid.domain.tournaments import ladder
from samegrid.domain.tournaments.models import Stage
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.grades import Grade
from tests.platform.domain.tournaments.conftest import conduct, solve, table_of


@pytest.mark.parametrize("game", catalogue(), ids=lambda game: game["name"])
def test_a_ladder_rises_from_tiny_and_easy_through_what_the_game_offers(game):
    rungs = list(islice(ladder.rungs([game["name"]]), 40))
    heights = [(rung.size, list(Grade).index(Grade(rung.difficulty))) for rung in rungs]
    assert heights == sorted(heights)
    assert heights[0] == (game["sizes"][0], 0) < heights[-1]
    assert all(rung.difficulty in game["difficulties"][rung.size] for rung in rungs)


def test_the_games_take_turns():
    assert [rung.game for rung in islice(ladder.rungs(GAME_NAMES), 8)] == [*GAME_NAMES] * 2


def test_a_ladder_has_no_twins_and_outlasts_any_finishes_beyond_doubt(rush, start):
    start(rush(games=["sign-in"], duration_s=300))
    charts = [stage.chart for stage in Stage.objects.select_related("chart")]
    assert len({chart.fingerprint for chart in charts}) == len(charts)
    assert sum(chart.times["solve"]["ample_ms"] for chart in charts) > 300_000


def test_each_climbs_the_same_ladder_at_their_own_pace(ada, ben, cy, rush, start, clock):
    path = start(rush())
    climbed = {ada: [], ben: [], cy: []}
    clock.advance(1)
    assert cy.post(f"{path}/join")["my_attempt"]["started_at"] == clock.ms
    for player in (ada, ben, ben, cy, ada):
        player.get(path)
        clock.advance(5)
        climbed[player].append(solve(player, path)["chart"]["id"])
    assert climbed[ada] == climbed[ben] != climbed[ada][::-1]
    running = ada.get(path)
    assert table_of(running) == [(1, "Ben", 2), (2, "Ada", 2), (3, "Cy", 1)]
    assert (running["me"]["rung"], running["me"]["time_ms"]) == (3, 26_000)

    clock.ms = running["ends_at"]
    assert ada.get(path)["my_attempt"] is None
    late = ada.play(running["my_attempt"], [{"op": "undo"}])
    assert late.rejection.code == "finished"
    clock.advance(1)
    conduct()
    over = ada.get(path)
    assert (over["state"], over["ends_at"]) == ("finished", running["ends_at"])
    assert table_of(over) == table_of(running)


def test_one_puzzle_may_be_skipped_and_leaving_is_no_second_skip(ada, ben, cy, rush, start):
    path = rush()
    assert ada.refusal(f"{path}/skip") == (409, "wrong_state")
    before = ada.get(start(path))
    after = ada.post(f"{path}/skip")
    assert after["my_attempt"]["chart"]["id"] != before["my_attempt"]["chart"]["id"]
    assert ("skip" in before["may"], "skip" in after["may"]) == (True, False)
    assert (after["me"]["points"], after["version"] > before["version"]) == (0, True)
    assert ada.refusal(f"{path}/skip") == (409, "skipped")
    assert cy.refusal(f"{path}/skip") == (403, "forbidden")
    assert ada.post(f"{path}/leave")["my_attempt"] is None
    assert ada.post(f"{path}/join")["my_attempt"]["id"] == after["my_attempt"]["id"]


def test_held_finishes_bring_the_next_puzzle_and_do_not_count(ada, rush, start):
    path = start(rush(duration_s=10))
    for _ in range(ada.get(path)["rungs"]):
        solve(ada, path)
    at_the_top = ada.get(path)
    assert (at_the_top["my_attempt"], at_the_top["me"]["points"]) == (None, 0)
    assert at_the_top["me"]["rung"] == ladder.FEWEST_RUNGS


def test_ending_it_early_or_removing_a_player_stops_the_climb(ada, ben, rush, start, clock):
    path = start(rush())
    bens = ben.get(path)["my_attempt"]
    ada.post(f"{path}/remove", player=ben.id)
    assert (ben.read(bens)["closed"], ben.get(path)["my_attempt"]) == (True, None)
    clock.advance(5)
    solve(ada, path)
    adas = ada.get(path)["my_attempt"]
    over = ada.post(f"{path}/end")
    assert (table_of(over), over["my_attempt"]) == ([(1, "Ada", 1)], None)
    assert ada.read(adas)["closed"]
