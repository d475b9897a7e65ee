"""Checks that were made one move before a finish, so that its verdict is stored with it.

They are kept in one process's memory. A finish that has none is checked afterwards.
"""

from collections import deque

_MOST_KEPT = 1000

_needed: deque[tuple[tuple[str, int], int]] = deque(maxlen=_MOST_KEPT)


def keep(attempt_id: str, finishing_seq: int, needed_ms: int) -> None:
    _needed.append(((attempt_id, finishing_seq), needed_ms))


def needed_ms(attempt_id: str, finishing_seq: int) -> int | None:
    """The least time that is not held, if this finish was foreseen."""
    return dict(_needed.copy()).get((attempt_id, finishing_seq))
