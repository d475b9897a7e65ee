"""How far apart two times are, on pages and cards alike."""

from collections.abc import Iterable

from babel.numbers import format_decimal

from samegrid.base.durations import time_writer, written_time
from samegrid.base.languages.choosing import spoken
from samegrid.base.saying import say

_MINUTE_MS, _HOUR_MS, _DAY_MS = 60_000, 3_600_000, 86_400_000


def written_gap(one_ms: int, other_ms: int, beside_ms: Iterable[int | None] = ()) -> str:
    """The difference of the two times as they are written side by side, and beside any others."""
    write = time_writer([one_ms, other_ms, *beside_ms])
    if write(one_ms) == written_time(one_ms):
        gap, decimals = abs(_as_written(one_ms) - _as_written(other_ms)), 1
    else:
        gap, decimals = abs(one_ms - other_ms), 3
    if gap >= _MINUTE_MS:
        return write(gap)
    seconds = format_decimal(gap / 1000, "0." + "0" * decimals, locale=spoken().locale)
    return say("{seconds} s", seconds=seconds)


def _as_written(ms: int) -> int:
    unit = 100 if ms < _HOUR_MS else 1000 if ms < 2 * _DAY_MS else _DAY_MS
    return ms - ms % unit
