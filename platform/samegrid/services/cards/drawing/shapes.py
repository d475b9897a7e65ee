"""The site's colours, the card's margins, and the SVG that every layout is made of.

Layouts are written from left to right. For a language that runs the other way the whole card is
mirrored, and what must still be read is set `upright` where it has landed.
"""

from samegrid.printing.lettering.lines import is_right_to_left, line_of, width_of
from samegrid.printing.lettering.wrapping import wrapped
from samegrid.services.cards.drawing.press import set_line

WIDTH, HEIGHT = 1200, 630
LEFT, RIGHT = 56, 812
PANEL = 860
"""Where the game's panel begins."""

PAPER = "#faf7f0"
WHITE = "#fffefb"
SHADE = "#ebe5d7"
RULE = "#ddd6c6"
MUTED = "#645e53"
INK = "#211f1b"
ACCENT = "#1e4ea6"
WASH = "#e2e9f6"
RIVAL = "#b4570b"
THIRD = "#1d7a5f"
GOLD = "#f2c14e"


_SHARE_BEFORE = {"start": 0, "middle": 0.5, "end": 1}


def upright(drawing: str, left: float, right: float) -> str:
    """Mirrored in its place if the language runs from right to left. Twice is not at all."""
    if not is_right_to_left():
        return drawing
    return f'<g transform="translate({left + right:.1f}) scale(-1 1)">{drawing}</g>'


def ems_of(words: object, *, bold: bool = False) -> float:
    return width_of(line_of(str(words), bold=bold))


def text(
    words: object,
    x: float,
    y: float,
    size: float,
    fill: str = INK,
    *,
    bold: bool = False,
    anchor: str = "start",
    room: float = RIGHT - LEFT,
) -> str:
    """The card's own words, made smaller to fit. A player's go through `name_line`."""
    if not (runs := line_of(str(words), bold=bold)):
        return ""
    ems = width_of(runs)
    size = min(size, room / ems)
    left = x - ems * size * _SHARE_BEFORE[anchor]
    return f'<g fill="{fill}">{upright(set_line(runs, left, y, size), left, left + ems * size)}</g>'


def two_lines(words: str, x: float, y: float, size: float, fill: str) -> str:
    """Bold, as large as will fit up to `size`, with `y` the first baseline."""

    def fits(line: str) -> bool:
        return ems_of(line, bold=True) * size <= RIGHT - LEFT

    while len(lines := wrapped(words, fits)) > 2:
        size *= 0.95
    leading = size * (1.3 if is_right_to_left() else 1.1)
    return "".join(
        text(line, x, y + index * leading, size, fill, bold=True)
        for index, line in enumerate(lines)
    )


def label(words: str, x: float, y: float, anchor: str = "start", room: float = RIGHT - LEFT) -> str:
    return text(words.upper(), x, y, 20, MUTED, bold=True, anchor=anchor, room=room)


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def dot(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def stroke(path: str, colour: str, width: float) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )
