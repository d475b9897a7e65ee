"""A chart that is given without a seed can be finished by reasoning, whoever asks for it."""

import json
import math
from itertools import cycle

import pytest
from click.testing import CliRunner

from samegrid import puzzles
from samegrid.cli.generate import command
from samegrid.domain.charts import jobs, tasks
from samegrid.domain.charts.actions import store_chart
from samegrid.domain.charts.models import Chart
from samegrid.printing.options import BookletOptions
from samegrid.services.booklets.jobs import Order, make_booklet
from samegrid_solvers.chart import Recipe

pytestmark = pytest.mark.django_db

KIND = {"game": "compass", "size": 7}
GUESS = 6
"""A seed whose chart is graded `search`. Those of the next two are not."""


@pytest.fixture(scope="module")
def guess():
    chart = jobs.from_recipe(Recipe(**KIND, seed=GUESS, generator=1))
    assert chart.difficulty == "search"
    return chart


@pytest.fixture
def unlucky(monkeypatch, guess):
    """Every random draw of the site meets that seed first."""
    made = {GUESS: guess, GUESS + 1: jobs.from_recipe(Recipe(**KIND, seed=GUESS + 1, generator=1))}
    seeds = cycle(made)
    monkeypatch.setattr(jobs, "generate_chart", lambda *_: made[next(seeds)])
    return made[GUESS + 1]


def test_a_new_puzzle_passes_over_a_guess_in_the_pool_and_in_a_draw(ada, guess, unlucky):
    store_chart(guess, pooled=True)
    assert ada.open(**KIND)["chart"]["seed"] == GUESS + 1
    assert ada.open(**KIND, seed=GUESS)["chart"]["difficulty"] == "search"


def test_a_race_passes_over_them_too(ada, ben, run, guess, unlucky):
    store_chart(guess, pooled=True)
    race = f"races/{ada.post('races', **KIND)['code']}"
    ben.post(f"{race}/join")
    assert ada.get(run(race))["my_attempt"]["chart"]["puzzle"] == unlucky.puzzle


def test_a_shelf_that_holds_only_a_guess_is_restocked(settings, guess, unlucky):
    settings.POOL_DEPTH = 1
    shelf = tasks.Shelf(**KIND, goal="solve", difficulty=None)
    store_chart(guess, pooled=True)
    assert shelf in tasks.low_shelves()
    assert tasks._add_chart(shelf)
    assert [chart.seed for chart in Chart.objects.in_pool()] == [GUESS + 1]


def test_a_booklet_holds_no_guess(unlucky):
    order = Order(**KIND, count=1, keys=False, options=BookletOptions("a4", 1, "http://127.0.0.1"))
    assert make_booklet(order, frozenset(), math.inf)[1] == {unlucky.fingerprint}


def test_the_command_and_the_api_make_up_for_a_guess_unless_its_seed_is_named(monkeypatch):
    monkeypatch.setattr(puzzles, "_random_seed", lambda: GUESS)
    run = CliRunner().invoke(command, ["compass", "--size", "7", "--count", "2", "--jobs", "1"])
    charts = list(map(json.loads, run.stdout.splitlines()))
    assert [chart["seed"] for chart in charts] == [GUESS + 1, GUESS + 2]
    assert puzzles.generate(**KIND) == charts[0] == puzzles.generate(**KIND, seed=GUESS + 1)
    assert puzzles.generate(**KIND, seed=GUESS)["difficulty"] == "search"
