from datetime import date
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from samegrid.domain.dailies.calendar import opens_at
from samegrid.web.pages.people import plots


def of_times(times):
    return plots.times_plot([plots.Finish(at, time_ms) for at, time_ms in enumerate(times)])


@given(st.lists(st.integers(0, 10**11) | st.integers(1000, 900_000), min_size=1, max_size=70))
def test_any_times_fit_the_plot_with_slower_ones_higher(times):
    plot = of_times(times)
    heights = [dot.y for dot in sorted(plot.dots, key=lambda dot: dot.finish.time_ms)]
    assert heights
    assert heights == sorted(heights, reverse=True)
    assert all(0 <= dot.x <= 100 and 0 <= dot.y <= 100 for dot in plot.dots)
    assert (plot.ticks[0].y, plot.ticks[-1].y) == (100, 0)
    # Labels are 12 px high, on a plot of 136 px.
    assert all(lower.y - upper.y > 9 for lower, upper in pairwise(plot.ticks))


def test_a_round_time_sits_on_its_line():
    plot = of_times([120_000, 60_000, 30_000])
    assert plot.ticks == [("30 s", 100), ("1 min", 50), ("2 min", 0)]
    assert [dot.y for dot in plot.dots] == [0, 50, 100]


def test_a_personal_best_must_beat_finishes_too_old_to_be_plotted():
    plot = of_times([5000, *[9000] * plots.PLOTTED_RESULTS, 5000, 4000])
    assert [dot.finish.time_ms for dot in plot.dots if dot.is_record] == [4000]


def test_activity_is_counted_by_utc_day_within_eight_weeks():
    today = date(2026, 3, 1)
    midnight = opens_at(today)
    plot = plots.activity_plot([0, midnight - 1, *[midnight] * 4], today)
    assert [(bar.day.day, bar.finishes, bar.y) for bar in plot.bars] == [(28, 1, 75), (1, 4, 0)]
    assert (plot.first_day, plot.finishes) == (date(2026, 1, 5), 5)


@given(st.lists(st.integers(-500, 4000), min_size=1, max_size=70))
def test_a_rating_is_drawn_where_the_scale_says(ratings):
    plot = plots.rating_plot([{"at": 0, "rating": rating, "race": ""} for rating in ratings])
    bottom, top = int(plot.ticks[0].label), int(plot.ticks[-1].label)
    assert plot.points
    for point in plot.points:
        assert 0 <= point.y <= 100
        assert abs(top - point.y / 100 * (top - bottom) - point.rating) < 0.5
