import pytest

from samegrid.domain.charts import jobs, tasks
from samegrid.domain.charts.actions import chart_from_atlas
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.serializers import chart_json
from samegrid.domain.charts.times import times_of
from samegrid_solvers.human.fair_play import ample_ms
from samegrid_solvers.minds import mind_for

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("game", ["chain", "compass", "futoshiki", "sign-in"])
def test_a_chart_is_stored_with_the_models_times_for_each_goal(game, monkeypatch):
    chart = Chart.objects.get(id=chart_from_atlas(game, 2).id)
    monkeypatch.delattr(jobs, "times_for")
    for goal in chart.solutions:
        mind = mind_for(chart.puzzle, chart.solutions, chart.difficulty, goal)
        assert times_of(chart, goal) == {"typical_ms": mind.typical_ms, "ample_ms": ample_ms(mind)}
    assert chart_json(chart)["typical_ms"] > 0


@pytest.mark.parametrize("way", [chart_json, lambda _: tasks.time_charts()])
def test_a_chart_stored_without_times_gets_them_when_needed_or_in_the_background(way):
    times = chart_from_atlas("futoshiki", 2).times
    Chart.objects.update(times=None)
    way(Chart.objects.get())
    assert Chart.objects.get().times == times
