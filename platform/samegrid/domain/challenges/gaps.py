"""How far apart two times are, on pages and cards alike."""

from collections.abc import Iterable

from samegrid.base.durations import time_writer, written_time

_MINUTE_MS, _HOUR_MS, _DAY_MS = 60_000, 3_600_000, 86_400_000


def written_gap(one_ms: int, other_ms: int, beside_ms: Iterable[int | None] = ()) -> str:
    """The difference of the two times as they are written side by side, and beside any others."""
    write = time_writer([one_ms, other_ms, *beside_ms])
    if write(one_ms) == written_time(one_ms):
        gap, decimals = abs(_as_written(one_ms) - _as_written(other_ms)), 1
    else:
        gap, decimals = abs(one_ms - other_ms), 3
    return f"{gap / 1000:.{decimals}f} s" if gap < _MINUTE_MS else write(gap)


def _as_written(ms: int) -> int:
    unit = 100 if ms < _HOUR_MS else 1000 if ms < 2 * _DAY_MS else _DAY_MS
    return ms - ms % unit
