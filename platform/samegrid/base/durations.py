"""How a result's time is written, in pages and on cards alike."""

from collections.abc import Callable, Iterable

from samegrid.base.saying import Counted, say


def written_time(ms: int) -> str:
    """Tenths are cut, never rounded up."""
    minutes, tenths = divmod(ms // 100, 600)
    hours, minutes = divmod(minutes, 60)
    if hours >= 48:
        return say(Counted("{count} day", "{count} days", hours // 24))
    if hours:
        return f"{hours}:{minutes:02}:{tenths // 10:02}"
    return f"{minutes}:{tenths // 10:02}.{tenths % 10}"


def written_clock(ms: int) -> str:
    """In whole seconds, for under an hour."""
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def time_writer(all_times_ms: Iterable[int | None]) -> Callable[[int], str]:
    """For times that stand together: in thousandths, if two that differ would read the same."""
    different = {ms for ms in all_times_ms if ms is not None}
    told_apart = len(set(map(written_time, different))) == len(different)
    return written_time if told_apart else _in_thousandths


def _in_thousandths(ms: int) -> str:
    minutes, rest = divmod(ms, 60_000)
    hours, minutes = divmod(minutes, 60)
    whole_minutes = f"{hours}:{minutes:02}" if hours else str(minutes)
    return f"{whole_minutes}:{rest // 1000:02}.{rest % 1000:03}"
