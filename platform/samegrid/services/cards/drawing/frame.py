"""What every card has: the site's mark, a badge, and the game's panel."""

from samegrid.services.cards.content import Heading
from samegrid.services.cards.drawing.motif import motif
from samegrid.services.cards.drawing.names import name_line
from samegrid.services.cards.drawing.press import Press
from samegrid.services.cards.drawing.shapes import (
    ACCENT,
    GOLD,
    HEIGHT,
    LEFT,
    MUTED,
    PANEL,
    PAPER,
    RIGHT,
    SHADE,
    WASH,
    WIDTH,
    box,
    stroke,
    text,
)
from samegrid.services.cards.drawing.typefaces import bundled_typeface
from samegrid_games.registry import game_named

PANEL_LEFT = PANEL + 40

_MARK = (
    f'<g transform="translate({LEFT} 44) scale(.75)">{box(0, 0, 64, 64, ACCENT, 12)}'
    f'<path d="M16 16h12v12H16zM36 36h12v12H36z" fill="{PAPER}"/>'
    f"{stroke('M16 16h12v12H16zM36 36h12v12H36zM36 16h12v12H36zM16 36h12v12H16z', PAPER, 3)}</g>"
)


def bare_frame(call: str) -> str:
    """With a panel that is empty but for its call to play."""
    return (
        box(0, 0, WIDTH, HEIGHT, PAPER)
        + _MARK
        + text("Samegrid", LEFT + 62, 79, 31, bold=True)
        + box(PANEL, 0, WIDTH - PANEL, HEIGHT, ACCENT)
        + text(call, PANEL_LEFT, 574, 28, GOLD, bold=True)
    )


def frame(press: Press, heading: Heading, call: str) -> str:
    left, room = PANEL_LEFT, WIDTH - PANEL - 80
    title = game_named(heading.game).title
    return (
        bare_frame(call)
        + f'<g transform="translate({(PANEL + WIDTH) / 2} 196) rotate(-8)" opacity=".9">'
        + f"{motif(heading.game, 236)}</g>"
        + name_line(press, title, left, 424, size=56, room=room, fill=PAPER)
        + text(heading.caption, left, 470, 30, WASH)
        + text(heading.grade, left, 510, 30, WASH)
    )


def badge(words: str, *, ticked: bool = False) -> str:
    width = bundled_typeface().width_of(words) * 23 + (74 if ticked else 44)
    colour = ACCENT if ticked else MUTED
    return (
        box(RIGHT - width, 46, width, 44, WASH if ticked else SHADE, 22)
        + (stroke(f"M{RIGHT - width + 22} 68l7 7 12-14", colour, 4) if ticked else "")
        + text(words, RIGHT - 22, 76, 23, colour, bold=True, anchor="end")
    )
