"""What every card has: the site's mark, a badge, and the game's panel."""

from samegrid.base.games import written_game
from samegrid.services.cards.content import Heading
from samegrid.services.cards.drawing.motif import motif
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
    ems_of,
    stroke,
    text,
    upright,
)

PANEL_LEFT = PANEL + 40
_PANEL_ROOM = WIDTH - PANEL - 72
_BADGE_ROOM = 420

_MARK = (
    f'<g transform="translate({LEFT} 44) scale(.75)">{box(0, 0, 64, 64, ACCENT, 12)}'
    f'<path d="M16 16h12v12H16zM36 36h12v12H36z" fill="{PAPER}"/>'
    f"{stroke('M16 16h12v12H16zM36 36h12v12H36zM36 16h12v12H36zM16 36h12v12H16z', PAPER, 3)}</g>"
)


def panel_text(words: object, y: float, size: float, fill: str, *, bold: bool = False) -> str:
    return text(words, PANEL_LEFT, y, size, fill, bold=bold, room=_PANEL_ROOM)


def bare_frame(call: str) -> str:
    """With a panel that is empty but for its call to play."""
    return (
        box(0, 0, WIDTH, HEIGHT, PAPER)
        + upright(_MARK, LEFT, LEFT + 48)
        + text("Samegrid", LEFT + 62, 79, 31, bold=True)
        + box(PANEL, 0, WIDTH - PANEL, HEIGHT, ACCENT)
        + panel_text(call, 574, 28, GOLD, bold=True)
    )


def frame(heading: Heading, call: str) -> str:
    return (
        bare_frame(call)
        + f'<g transform="translate({(PANEL + WIDTH) / 2} 196) rotate(-8)" opacity=".9">'
        + f"{upright(motif(heading.game, 236), 0, 0)}</g>"
        + panel_text(written_game(heading.game), 424, 56, PAPER, bold=True)
        + panel_text(heading.caption, 470, 30, WASH)
        + panel_text(heading.grade, 510, 30, WASH)
    )


def badge(words: str, *, ticked: bool = False) -> str:
    width = min(ems_of(words, bold=True) * 23, _BADGE_ROOM) + (74 if ticked else 44)
    left, colour = RIGHT - width, ACCENT if ticked else MUTED
    tick = upright(stroke(f"M{left + 22} 68l7 7 12-14", colour, 4), left + 22, left + 41)
    return (
        box(left, 46, width, 44, WASH if ticked else SHADE, 22)
        + (tick if ticked else "")
        + text(words, RIGHT - 22, 76, 23, colour, bold=True, anchor="end", room=_BADGE_ROOM)
    )
