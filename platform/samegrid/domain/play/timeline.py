"""How an attempt's board filled up over time. It tells no more than a rival sees in a race."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from samegrid.domain.play.models import Attempt, Move
from samegrid_games.game import Progress
from samegrid_games.history import History

_CURVE_POINTS = 300


class Step(NamedTuple):
    at_ms: int
    filled: int
    mask: str | None


class Timeline(NamedTuple):
    steps: list[Step]
    """The board at the start, then after each move that changed how much of it is filled."""
    total: int


def positions_of(attempt: Attempt) -> Iterator[tuple[Move, History]]:
    """Each move, with the history after it."""
    history = History.start(attempt.chart.rules, attempt.chart.parsed_puzzle)
    latest_ms = 0
    for move in attempt.moves.filter(seq__lte=attempt.seq).order_by("seq"):
        # Moves may be stamped by several servers, whose clocks differ a little.
        move.at_ms = latest_ms = max(move.at_ms, latest_ms)
        history = history.play(move.data)
        yield move, history


def starting_progress(attempt: Attempt) -> Progress:
    return History.start(attempt.chart.rules, attempt.chart.parsed_puzzle).progress


def timeline_of(attempt: Attempt) -> Timeline:
    start = starting_progress(attempt)
    steps = [Step(0, start.filled, start.mask)]
    for move, history in positions_of(attempt):
        progress = history.progress
        if (progress.filled, progress.mask) != (steps[-1].filled, steps[-1].mask):
            steps.append(Step(move.at_ms, progress.filled, progress.mask))
    return Timeline(steps, start.total)


@lru_cache(maxsize=256)  # The log of an attempt that has ended never changes.
def curve_of(attempt: Attempt) -> tuple[tuple[int, float], ...]:
    """For a plot: times from the start, and the share of the board that was filled from then on."""
    steps, total = timeline_of(attempt)
    kept = [*steps[: -1 : len(steps) // _CURVE_POINTS + 1], steps[-1]]
    return tuple((at_ms, round(filled / max(total, 1), 3)) for at_ms, filled, _ in kept)
