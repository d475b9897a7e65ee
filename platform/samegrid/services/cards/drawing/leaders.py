"""The first few of a table of points."""

from collections.abc import Callable, Sequence

from samegrid.base.saying import Counted, say
from samegrid.services.cards.content import PointsLine
from samegrid.services.cards.drawing.frame import PANEL_LEFT
from samegrid.services.cards.drawing.names import name_line
from samegrid.services.cards.drawing.press import Press
from samegrid.services.cards.drawing.shapes import (
    GOLD,
    LEFT,
    RIGHT,
    SHADE,
    WASH,
    WHITE,
    box,
    dot,
    text,
)

_TOP, _PITCH = 216, 70


def podium() -> str:
    steps = ((130, WASH), (200, GOLD), (80, WASH))
    return "".join(
        box(PANEL_LEFT + index * 88, 310 - height, 80, height, colour, 8)
        for index, (height, colour) in enumerate(steps)
    )


def and_more(count: int) -> str:
    return say(Counted("and {count} more", "and {count} more", count))


def leader_lines(press: Press, lines: Sequence[PointsLine], figure: Callable[[int], str]) -> str:
    return "".join(
        _line(press, line, figure(line.points), _TOP + index * _PITCH)
        for index, line in enumerate(lines)
    )


def _line(press: Press, line: PointsLine, figure: str, top: int) -> str:
    height, leads = _PITCH - 6, line.rank == 1
    middle = top + height / 2
    return (
        box(LEFT, top, RIGHT - LEFT, height, WASH if leads else WHITE, 10)
        + dot(LEFT + 36, middle, 21, GOLD if leads else SHADE)
        + text(line.rank, LEFT + 36, middle + 8, 23, bold=True, anchor="middle")
        + name_line(press, line.name, LEFT + 72, middle + 12, size=34, room=450, emblem=line.emblem)
        + text(figure, RIGHT - 22, middle + 10, 30, bold=True, anchor="end", room=200)
    )
