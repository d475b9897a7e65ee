"""Which pacers make a close race for a player."""

import secrets

from django.db.models import Q

from samegrid.domain.charts.scales import typical_ms
from samegrid.domain.play.models import Attempt
from samegrid.domain.races.models import Kind
from samegrid_solvers.human.calibration import RECENT, Rivals, rival_levels
from samegrid_solvers.rng import MAX_SEED

_FINISHED = Q(time_ms__isnull=False, held=False)
_TRIED_IN_VAIN = Q(entry__race__kind=Kind.COMPUTER, closed_at__isnull=False, seq__gt=0)


def levels_for(player_id: str, game: str) -> Rivals:
    """From the latest ranked finishes in the game, and the races lost to the computer unsolved."""
    ranked = Attempt.objects.filter(player=player_id, chart__game=game, practice_reason="")
    latest = ranked.filter(_FINISHED | _TRIED_IN_VAIN).order_by("-started_at")
    ratios = [_ratio(attempt) for attempt in latest.select_related("chart")[:RECENT]]
    return rival_levels(ratios[::-1], secrets.randbelow(MAX_SEED + 1))


def _ratio(attempt: Attempt) -> float:
    """Of its time to the typical. One that was not finished took all the time that it had."""
    allowed_ms = (attempt.deadline or attempt.started_at) - attempt.started_at
    return (attempt.time_ms or allowed_ms) / typical_ms(attempt.chart, attempt.goal)
