"""Asking a game's tutor. This waits for another process: call it outside a transaction."""

from collections.abc import Collection

from samegrid.domain.hints.jobs import hints_along
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.queries import logs_of
from samegrid.infra.workers import compute
from samegrid_solvers.hint import Hint


def hints_in(attempt: Attempt, seqs: Collection[int]) -> dict[int, Hint]:
    """By the number of moves made. It neither checks nor records who is told."""
    chart, goal = attempt.chart, attempt.goal
    moves = logs_of([attempt])[attempt.id][: max(seqs)]
    return compute.hinting.run(hints_along, chart.puzzle, goal, chart.solutions[goal], moves, seqs)
