"""Fitting typical times to a site's own players."""

import pytest

from samegrid.domain.charts.actions import store_chart
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.scales import scale_of, store_scale
from samegrid.domain.charts.times import times_of
from samegrid.domain.play.models import Attempt, FirstFinish
from samegrid.domain.players.models import Player
from samegrid.domain.reviews.tasks import MOST_OF_ONE_PLAYER, fit_scales
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.human.calibration import FINISHES_TO_FIT

pytestmark = pytest.mark.django_db


def record(chart, ratio, player=None, **marks):
    time_ms = round(ratio * times_of(chart)["typical_ms"])
    player = player or Player.objects.create(name="Someone")
    result = {
        "player": player,
        "chart": chart,
        "goal": "solve",
        "time_ms": time_ms,
        "score": 1,
        "undone": 0,
    }
    attempt = Attempt.objects.create(started_at=0, seq=1, **result)
    FirstFinish.objects.create(
        attempt=attempt, finished_at=time_ms, **result | {"held": False} | marks
    )


def opened(player):
    return Chart.objects.get(id=player.open(atlas=1)["chart"]["id"])


def test_a_game_is_fitted_once_it_has_enough_counted_finishes(ada):
    chart = opened(ada)
    stored = dict(times_of(chart))
    for _ in range(FINISHES_TO_FIT - 1):
        record(chart, 2)
    record(chart, 2, held=True)
    record(chart, 2, superseded=True)
    fit_scales()
    assert ada.open(atlas=1)["chart"]["typical_ms"] == stored["typical_ms"]

    record(chart, 2)
    for _ in range(2):  # A fit is to the model's times, so a second does not build on the first.
        fit_scales()
        assert ada.open(atlas=1)["chart"]["typical_ms"] == 2 * stored["typical_ms"]
    assert scale_of("compass") == 1
    assert times_of(Chart.objects.get(id=chart.id)) == stored


def test_one_keen_player_is_not_the_typical_one():
    keen = Player.objects.create(name="Keen")
    for proved in atlas_of("futoshiki")[:FINISHES_TO_FIT]:
        record(chart := store_chart(proved), 3, keen)
    for _ in range(FINISHES_TO_FIT - MOST_OF_ONE_PLAYER):
        record(chart, 1.5)
    fit_scales()
    assert scale_of("futoshiki") == 1.5


def test_each_goal_has_its_own_typical_time(ada):
    store_scale("chain", 2)
    sent = ada.open(game="chain", goal="circuit")["chart"]
    times = Chart.objects.get(id=sent["id"]).times
    assert sent["typical_by_goal"] == {goal: 2 * times[goal]["typical_ms"] for goal in times}
    assert sent["typical_by_goal"]["circuit"] != sent["typical_ms"]


def test_a_profile_plots_each_finish_against_the_typical(ada):
    store_scale("futoshiki", 2)
    for number, ratio in enumerate((2, 0.5, 100), start=1):
        attempt = ada.open(atlas=number)
        ada.finish(attempt, after_s=ratio * attempt["chart"]["typical_ms"] / 1000)
    ada.patch("me/privacy", open_profile=True)
    page = ada.http.get(f"/players/{ada.id}")
    dots = page.context["pace"].dots
    assert [(dot.ratio, dot.y) for dot in dots] == [(2, 25), (0.5, 75), (100, 0)]
    assert "0.50×" in page.text
