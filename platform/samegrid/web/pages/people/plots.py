"""Where a profile's plots put their marks.

Places are percentages from the top left, so a plot stretches to any width and its text does not.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil, log, log2
from statistics import median_low
from typing import NamedTuple

from samegrid.base.durations import time_writer
from samegrid.base.saying import Text, say
from samegrid.domain.dailies.calendar import day_at
from samegrid.domain.ratings.serializers import RatingPointJson

PLOTTED_RESULTS = 60
PLOTTED_DAYS = 56
RECENT_RESULTS = 5

_UNITS = {"d": 86_400_000, "h": 3_600_000, "min": 60_000, "s": 1000}
_STEPS = {
    "s": (1, 2, 5, 10, 15, 30),
    "min": (1, 2, 3, 5, 10, 15, 30),
    "h": (1, 2, 4, 8),
    "d": (1, 7, 30, 365),
}
_ROUND_TIMES = {n * _UNITS[unit]: (n, unit) for unit, steps in _STEPS.items() for n in steps}
_MOST_GAPS = 4
_RATING_STEP = 50


class Finish(NamedTuple):
    finished_at: int
    time_ms: int


class Tick(NamedTuple):
    label: str
    y: float


class Dot(NamedTuple):
    finish: Finish
    is_record: bool
    """Quicker than every finish before it."""
    x: float
    y: float


class Bar(NamedTuple):
    day: date
    finishes: int
    x: float
    y: float


@dataclass(frozen=True)
class TimesPlot:
    ticks: list[Tick]
    dots: list[Dot]
    finishes: int
    best_ms: int
    median_ms: int

    @property
    def recent_ms(self) -> int:
        """The average of the latest few."""
        recent = self.dots[-RECENT_RESULTS:]
        return sum(dot.finish.time_ms for dot in recent) // len(recent)

    @property
    def timed_dots(self) -> list[tuple[Dot, str]]:
        """A new best never reads the same as the time that it beat."""
        write = time_writer(dot.finish.time_ms for dot in self.dots)
        return [(dot, write(dot.finish.time_ms)) for dot in self.dots]


@dataclass(frozen=True)
class ActivityPlot:
    ticks: list[Tick]
    bars: list[Bar]
    """Only of the days with a finish."""
    first_day: date
    last_day: date
    finishes: int


class Point(NamedTuple):
    at: int
    rating: int
    x: float
    y: float


@dataclass(frozen=True)
class RatingPlot:
    ticks: list[Tick]
    points: list[Point]


class Pace(NamedTuple):
    name: str
    finished_at: int
    ratio: float
    """Of the time taken to the typical."""


class PaceDot(NamedTuple):
    name: str
    finished_at: int
    ratio: float
    x: float
    y: float


@dataclass(frozen=True)
class PacePlot:
    ticks: list[Tick]
    dots: list[PaceDot]


def _slot(index: int, slots: int) -> float:
    return round(100 * (index + 0.5) / slots, 2)


def _three_ticks(bottom: int, gap: int) -> list[Tick]:
    return [Tick(str(bottom + step * gap), 100 - 50 * step) for step in range(3)]


def _time_label(number: int, unit: str) -> str:
    labels = {
        "s": Text("{seconds} s", seconds=number),
        "min": Text("{minutes} min", minutes=number),
        "h": Text("{hours} h", hours=number),
        "d": Text("{days} d", days=number),
    }
    return say(labels[unit])


def _round_times_around(least: int, most: int) -> list[int]:
    """Between two and five of them."""
    times = list(_ROUND_TIMES)
    low = min(max(bisect_right(times, least) - 1, 0), len(times) - 2)
    high = max(min(bisect_left(times, most), len(times) - 1), low + 1)
    stride = ceil((high - low) / _MOST_GAPS)
    return [times[low], *times[low + stride : high - stride // 2 : stride], times[high]]


def times_plot(finishes: Sequence[Finish]) -> TimesPlot:
    """Of the latest finishes, given oldest first.

    The scale is logarithmic, so that one puzzle left open overnight does not flatten the rest.
    """
    shown = finishes[-PLOTTED_RESULTS:]
    times = [finish.time_ms for finish in finishes]
    marked = _round_times_around(min(times[-len(shown) :]), max(times[-len(shown) :]))
    bottom, top = marked[0], marked[-1]

    def y(time_ms: int) -> float:
        return round(100 * log(top / min(max(time_ms, bottom), top)) / log(top / bottom), 2)

    best = min(times[: -len(shown)], default=float("inf"))
    dots = []
    for index, finish in enumerate(shown):
        dots.append(Dot(finish, finish.time_ms < best, _slot(index, len(shown)), y(finish.time_ms)))
        best = min(best, finish.time_ms)
    ticks = [Tick(_time_label(*_ROUND_TIMES[time_ms]), y(time_ms)) for time_ms in marked]
    return TimesPlot(ticks, dots, len(times), min(times), median_low(times))


def pace_plot(paces: Sequence[Pace]) -> PacePlot | None:
    """Twice and half the typical time are equally far from it. Beyond four times is on the edge."""
    if not (shown := paces[-PLOTTED_RESULTS:]):
        return None
    heights = (round(50 - 25 * log2(min(max(pace.ratio, 0.25), 4)), 2) for pace in shown)
    dots = [
        PaceDot(*pace, _slot(index, len(shown)), y)
        for index, (pace, y) in enumerate(zip(shown, heights, strict=True))
    ]
    labels = ["4×", "2×", say("time::Typical"), "½", "¼"]
    return PacePlot([Tick(label, 25 * at) for at, label in enumerate(labels)], dots)


def activity_plot(instants: Iterable[int], today: date) -> ActivityPlot:
    days = [today - timedelta(days=ago) for ago in reversed(range(PLOTTED_DAYS))]
    counts = Counter(map(day_at, instants))
    half = max(ceil(max(counts[day] for day in days) / 2), 1)
    bars = []
    for index, day in enumerate(days):
        if height := round(50 * counts[day] / half, 2):
            bars.append(Bar(day, counts[day], _slot(index, len(days)), round(100 - height, 2)))
    ticks = _three_ticks(0, half)
    return ActivityPlot(ticks, bars, days[0], today, sum(bar.finishes for bar in bars))


def rating_plot(history: Sequence[RatingPointJson]) -> RatingPlot | None:
    if not (shown := history[-PLOTTED_RESULTS:]):
        return None
    ratings = [change["rating"] for change in shown]
    bottom = min(ratings) // _RATING_STEP * _RATING_STEP
    half = max(ceil((max(ratings) - bottom) / 2 / _RATING_STEP), 1) * _RATING_STEP
    points = [
        Point(
            change["at"],
            rating,
            _slot(i, len(shown)),
            round(100 - 50 * (rating - bottom) / half, 2),
        )
        for i, (change, rating) in enumerate(zip(shown, ratings, strict=True))
    ]
    return RatingPlot(_three_ticks(bottom, half), points)
