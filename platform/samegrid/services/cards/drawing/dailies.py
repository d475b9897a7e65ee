"""A player's day of dailies, and the leaders of a week."""

from samegrid.base.dates import written_day
from samegrid.services.cards.content import DayCard, DayLine, WeekCard
from samegrid.services.cards.drawing.frame import PANEL_LEFT, badge, bare_frame
from samegrid.services.cards.drawing.leaders import leader_lines, podium
from samegrid.services.cards.drawing.motif import motif
from samegrid.services.cards.drawing.names import name_line
from samegrid.services.cards.drawing.press import Press
from samegrid.services.cards.drawing.shapes import (
    ACCENT,
    INK,
    LEFT,
    MUTED,
    PAPER,
    RIGHT,
    WASH,
    WHITE,
    box,
    text,
)
from samegrid_solvers.english import counted

_TOP, _BOTTOM = 216, 596
_FIGURES = RIGHT - 22


def day_layout(press: Press, card: DayCard) -> str:
    pitch = min(95, (_BOTTOM - _TOP) // max(len(card.lines), 1))
    streak = f"{card.streak}-day streak" if card.streak else ""
    return (
        bare_frame("Can you beat it?")
        + badge(f"Daily No. {card.number}")
        + name_line(press, card.name, LEFT, 178, size=56, room=RIGHT - LEFT, emblem=card.emblem)
        + "".join(
            _day_line(line, _TOP + index * pitch, pitch - 8)
            for index, line in enumerate(card.lines)
        )
        + text(f"{card.day:%A}", PANEL_LEFT, 92, 44, PAPER, bold=True)
        + text(written_day(card.day), PANEL_LEFT, 136, 30, WASH)
        + text(card.points, PANEL_LEFT - 6, 350, 170, PAPER, bold=True)
        + text("points", PANEL_LEFT, 402, 36, WASH)
        + text(streak, PANEL_LEFT, 470, 36, PAPER, bold=True)
    )


def _day_line(line: DayLine, top: int, height: int) -> str:
    middle, tile = top + height / 2, height - 16
    baseline = middle + 13
    if line.points:
        figures = text(line.words, _FIGURES - 110, baseline, 38, bold=True, anchor="end")
        figures += text(f"+{line.points}", _FIGURES, baseline, 38, ACCENT, bold=True, anchor="end")
    else:
        figures = text(line.words, _FIGURES, baseline - 3, 28, MUTED, anchor="end")
    return (
        box(LEFT, top, RIGHT - LEFT, height, WASH if line.points else WHITE, 10)
        + box(LEFT + 8, top + 8, tile, tile, ACCENT, 8)
        + f'<g transform="translate({LEFT + 8 + tile / 2} {middle})">'
        + f"{motif(line.game, tile - 16)}</g>"
        + text(line.title, LEFT + tile + 30, baseline, 36, INK if line.solved else MUTED)
        + figures
    )


def week_layout(press: Press, card: WeekCard) -> str:
    lines = leader_lines(press, card.lines, lambda points: counted(points, "point"))
    return (
        bare_frame("Play today's four")
        + badge("Points from the dailies")
        + name_line(press, card.name, LEFT, 178, size=56, room=RIGHT - LEFT)
        + (lines or text("Nobody has a point yet.", LEFT, _TOP + 44, 36, MUTED))
        + text(f"and {card.others} more" if card.others else "", LEFT + 72, _BOTTOM, 24, MUTED)
        + podium()
        + text("The week", PANEL_LEFT, 424, 56, PAPER, bold=True)
        + text(f"{written_day(card.first_day)} to", PANEL_LEFT, 470, 30, WASH)
        + text(written_day(card.last_day), PANEL_LEFT, 510, 30, WASH)
    )
