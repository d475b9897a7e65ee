"""One verified result, or a reply beside what it answered."""

from samegrid.base.durations import time_writer, written_time
from samegrid.domain.challenges.gaps import written_gap
from samegrid.domain.challenges.winning import Mark, Target, margin_of, winner_of
from samegrid.services.cards.content import ReplyCard, Result, ResultCard
from samegrid.services.cards.drawing.frame import badge, frame
from samegrid.services.cards.drawing.names import name_line
from samegrid.services.cards.drawing.plot import Trace, plot, trace_colours
from samegrid.services.cards.drawing.press import Press
from samegrid.services.cards.drawing.shapes import (
    ACCENT,
    INK,
    LEFT,
    MUTED,
    RIGHT,
    RULE,
    box,
    label,
    text,
)
from samegrid_solvers.english import counted

_PLOT_TOP = 394
_TIME_COLUMN = RIGHT - 124


def result_layout(press: Press, card: ResultCard) -> str:
    result, by_time = card.result, card.by == "time"
    return (
        frame(press, card.heading, "Beat this time." if by_time else "Beat this score.")
        + badge("Verified", ticked=True)
        + name_line(press, result.name, LEFT, 182, size=58, room=RIGHT - LEFT, emblem=result.emblem)
        + label("Time", LEFT, 242)
        + text(
            written_time(result.time_ms), LEFT - 3, 340, 108, ACCENT if by_time else INK, bold=True
        )
        + label("Score", 540, 242)
        + text(result.score, 537, 340, 108, INK if by_time else ACCENT, bold=True)
        + plot([Trace(result.curve, result.time_ms, ACCENT)], _PLOT_TOP, written_time)
    )


def reply_layout(press: Press, card: ReplyCard) -> str:
    result, target = card.result, card.target
    sides = [side for side in (result, target) if isinstance(side, Result)]
    colours = trace_colours([side.emblem for side in sides])
    traces = [Trace(result.curve, result.time_ms, colours[0])]
    write = time_writer(side.time_ms for side in sides)
    if isinstance(target, Result):
        traces.append(Trace(target.curve, target.time_ms, colours[1]))
        verdict = f"{_on_score(result.score - target.score)}, {_on_time(result, target)}"
        stamp = badge("Both verified", ticked=True)
        rival = _row(press, target, write(target.time_ms), 338, colours[1])
    else:
        verdict = _on_score(result.score - target)
        stamp = badge("Reply verified", ticked=True)
        rival = (
            box(LEFT, 302, 8, 46, RULE, 4)
            + text("Claimed, not verified", LEFT + 24, 338, 34, MUTED)
            + _score(target, 338, MUTED)
        )
    return (
        frame(press, card.heading, "Now it’s your turn.")
        + stamp
        + _headline(press, card)
        + text(f"The reply: {verdict}", LEFT, 202, 24, MUTED)
        + label("Time", _TIME_COLUMN, 220, "end")
        + label("Score", RIGHT, 220, "end")
        + _row(press, result, write(result.time_ms), 270, colours[0])
        + rival
        + plot(traces, _PLOT_TOP, write)
    )


def _headline(press: Press, card: ReplyCard) -> str:
    result, rival = card.result, card.target
    own = Mark(result.score, result.undone, result.time_ms)
    if isinstance(rival, Result):
        name, target = rival.name, Target(rival.score, rival.undone, rival.time_ms, card.by)
    else:
        name, target = "The link", Target(rival)
    winner = winner_of(own, target)
    if winner == "tie":
        return text("It is a tie", LEFT, 160, 46, bold=True)
    name, wins = result.name if winner == "you" else name, f" wins by {margin_of(own, target)}"
    return name_line(press, name, LEFT, 160, size=46, room=RIGHT - LEFT, then=wins)


def _on_score(difference: int) -> str:
    if difference == 0:
        return "tied on score"
    points = counted(abs(difference), "point")
    return f"{points} {'better' if difference > 0 else 'lower'}"


def _on_time(result: Result, target: Result) -> str:
    if result.time_ms == target.time_ms:
        return "same time"
    amount = written_gap(result.time_ms, target.time_ms)
    return f"{amount} {'quicker' if result.time_ms < target.time_ms else 'slower'}"


def _row(press: Press, result: Result, time: str, y: int, colour: str) -> str:
    return (
        box(LEFT, y - 36, 8, 46, colour, 4)
        + name_line(
            press, result.name, LEFT + 24, y, size=38, room=440, fill=colour, emblem=result.emblem
        )
        + text(time, _TIME_COLUMN, y, 38, colour, bold=True, anchor="end")
        + _score(result.score, y, colour)
    )


def _score(score: int, y: int, colour: str) -> str:
    return text(score, RIGHT, y, 38, colour, bold=True, anchor="end")
