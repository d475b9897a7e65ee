"""Sets a player's name in a box: smaller if it must be, and cut short only as a last resort."""

from zlib import crc32

from samegrid.base.saying import say
from samegrid.printing.lettering.letters import letters_of
from samegrid.printing.lettering.lines import line_of, width_of
from samegrid.printing.lettering.runs import ISOLATES
from samegrid.services.cards.content import Emblem
from samegrid.services.cards.drawing.press import Press, set_line
from samegrid.services.cards.drawing.shapes import INK, PAPER, box, upright

_SMALLEST = 17


def name_line(
    press: Press,
    name: str,
    x: float,
    y: float,
    *,
    size: float,
    room: float,
    fill: str = INK,
    emblem: Emblem | None = None,
) -> str:
    """A name runs its own way, whatever the card's language."""
    before = ""
    if emblem:
        before = _emblem(emblem, x, y - size * 0.85, size)
        x, room = x + size * 1.25, room - size * 1.25
    shown = drawable_name(press, name, room / _SMALLEST)
    return before + line_with_name(press, f"\u2068{shown}\u2069", x, y, size, room, fill)


def line_with_name(
    press: Press, words: str, x: float, y: float, size: float, room: float, fill: str = INK
) -> str:
    runs = line_of(words, bold=True, spares=press.spare_typefaces)
    fitting = min(size, room / max(width_of(runs), 1))
    line = set_line(runs, 0, size * 0.85 + fitting * 0.35, fitting)
    # A viewport of its own clips towers of accents.
    return (
        f'<svg x="{x}" y="{y - size * 1.2}" width="{room + 4}" height="{size * 1.7}" '
        f'fill="{fill}">{upright(line, 0, width_of(runs) * fitting)}</svg>'
    )


def drawable_name(press: Press, name: str, ems: float) -> str:
    """Less what no font here has, and no wider than `ems`. If nothing is left, a tag for it."""

    def width(words: str) -> float:
        return width_of(line_of(words, bold=True, spares=press.spare_typefaces))

    letters = [one.text for one in letters_of(name, bold=True, spares=press.spare_typefaces)]
    if not "".join(letters).strip(f"… {ISOLATES}"):
        return say("Player {tag}", tag=f"{crc32(name.encode()) % 10_000:04}")
    shown = "".join(letters)
    while width(shown) > ems and len(letters) > 1:
        letters = letters[: max(1, int(len(letters) * ems / width(shown)))]
        shown = "".join(letters) + "…"
    return shown


def _emblem(emblem: Emblem, x: float, y: float, side: float) -> str:
    drawn = (
        f'<g transform="translate({x} {y}) scale({side / 24:.3f})">'
        f"{box(0, 0, 24, 24, emblem.colour, 6.7)}"
        f'<path d="{emblem.path}" fill="{PAPER}" fill-rule="evenodd"/></g>'
    )
    return upright(drawn, x, x + side)
