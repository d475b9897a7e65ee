"""How long a chart takes a person. The model is asked once, in another process."""

from samegrid.domain.charts import jobs
from samegrid.domain.charts.jobs import Times
from samegrid.domain.charts.models import Chart
from samegrid.infra.workers import compute
from samegrid_solvers.chart import Recipe


def lane_for(recipe: Recipe | None) -> compute.Lane:
    """A puzzle that a player supplied may take many seconds."""
    return compute.opening if recipe else compute.importing


def times_of(chart: Chart, goal: str | None = None) -> Times:
    """By default for the first goal that it has. Waits for the model if none are stored."""
    times: dict[str, Times] = chart.times or store_times(chart, lane_for(chart.recipe))
    return times[goal or next(each for each in chart.rules.goals if each in times)]


def store_times(chart: Chart, lane: compute.Lane) -> dict[str, Times]:
    times = lane.run(jobs.times_for, chart.puzzle, chart.solutions, chart.difficulty)
    chart.times = times
    Chart.objects.filter(id=chart.id).update(times=times)
    return times
