"""A player's day of dailies, and the leaders of a week."""

from samegrid.base.dates import written_day, written_weekday
from samegrid.base.saying import Counted, say
from samegrid.services.cards.content import DayCard, DayLine, WeekCard
from samegrid.services.cards.drawing.frame import badge, bare_frame, panel_text
from samegrid.services.cards.drawing.leaders import and_more, leader_lines, podium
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
    upright,
)

_TOP, _BOTTOM = 216, 596
_FIGURES = RIGHT - 22


def day_layout(press: Press, card: DayCard) -> str:
    pitch = min(95, (_BOTTOM - _TOP) // max(len(card.lines), 1))
    streak = say(Counted("{count}-day streak", "{count}-day streak", card.streak))
    return (
        bare_frame(say("Can you beat it?"))
        + badge(say("Daily No. {number}", number=str(card.number)))
        + name_line(press, card.name, LEFT, 178, size=56, room=RIGHT - LEFT, emblem=card.emblem)
        + "".join(
            _day_line(line, _TOP + index * pitch, pitch - 8)
            for index, line in enumerate(card.lines)
        )
        + panel_text(written_weekday(card.day), 92, 44, PAPER, bold=True)
        + panel_text(written_day(card.day), 136, 30, WASH)
        + panel_text(card.points, 350, 170, PAPER, bold=True)
        + panel_text(say("Points"), 402, 36, WASH)
        + panel_text(streak if card.streak else "", 470, 36, PAPER, bold=True)
    )


def _day_line(line: DayLine, top: int, height: int) -> str:
    middle, tile = top + height / 2, height - 16
    baseline = middle + 13
    if line.points:
        figures = text(line.words, _FIGURES - 110, baseline, 38, bold=True, anchor="end")
        figures += text(f"+{line.points}", _FIGURES, baseline, 38, ACCENT, bold=True, anchor="end")
    else:
        figures = text(line.words, _FIGURES, baseline - 3, 28, MUTED, anchor="end", room=340)
    return (
        box(LEFT, top, RIGHT - LEFT, height, WASH if line.points else WHITE, 10)
        + box(LEFT + 8, top + 8, tile, tile, ACCENT, 8)
        + f'<g transform="translate({LEFT + 8 + tile / 2} {middle})">'
        + f"{upright(motif(line.game, tile - 16), 0, 0)}</g>"
        + text(line.title, LEFT + tile + 30, baseline, 36, INK if line.solved else MUTED, room=270)
        + figures
    )


def week_layout(press: Press, card: WeekCard) -> str:
    lines = leader_lines(
        press, card.lines, lambda points: say(Counted("{count} point", "{count} points", points))
    )
    return (
        bare_frame(say("Play today's puzzles"))
        + badge(say("Points from the daily puzzles"))
        + name_line(press, card.name, LEFT, 178, size=56, room=RIGHT - LEFT)
        + (lines or text(say("Nobody has a point yet."), LEFT, _TOP + 44, 36, MUTED))
        + text(and_more(card.others) if card.others else "", LEFT + 72, _BOTTOM, 24, MUTED)
        + podium()
        + panel_text(say("The week"), 424, 56, PAPER, bold=True)
        + panel_text(say("From {day}", day=written_day(card.first_day)), 470, 30, WASH)
        + panel_text(say("To {day}", day=written_day(card.last_day)), 510, 30, WASH)
    )
