"""Short ladders, since a real one takes seconds to draw."""

from samegrid.domain.charts.actions import fresh_chart


def short_ladder(games, duration_s, rungs=3):
    """Stands in for `draw_ladder`."""
    charts = []
    for _ in range(rungs):
        unlike = {chart.fingerprint for chart in charts}
        charts.append(fresh_chart("futoshiki", 4, "solve", None, unlike=unlike))
    return charts
