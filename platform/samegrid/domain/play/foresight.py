"""Checks that were made one move before a finish, so that its verdict is stored with it.

They are kept in one process's memory. A finish that has none is checked afterwards.
"""

from collections import OrderedDict

_MOST_KEPT = 1000

_needed: OrderedDict[tuple[str, int], int] = OrderedDict()


def keep(attempt_id: str, finishing_seq: int, needed_ms: int) -> None:
    _needed[attempt_id, finishing_seq] = needed_ms
    if len(_needed) > _MOST_KEPT:
        _needed.popitem(last=False)


def needed_ms(attempt_id: str, finishing_seq: int) -> int | None:
    """The least time that is not held, if this finish was foreseen."""
    return _needed.get((attempt_id, finishing_seq))
