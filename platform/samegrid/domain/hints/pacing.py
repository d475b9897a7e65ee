"""In an open contest, hints come no quicker than a person reads them."""

from math import ceil

from samegrid.base import clock
from samegrid.base.errors import TooMany
from samegrid.base.saying import Counted
from samegrid.domain.charts.models import Sighting, SightingQuerySet
from samegrid.domain.charts.sightings import record_looks
from samegrid.domain.play.contests import Contest
from samegrid_solvers.hint import Hint
from samegrid_solvers.telling import word_count

LEAST_READING_MS = 5000
MS_PER_WORD = 250


def require_last_hint_read(player_id: str, contest: Contest) -> None:
    now = clock.now()
    if waiting := _sighting(player_id, contest).filter(next_hint_at__gt=now).first():
        seconds = ceil(((waiting.next_hint_at or now) - now) / 1000)
        raise TooMany(
            Counted(
                "Others are still solving this puzzle, so hints come slowly. "
                "Your next one is ready in {count} second.",
                "Others are still solving this puzzle, so hints come slowly. "
                "Your next one is ready in {count} seconds.",
                seconds,
            ),
            seconds,
        )


def take_turn(player_id: str, contest: Contest, hint: Hint) -> None:
    """In the transaction that gives the hint. The player's lock settles two that come at once."""
    record_looks(player_id, [contest.chart.fingerprint])
    require_last_hint_read(player_id, contest)
    reading_ms = max(LEAST_READING_MS, MS_PER_WORD * word_count(*hint.summary))
    _sighting(player_id, contest).update(next_hint_at=clock.now() + reading_ms)


def _sighting(player_id: str, contest: Contest) -> SightingQuerySet:
    """That of the contest's own puzzle, so that its twins and copies share one pace."""
    return Sighting.objects.filter(player=player_id, fingerprint=contest.chart.fingerprint)
