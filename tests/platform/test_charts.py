"""The pool, and the rule that no chart is offered without both proofs."""

from collections import Counter
from dataclasses import replace

import pytest

from samegrid.charts import jobs
from samegrid.charts.actions import store_chart
from samegrid.charts.atlases import atlas_fingerprints
from samegrid.charts.catalogue import catalogue
from samegrid.charts.models import Chart, Sighting
from samegrid.charts.tasks import stock_pool
from samegrid_solvers.budget import Refused
from samegrid_solvers.futoshiki import engine as futoshiki
from samegrid_solvers.proof import SolversDisagree
from samegrid_solvers.verdict import Status, Verdict

pytestmark = pytest.mark.django_db


def pooled():
    return store_chart(jobs.from_random_seed("futoshiki", 4, "solve"), pooled=True)


def test_the_pool_is_stocked_for_every_game_size_and_goal_and_no_further(settings):
    settings.POOL_DEPTH = 1
    shelves = {
        (game["name"], size, goal)
        for game in catalogue()
        for size in game["sizes"]
        for goal in game["goals"]
    }
    for _ in range(30):
        stock_pool()
    charts = list(Chart.objects.filter(pooled=True))
    stock = Counter((chart.game, chart.size, goal) for chart in charts for goal in chart.solutions)
    assert set(stock) == shelves
    assert len(charts) <= len(shelves)
    assert not any(chart.fingerprint in atlas_fingerprints(chart.game) for chart in charts)


def test_a_pooled_chart_is_given_out_once(ada, ben):
    chart = pooled()
    assert ada.open(size=4)["chart"]["id"] == chart.id
    assert ben.open(size=4)["chart"]["id"] != chart.id


def test_a_race_passes_over_a_chart_that_any_racer_has_seen(ada, ben, lobby, run):
    seen, fresh = pooled(), pooled()
    Sighting.objects.create(player_id=ben.id, fingerprint=seen.fingerprint)
    assert ada.get(run(lobby))["my_attempt"]["chart"]["id"] == fresh.id


def test_a_player_who_has_met_every_chart_of_a_size_gets_practice(ada):
    reasons = [ada.open(game="sign-in", size=4)["practice_reason"] for _ in range(70)]
    assert reasons[:50] == [None] * 50
    assert "seen" in reasons  # There are only 69.


def test_a_faulty_solver_stops_new_and_stored_charts_alike(ada, ben, monkeypatch):
    ada.open(seed=1)
    faulty = replace(futoshiki.ENGINE.second, run=lambda puzzle, limit: Verdict(Status.NONE, 1))
    monkeypatch.setattr(futoshiki, "ENGINE", replace(futoshiki.ENGINE, second=faulty))
    for choice in ({"seed": 1}, {"seed": 2}, {"atlas": 1}, {}):
        with pytest.raises(SolversDisagree):
            ben.open(**choice)
    assert ben.get("attempts")["attempts"] == []


def test_a_refused_seed_is_named_and_a_new_puzzle_goes_on_to_another(ada, monkeypatch):
    generate, calls = futoshiki.ENGINE.generators[1], []

    def refusing_twice(size, seed):
        calls.append(seed)
        if len(calls) <= 2:
            raise Refused("it was unlucky")
        return generate(size, seed)

    monkeypatch.setitem(futoshiki.ENGINE.generators, 1, refusing_twice)
    assert ada.refusal("attempts", game="futoshiki", seed=13) == (422, "seed_refused")
    assert ada.open()["chart"]["seed"] == calls[2]
