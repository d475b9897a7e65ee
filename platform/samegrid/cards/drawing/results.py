"""One verified result, or a reply beside what it answered."""

from samegrid.cards.content import ReplyCard, Result, ResultCard
from samegrid.cards.drawing.frame import badge, frame
from samegrid.cards.drawing.names import name_line
from samegrid.cards.drawing.plot import Trace, plot
from samegrid.cards.drawing.press import Press
from samegrid.cards.drawing.shapes import (
    ACCENT,
    LEFT,
    MUTED,
    RIGHT,
    RIVAL,
    RULE,
    box,
    label,
    text,
)
from samegrid.durations import written_time
from samegrid_solvers.english import counted

_PLOT_TOP = 394
_TIME_COLUMN = RIGHT - 124


def result_layout(press: Press, card: ResultCard) -> str:
    result = card.result
    return (
        frame(press, card.heading, "Can you beat it?")
        + badge(press, "Verified", ticked=True)
        + name_line(press, result.name, LEFT, 182, size=58, room=RIGHT - LEFT)
        + label("Time", LEFT, 242)
        + text(written_time(result.time_ms), LEFT - 3, 340, 108, ACCENT, bold=True)
        + label("Score", 540, 242)
        + text(result.score, 537, 340, 108, bold=True)
        + plot([Trace(result.curve, result.time_ms, ACCENT)], _PLOT_TOP)
    )


def reply_layout(press: Press, card: ReplyCard) -> str:
    result, target = card.result, card.target
    traces = [Trace(result.curve, result.time_ms, ACCENT)]
    if isinstance(target, Result):
        traces.append(Trace(target.curve, target.time_ms, RIVAL))
        verdict = f"{_on_score(result.score - target.score)}, {_on_time(result, target)}"
        stamp, rival = badge(press, "Both verified", ticked=True), _row(press, target, 338, RIVAL)
    else:
        verdict = _on_score(result.score - target)
        stamp = badge(press, "Reply verified", ticked=True)
        rival = (
            box(LEFT, 302, 8, 46, RULE, 4)
            + text("Claimed, not verified", LEFT + 24, 338, 34, MUTED)
            + _score(target, 338, MUTED)
        )
    return (
        frame(press, card.heading, "Now it’s your turn.")
        + stamp
        + text(verdict, LEFT, 166, 40, bold=True)
        + label("Time", _TIME_COLUMN, 220, "end")
        + label("Score", RIGHT, 220, "end")
        + _row(press, result, 270, ACCENT)
        + rival
        + plot(traces, _PLOT_TOP)
    )


def _on_score(difference: int) -> str:
    if difference == 0:
        return "Tied on score"
    points = counted(abs(difference), "point")
    return f"{points} {'better' if difference > 0 else 'lower'}"


def _on_time(result: Result, target: Result) -> str:
    gap = abs(result.time_ms - target.time_ms)
    if gap == 0:
        return "same time"
    amount = (
        written_time(gap)
        if gap >= 60_000
        else f"{gap // 100 / 10} s"
        if gap >= 100
        else f"{gap} ms"
    )
    return f"{amount} {'quicker' if result.time_ms < target.time_ms else 'slower'}"


def _row(press: Press, result: Result, y: int, colour: str) -> str:
    return (
        box(LEFT, y - 36, 8, 46, colour, 4)
        + name_line(press, result.name, LEFT + 24, y, size=38, room=440, fill=colour)
        + text(written_time(result.time_ms), _TIME_COLUMN, y, 38, colour, bold=True, anchor="end")
        + _score(result.score, y, colour)
    )


def _score(score: int, y: int, colour: str) -> str:
    return text(score, RIGHT, y, 38, colour, bold=True, anchor="end")
