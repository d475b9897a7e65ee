"""The rules by which a table is ranked. It reads no rows."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

FULL_POINTS = 100
LEAST_POINTS = 10


def points_for(time_ms: int, best_ms: int) -> int:
    """For a finish that counts. A half rounds up."""
    if time_ms <= best_ms:
        return FULL_POINTS
    return max(LEAST_POINTS, (2 * FULL_POINTS * best_ms + time_ms) // (2 * time_ms))


def rank_among(ordered_keys: Sequence[Any], key: Any) -> int:
    """Lower keys are better, and equal ones share a rank."""
    return bisect_left(ordered_keys, key) + 1
