"""Progress against time, for one player or a few."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from samegrid.base.saying import say
from samegrid.printing.lettering.lines import is_right_to_left
from samegrid.services.cards.content import Curve, Emblem
from samegrid.services.cards.drawing.shapes import (
    ACCENT,
    LEFT,
    MUTED,
    PAPER,
    RIGHT,
    RIVAL,
    RULE,
    THIRD,
    dot,
    stroke,
    text,
    upright,
)

_FLOOR = 548


class Trace(NamedTuple):
    curve: Curve
    time_ms: int | None
    """None without a finish."""
    colour: str

    @property
    def end_ms(self) -> int:
        return self.curve[-1][0] if self.time_ms is None else self.time_ms


def trace_colours(emblems: Sequence[Emblem | None]) -> Sequence[str]:
    """The players' own, unless those would not tell their lines apart."""
    own = [emblem.colour for emblem in emblems if emblem]
    return own if len(set(own)) == len(emblems) else (ACCENT, RIVAL, THIRD)


def plot(traces: Sequence[Trace], top: int, write_time: Callable[[int], str]) -> str:
    """The first trace lies on top."""
    longest = max(trace.end_ms for trace in traces)
    rules = "".join(f"M{LEFT} {y}H{RIGHT}" for y in (top, (top + _FLOOR) / 2, _FLOOR))
    lines = "".join(_line(trace, top, max(longest, 1)) for trace in reversed(traces))
    # Time runs from left to right in any language.
    ends = [say("Progress"), write_time(longest)]
    first, last = reversed(ends) if is_right_to_left() else ends
    return (
        stroke(rules, RULE, 1.5)
        + upright(lines, LEFT, RIGHT)
        + text(first, LEFT, 580, 21, MUTED)
        + text(last, RIGHT, 580, 21, MUTED, anchor="end")
    )


def _line(trace: Trace, top: int, span_ms: int) -> str:
    def x_at(ms: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * min(ms / span_ms, 1), 1)

    steps = [(x_at(ms), round(_FLOOR - (_FLOOR - top) * share, 1)) for ms, share in trace.curve]
    end = x_at(trace.end_ms), steps[-1][1]
    path = f"M{LEFT} {_FLOOR}" + "".join(f"H{x}V{y}" for x, y in [*steps, end])
    finish = "" if trace.time_ms is None else dot(*end, 12, PAPER) + dot(*end, 9, trace.colour)
    shade = f'<path d="{path}V{_FLOOR}Z" fill="{trace.colour}" opacity=".1"/>'
    return shade + stroke(path, trace.colour, 4.5) + finish
