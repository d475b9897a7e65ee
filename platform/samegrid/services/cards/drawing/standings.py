"""A finished race: as many of its leaders as can be read, and a count of the rest."""

from collections.abc import Callable

from samegrid.base.durations import time_writer
from samegrid.base.saying import Counted, say
from samegrid.services.cards.content import Standing, StandingsCard
from samegrid.services.cards.drawing.frame import badge, frame
from samegrid.services.cards.drawing.leaders import and_more
from samegrid.services.cards.drawing.names import name_line
from samegrid.services.cards.drawing.plot import Trace, plot, trace_colours
from samegrid.services.cards.drawing.press import Press
from samegrid.services.cards.drawing.shapes import (
    GOLD,
    INK,
    LEFT,
    MUTED,
    RIGHT,
    SHADE,
    WASH,
    WHITE,
    box,
    dot,
    label,
    text,
)

_ROWS = 6
_TOP, _BOTTOM = 166, 584
_SCORE_COLUMN, _TIME_COLUMN = RIGHT - 18, RIGHT - 136
_NAME_COLUMN, _NAME_ROOM = LEFT + 72, 410


def standings_layout(press: Press, card: StandingsCard) -> str:
    count = len(card.standings)
    shown, rest = card.standings[:_ROWS], card.standings[_ROWS:]
    line_colours = trace_colours([standing.emblem for standing in shown])
    traces = [
        Trace(standing.curve, standing.time_ms, colour)
        for standing, colour in zip(shown, line_colours, strict=False)
        if any(len(other.curve) > 1 for other in shown)
    ]
    floor = 388 if traces else _BOTTOM - 36 if rest else _BOTTOM
    pitch = min(100, (floor - _TOP) // max(len(shown), 1))
    colours = [trace.colour for trace in traces] or [INK] * len(shown)
    write = time_writer(standing.time_ms for standing in shown)
    racers = say(Counted("{count} racer", "{count} racers", count))
    order = say("By score") if card.by_score else say("By time")
    return (
        frame(card.heading, say("Race again?"))
        + badge(say("Final results"), ticked=True)
        + label(f"{racers} · {order}", LEFT, _TOP - 16, room=480)
        + label(say("Time"), _TIME_COLUMN, _TOP - 16, "end", room=110)
        + label(say("Score"), _SCORE_COLUMN, _TOP - 16, "end", room=102)
        + "".join(
            _row(
                press,
                standing,
                _TOP + index * pitch,
                pitch - 6,
                card.by_score,
                colours[index],
                write,
            )
            for index, standing in enumerate(shown)
        )
        + (plot(traces, _TOP + len(shown) * pitch + 28, write) if traces else "")
        + (text(_the_rest(rest, shown[-1]), _NAME_COLUMN, 580, 24, MUTED, room=660) if rest else "")
    )


def _the_rest(rest: tuple[Standing, ...], last: Standing) -> str:
    tied = sum(other.rank == last.rank and other.time_ms is not None for other in rest)
    also = Counted(
        "{count} also in place {rank}", "{count} also in place {rank}", tied, rank=last.rank
    )
    return and_more(len(rest)) + (f" · {say(also)}" if tied else "")


def _row(
    press: Press,
    standing: Standing,
    top: int,
    height: int,
    by_score: bool,
    ink: str,
    write_time: Callable[[int], str],
) -> str:
    won = standing.rank == 1 and standing.time_ms is not None
    middle = top + height / 2
    size = min(44, height // 2 + 2)
    baseline = middle + size * 0.35
    return (
        box(LEFT, top, RIGHT - LEFT, height, WASH if won else WHITE, 10)
        + dot(LEFT + 36, middle, 21, GOLD if won else SHADE)
        + text(standing.rank, LEFT + 36, middle + 8, 23, bold=True, anchor="middle")
        + name_line(
            press,
            standing.name,
            _NAME_COLUMN,
            baseline,
            size=size,
            room=_NAME_ROOM,
            fill=ink,
            emblem=standing.emblem,
        )
        + _outcome(standing, middle, by_score, ink, write_time)
    )


def _outcome(
    standing: Standing, middle: float, by_score: bool, colour: str, write_time: Callable[[int], str]
) -> str:
    if standing.time_ms is None:
        return text(standing.note, _SCORE_COLUMN, middle + 8, 24, MUTED, anchor="end", room=225)
    y = middle + (0 if standing.note else 10)
    time = write_time(standing.time_ms)
    return (
        text(time, _TIME_COLUMN, y, 30, colour, bold=not by_score, anchor="end")
        + text(standing.score, _SCORE_COLUMN, y, 30, colour, bold=by_score, anchor="end")
        + text(standing.note, _SCORE_COLUMN, y + 24, 18, MUTED, bold=True, anchor="end", room=225)
    )
