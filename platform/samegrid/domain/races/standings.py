"""Who is ahead."""

from bisect import bisect_left
from collections.abc import Sequence

from samegrid.domain.play.ordering import BY_SCORE, BY_TIME, sort_key
from samegrid.domain.races.models import Entry, Mode


def ranks_of(mode: str, entries: Sequence[Entry]) -> list[int]:
    """Equal results share a rank, and those who have not finished come last together."""
    order = BY_SCORE if mode == Mode.SCORE else BY_TIME
    keys = [
        sort_key(entry.attempt, order) if entry.attempt and entry.attempt.finished else None
        for entry in entries
    ]
    finishes = sorted(key for key in keys if key is not None)
    return [1 + (len(finishes) if key is None else bisect_left(finishes, key)) for key in keys]


def places_of(mode: str, entries: Sequence[Entry]) -> list[int | None]:
    """The ranks that are shown, in which a removed racer has none and is ahead of nobody."""
    ranks = iter(ranks_of(mode, [entry for entry in entries if not entry.removed]))
    return [None if entry.removed else next(ranks) for entry in entries]
