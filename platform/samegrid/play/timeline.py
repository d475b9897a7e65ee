"""How an attempt's board filled up over time. It tells no more than a rival sees in a race."""

from typing import NamedTuple

from samegrid.play.models import Attempt
from samegrid_games.history import History


class Step(NamedTuple):
    at_ms: int
    filled: int


class Timeline(NamedTuple):
    steps: list[Step]
    """The board at the start, then after each move that changed how much of it is filled."""
    total: int


def timeline_of(attempt: Attempt) -> Timeline:
    history = History.start(attempt.chart.rules, attempt.chart.parsed_puzzle)
    steps = [Step(0, history.progress.filled)]
    moves = attempt.moves.filter(seq__lte=attempt.seq).order_by("seq")
    for at_ms, move in moves.values_list("at_ms", "data"):
        history = history.play(move)
        if (filled := history.progress.filled) != steps[-1].filled:
            # Moves may be stamped by several servers, whose clocks differ a little.
            steps.append(Step(max(at_ms, steps[-1].at_ms), filled))
    return Timeline(steps, history.progress.total)
