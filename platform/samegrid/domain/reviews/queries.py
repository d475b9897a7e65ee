"""Asking the model about a finish. It waits for another process: call it outside a transaction."""

from functools import lru_cache

from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.play.models import Attempt
from samegrid.domain.reviews.jobs import review_log
from samegrid.infra.workers import compute
from samegrid_solvers.human.review import Review


def require_reviewable(attempt: Attempt) -> None:
    """Before a finish, pointing at a wrong entry would be help."""
    if not attempt.finished:
        raise WrongState(Text("Only a finished puzzle has a review."), "unfinished")


@lru_cache(maxsize=128)  # The log of a finish never changes.
def review_of(finish: Attempt) -> Review:
    """It neither checks nor records who is told."""
    chart = finish.chart
    log = list(finish.moves.order_by("seq").values_list("at_ms", "data"))
    return compute.reviewing.run(
        review_log, chart.puzzle, chart.solutions, chart.difficulty, finish.goal, log
    )
