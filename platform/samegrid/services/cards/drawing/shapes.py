"""The site's colours, the card's margins, and the SVG that every layout is made of."""

from html import escape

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


def text(
    words: object,
    x: float,
    y: float,
    size: float,
    fill: str = INK,
    *,
    bold: bool = False,
    anchor: str = "start",
) -> str:
    """The card's own words. A player's go through `name_line`."""
    return (
        f'<text x="{x}" y="{y}" font-size="{size}" fill="{fill}" text-anchor="{anchor}" '
        f'font-weight="{"bold" if bold else "normal"}">{escape(str(words))}</text>'
    )


def label(words: str, x: float, y: float, anchor: str = "start") -> str:
    small = text(words.upper(), x, y, 19, MUTED, bold=True, anchor=anchor)
    return f'<g letter-spacing="1.6">{small}</g>'


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def dot(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def stroke(path: str, colour: str, width: float) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )
