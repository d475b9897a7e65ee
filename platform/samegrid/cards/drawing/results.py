"""One verified result, or a reply beside what it answered."""

from samegrid.cards.content import ReplyCard, Result, ResultCard
from samegrid.cards.drawing.frame import badge, frame
from samegrid.cards.drawing.names import name_line
from samegrid.cards.drawing.press import Press
from samegrid.cards.drawing.shapes import (
    ACCENT,
    INK,
    LEFT,
    MUTED,
    PAPER,
    RIGHT,
    RIVAL,
    RULE,
    box,
    clock,
    dot,
    label,
    stroke,
    text,
)

_FLOOR = 548
_TIME_COLUMN = RIGHT - 124


def result_layout(press: Press, card: ResultCard) -> str:
    result = card.result
    return (
        frame(press, card.heading, "Can you beat it?")
        + badge(press, "Verified", ticked=True)
        + name_line(press, result.name, LEFT, 182, size=58, room=RIGHT - LEFT)
        + label("Time", LEFT, 242)
        + text(clock(result.time_ms), LEFT - 3, 340, 108, ACCENT, bold=True)
        + label("Score", 540, 242)
        + text(result.score, 537, 340, 108, bold=True)
        + _plot([(result, ACCENT)], top=394)
    )


def reply_layout(press: Press, card: ReplyCard) -> str:
    result, target = card.result, card.target
    lines = [(result, ACCENT)]
    if isinstance(target, Result):
        lines.insert(0, (target, RIVAL))
        verdict = f"{_on_score(result.score - target.score)}, {_on_time(result, target)}"
        stamp, rival = badge(press, "Both verified", ticked=True), _row(press, target, 338, RIVAL)
    else:
        verdict = _on_score(result.score - target)
        stamp = badge(press, "Reply verified", ticked=True)
        rival = text("Claimed, not verified", LEFT + 24, 338, 34, MUTED) + _score(target, 338)
    return (
        frame(press, card.heading, "Your turn?")
        + stamp
        + text(verdict, LEFT, 166, 40, bold=True)
        + label("Time", _TIME_COLUMN, 220, "end")
        + label("Score", RIGHT, 220, "end")
        + _row(press, result, 270, ACCENT)
        + rival
        + _plot(lines, top=394)
    )


def _on_score(difference: int) -> str:
    if difference == 0:
        return "Tied on score"
    points = f"{abs(difference)} point{'s' * (abs(difference) > 1)}"
    return f"{points} {'better' if difference > 0 else 'lower'}"


def _on_time(result: Result, target: Result) -> str:
    gap = abs(result.time_ms - target.time_ms)
    if gap == 0:
        return "same time"
    amount = clock(gap) if gap >= 60_000 else f"{gap // 100 / 10} s" if gap >= 100 else f"{gap} ms"
    return f"{amount} {'quicker' if result.time_ms < target.time_ms else 'slower'}"


def _row(press: Press, result: Result, y: int, colour: str) -> str:
    return (
        box(LEFT, y - 36, 8, 46, colour, 4)
        + name_line(press, result.name, LEFT + 24, y, size=38, room=440, fill=colour)
        + text(clock(result.time_ms), _TIME_COLUMN, y, 38, colour, bold=True, anchor="end")
        + _score(result.score, y, colour)
    )


def _score(score: int, y: int, colour: str = INK) -> str:
    return text(score, RIGHT, y, 38, colour, bold=True, anchor="end")


def _plot(lines: list[tuple[Result, str]], top: int) -> str:
    longest = max(result.time_ms for result, _ in lines)
    rules = "".join(f"M{LEFT} {y}H{RIGHT}" for y in (top, (top + _FLOOR) / 2, _FLOOR))
    return (
        stroke(rules, RULE, 1.5)
        + "".join(_curve(result, colour, top, max(longest, 1)) for result, colour in lines)
        + text("Progress", LEFT, 580, 21, MUTED)
        + text(clock(longest), RIGHT, 580, 21, MUTED, anchor="end")
    )


def _curve(result: Result, colour: str, top: int, span_ms: int) -> str:
    def x_at(ms: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * min(ms / span_ms, 1), 1)

    steps = [(x_at(ms), round(_FLOOR - (_FLOOR - top) * share, 1)) for ms, share in result.curve]
    end = x_at(result.time_ms), steps[-1][1]
    path = f"M{LEFT} {_FLOOR}" + "".join(f"H{x}V{y}" for x, y in [*steps, end])
    return (
        f'<path d="{path}V{_FLOOR}Z" fill="{colour}" opacity=".12"/>'
        + stroke(path, colour, 4.5)
        + dot(*end, 12, PAPER)
        + dot(*end, 9, colour)
    )
