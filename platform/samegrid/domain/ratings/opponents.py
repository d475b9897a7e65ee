"""What a result against each opponent is worth, so that a second account cannot feed a rating."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import permutations

from django.db.models import Q

from samegrid.base import clock
from samegrid.domain.dailies import calendar
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.timeline import positions_of
from samegrid.domain.races.models import Entry
from samegrid.domain.ratings.models import RatingChange

MOST_MEETINGS_A_DAY = 10
OPPONENTS_TO_SETTLE = 5
_REMEMBERED_MS = 30 * clock.DAY_MS


def gave_up_early(entries: Collection[Entry]) -> set[str]:
    """The players who gave up before filling a quarter of the board. Nobody gains by that."""
    attempts = [each.attempt for each in entries if each.attempt and each.gave_up]
    return {attempt.player_id for attempt in attempts if not _filled_a_quarter(attempt)}


def _filled_a_quarter(attempt: Attempt) -> bool:
    """At any time, or wiping the board before giving up would cancel a rival's gain."""
    progress = (history.progress for _, history in positions_of(attempt))
    return any(4 * made.filled >= made.total for made in progress)


def weights_between(game: str, player_ids: Sequence[str]) -> dict[tuple[str, str], float]:
    """A pair's nth meeting in 30 days counts 1/n, and any past the day's most counts nothing."""
    now = clock.now()
    lately = _rated_races(player_ids, Q(entry__race__game=game, at__gt=now - _REMEMBERED_MS))
    today = _rated_races(player_ids, Q(at__gte=calendar.opens_at(calendar.day_at(now))))
    return {
        (one, other): 1 / (1 + len(lately[one] & lately[other]))
        if len(today[one] & today[other]) < MOST_MEETINGS_A_DAY
        else 0
        for one, other in permutations(player_ids, 2)
    }


def has_met_enough(player_id: str, game: str) -> bool:
    """Whether the player has been rated against enough different opponents who finished."""
    own = RatingChange.objects.filter(entry__player=player_id, entry__race__game=game)
    finishers = RatingChange.objects.filter(
        entry__race__in=own.values("entry__race"), entry__attempt__time_ms__isnull=False
    ).exclude(entry__player=player_id)
    return finishers.values("entry__player").distinct().count() >= OPPONENTS_TO_SETTLE


def _rated_races(player_ids: Sequence[str], which: Q) -> dict[str, set[str]]:
    changes = RatingChange.objects.filter(which, entry__player__in=player_ids)
    races = defaultdict(set)
    for player_id, code in changes.values_list("entry__player", "entry__race"):
        races[player_id].add(code)
    return races
