"""One verified result, or a reply beside what it answered."""

from samegrid.base.durations import time_writer, written_time
from samegrid.base.saying import Counted, Text, say
from samegrid.domain.challenges.gaps import written_gap
from samegrid.domain.challenges.winning import Mark, Target, margin_of, winner_of
from samegrid.domain.players.names import MAX_NAME_LENGTH
from samegrid.services.cards.content import ReplyCard, Result, ResultCard
from samegrid.services.cards.drawing.frame import badge, frame
from samegrid.services.cards.drawing.names import drawable_name, line_with_name, name_line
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

_PLOT_TOP = 394
_TIME_COLUMN = RIGHT - 124


def result_layout(press: Press, card: ResultCard) -> str:
    result, by_time = card.result, card.by == "time"
    return (
        frame(card.heading, say("Beat this time.") if by_time else say("Beat this score."))
        + badge(say("Checked"), ticked=True)
        + name_line(press, result.name, LEFT, 182, size=58, room=RIGHT - LEFT, emblem=result.emblem)
        + label(say("Time"), LEFT, 242)
        + text(
            written_time(result.time_ms), LEFT - 3, 340, 108, ACCENT if by_time else INK, bold=True
        )
        + label(say("Score"), 540, 242)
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
        on_score, on_time = _on_score(result.score - target.score), _on_time(result, target)
        verdict = say("The reply: {on_score}, {on_time}", on_score=on_score, on_time=on_time)
        stamp = badge(say("Both checked"), ticked=True)
        rival = _row(press, target, write(target.time_ms), 338, colours[1])
    else:
        verdict = say("The reply: {on_score}", on_score=_on_score(result.score - target))
        stamp = badge(say("Reply checked"), ticked=True)
        rival = (
            box(LEFT, 302, 8, 46, RULE, 4)
            + text(say("Not checked"), LEFT + 24, 338, 34, MUTED, room=560)
            + _score(target, 338, MUTED)
        )
    return (
        frame(card.heading, say("Now it is your turn."))
        + stamp
        + _headline(press, card)
        + text(verdict, LEFT, 202, 24, MUTED, room=520)
        + label(say("Time"), _TIME_COLUMN, 220, "end", room=100)
        + label(say("Score"), RIGHT, 220, "end", room=108)
        + _row(press, result, write(result.time_ms), 270, colours[0])
        + rival
        + plot(traces, _PLOT_TOP, write)
    )


def _headline(press: Press, card: ReplyCard) -> str:
    result, rival = card.result, card.target
    own = Mark(result.score, result.undone, result.time_ms)
    if isinstance(rival, Result):
        target = Target(rival.score, rival.undone, rival.time_ms, card.by)
    else:
        target = Target(rival)
    winner = {"you": result, "tie": None}.get(winner_of(own, target), rival)
    margin = margin_of(own, target)
    if isinstance(winner, Result):
        name = drawable_name(press, winner.name, MAX_NAME_LENGTH)
        words = say("{name} wins by {margin}", name=name, margin=margin)
    elif winner is None:
        words = say("It is a tie")
    else:
        words = say("The link wins by {margin}", margin=margin)
    return line_with_name(press, words, LEFT, 160, 46, RIGHT - LEFT)


def _on_score(difference: int) -> Text:
    if difference > 0:
        return Counted("{count} point better", "{count} points better", difference)
    if difference < 0:
        return Counted("{count} point lower", "{count} points lower", -difference)
    return Text("tied on score")


def _on_time(result: Result, target: Result) -> Text:
    if result.time_ms == target.time_ms:
        return Text("same time")
    gap = written_gap(result.time_ms, target.time_ms)
    if result.time_ms < target.time_ms:
        return Text("{time} quicker", time=gap)
    return Text("{time} slower", time=gap)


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
