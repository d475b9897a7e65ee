"""An attempt's long waits, and the step that was open during each."""

import logging
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import median

from typing_extensions import TypedDict

from samegrid.domain.charts.models import Sighting
from samegrid.domain.hints.queries import hints_in
from samegrid.domain.hints.serializers import HintJson, hint_json
from samegrid.domain.play.actions.assistance import is_racing
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid_solvers.hint import Hint

logger = logging.getLogger(__name__)

_MOST_STALLS = 3
_SHORTEST_STALL_MS = 4000


class StallJson(TypedDict):
    """The wait before the move `seq`."""

    seq: int
    from_ms: int
    to_ms: int
    hint: HintJson | None


def stalls_of(attempt: Attempt, instants: Sequence[int], viewer: Player) -> list[StallJson]:
    waits = _longest_waits(instants)
    hints: dict[int, Hint] = {}
    if waits and _may_be_told(attempt, viewer):
        try:
            hints = _remembered_hints(attempt, tuple(seq - 1 for seq, _ in waits))
        except Exception:
            logger.exception("The replay of attempt %s goes without its hints", attempt.id)
    worded = {seq: hint_json(attempt.chart.game, hint, seq) for seq, hint in hints.items()}
    return [
        {"seq": seq, "from_ms": start, "to_ms": end, "hint": worded.get(seq - 1)}
        for seq, (start, end) in waits
    ]


def _longest_waits(instants: Sequence[int]) -> list[tuple[int, tuple[int, int]]]:
    """Those that stand out from the player's own pace, in order of time."""
    waits = list(enumerate(pairwise([0, *instants]), start=1))
    if not waits:
        return []
    least = max(_SHORTEST_STALL_MS, 2 * median(end - start for _, (start, end) in waits))
    longest = sorted(waits, key=lambda wait: wait[1][0] - wait[1][1])[:_MOST_STALLS]
    return [(seq, (start, end)) for seq, (start, end) in sorted(longest) if end - start >= least]


def _may_be_told(attempt: Attempt, viewer: Player) -> bool:
    """A finish shows the one solution anyway, but not the best of many."""
    chart = attempt.chart
    if not attempt.finished or is_racing(viewer.id, chart):
        return False
    helped = Sighting.objects.helped().filter(player=viewer, fingerprint=chart.fingerprint)
    return chart.rules.fewest is None or helped.exists()


@lru_cache(maxsize=256)
def _remembered_hints(finished: Attempt, seqs: tuple[int, ...]) -> dict[int, Hint]:
    return hints_in(finished, seqs)
