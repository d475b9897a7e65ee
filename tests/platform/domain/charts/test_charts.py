"""The pool, and the rule that no chart is offered without both proofs."""

from collections import Counter
from dataclasses import replace

import pytest

from samegrid.domain.charts import jobs, tasks
from samegrid.domain.charts.actions import store_chart
from samegrid.domain.charts.atlases import atlas_chart
from samegrid.domain.charts.catalogue import catalogue
from samegrid.domain.charts.models import Chart, Sighting
from samegrid.domain.charts.tasks import stock_pool
from samegrid_games.chain.rules import CIRCUIT
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.budget import Refused
from samegrid_solvers.futoshiki import engine as futoshiki
from samegrid_solvers.proof import SolversDisagree
from samegrid_solvers.registry import engine_named
from samegrid_solvers.verdict import Status, Verdict
from tests.support.engines import swap_engine

pytestmark = pytest.mark.django_db


def pooled():
    return store_chart(jobs.from_random_seed("futoshiki", 4, "solve"), pooled=True)


@pytest.fixture
def one_size(settings, monkeypatch):
    """A pool of Futoshiki 5×5 alone, with two grades."""
    settings.POOL_DEPTH = 2
    game = {**catalogue()[0], "difficulties": {5: ["easy", "medium"]}}
    monkeypatch.setattr(tasks, "catalogue", lambda: [game])
    monkeypatch.setattr(tasks, "_resting_until", {})


def stock():
    for _ in range(10):
        stock_pool()
    return Counter(Chart.objects.filter(pooled=True).values_list("asked_difficulty", flat=True))


def test_an_empty_pool_wants_every_kind_of_chart_and_the_likeliest_first():
    wanted = tasks.low_shelves()
    engines = list(map(engine_named, GAME_NAMES))
    assert set(wanted) == {
        (engine.game.name, size, goal, difficulty)
        for engine in engines
        for size in engine.shelf_sizes
        for goal in engine.game.goals
        for difficulty in (None, *engine.grading.offered[size])
    }
    assert set(wanted[: 2 * len(engines)]) == {
        (engine.game.name, engine.default_size, engine.game.goals[0], difficulty)
        for engine in engines
        for difficulty in (None, "medium")
    }


def test_the_pool_is_stocked_to_its_depth_and_no_further(one_size):
    assert stock() == {"": 2, "easy": 1, "medium": 1}
    assert tasks.low_shelves() == []


def test_a_chart_with_two_goals_stocks_the_shelves_of_both(settings):
    settings.POOL_DEPTH = 1
    empty = set(tasks.low_shelves())
    assert tasks._add_chart(tasks.Shelf("chain", 16, CIRCUIT, None))
    goals = engine_named("chain").game.goals
    assert empty - set(tasks.low_shelves()) == {("chain", 16, goal, None) for goal in goals}


@pytest.mark.parametrize("fault", ["no chart", "atlas twins"])
def test_a_shelf_that_cannot_be_stocked_rests_and_starves_no_other(one_size, monkeypatch, fault):
    draw, failures = jobs.from_random_seed, []

    def failing_at_medium(*shelf):
        if "medium" not in shelf:
            return draw(*shelf)
        failures.append(shelf)
        if fault == "no chart":
            raise jobs.NoChartFound("None was found.")
        return atlas_chart("futoshiki", 1)

    monkeypatch.setattr(jobs, "from_random_seed", failing_at_medium)
    assert stock() == {"": 2, "easy": 1}
    failures.clear()
    stock_pool()
    assert not failures


def test_a_pooled_chart_goes_only_to_one_who_asks_for_what_it_was_made_with(ada, ben):
    default = pooled()
    easy = store_chart(jobs.from_random_seed("futoshiki", 4, "solve", "easy"), pooled=True)
    assert ada.open(size=4, difficulty="easy")["chart"]["id"] == easy.id
    assert ben.open(size=4, difficulty="easy")["chart"]["id"] not in (easy.id, default.id)


def test_a_pooled_chart_is_given_out_once(ada, ben):
    chart = pooled()
    assert ada.open(size=4)["chart"]["id"] == chart.id
    assert ben.open(size=4)["chart"]["id"] != chart.id


def test_a_race_passes_over_a_chart_that_any_racer_has_seen(ada, ben, lobby, run):
    seen, fresh = pooled(), pooled()
    Sighting.objects.create(player_id=ben.id, fingerprint=seen.fingerprint)
    assert ada.get(run(lobby))["my_attempt"]["chart"]["id"] == fresh.id


@pytest.mark.slow
def test_a_player_who_has_met_every_chart_of_a_size_gets_practice(ada):
    reasons = [ada.open(game="sign-in", size=4)["practice_reason"] for _ in range(70)]
    assert reasons[:50] == [None] * 50
    assert "seen" in reasons  # There are only 69.


def test_a_faulty_solver_stops_new_and_stored_charts_alike(ada, ben, monkeypatch):
    ada.open(seed=1)
    faulty = replace(futoshiki.ENGINE.second, run=lambda puzzle, limit: Verdict(Status.NONE, 1))
    swap_engine(monkeypatch, replace(futoshiki.ENGINE, second=faulty))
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
