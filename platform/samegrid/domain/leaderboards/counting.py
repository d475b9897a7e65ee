"""A leaderboard's length, and the rank that goes with each of some keys."""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Count

from samegrid.base import clock
from samegrid.domain.leaderboards.large.reckoning import Reckoner
from samegrid.domain.leaderboards.leaderboard import Key, Leaderboard
from samegrid.domain.leaderboards.models import Survey

LARGE = 5_000
"""Under this, a plain count is as quick as a survey."""
_KEYS_IN_A_QUERY = 50


class Counts(NamedTuple):
    total: int
    ranks: dict[Key, int]


def count(leaderboard: Leaderboard, keys: Collection[Key] = ()) -> Counts:
    distinct, total, reckoner = list(set(keys)), 0, Reckoner(leaderboard)
    ranks: dict[Key, int] = {}
    for start in range(0, len(distinct) or 1, _KEYS_IN_A_QUERY):
        some = distinct[start : start + _KEYS_IN_A_QUERY]
        total, *ahead = reckoner.reckon(some) or _count_every_row(leaderboard, some)
        ranks |= {key: rows + 1 for key, rows in zip(some, ahead, strict=True)}
    return Counts(total, ranks)


def _count_every_row(leaderboard: Leaderboard, keys: list[Key]) -> list[int]:
    """The total, and then those ahead of each key."""
    ahead = {
        f"ahead_{index}": Count("player_id", filter=leaderboard.ahead_of(key))
        for index, key in enumerate(keys)
    }
    counts = leaderboard.shown_rows.aggregate(total=Count("player_id"), **ahead)
    if (sitewide := leaderboard.sitewide) and counts["total"] >= LARGE:
        facts = {"scope": sitewide.scope, "of_accounts": sitewide.of_accounts}
        Survey.objects.get_or_create(name=sitewide.id, defaults={**facts, "asked_at": clock.now()})
    return [counts[name] for name in ("total", *ahead)]
