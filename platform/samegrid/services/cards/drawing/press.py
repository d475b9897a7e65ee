"""resvg, with only the fonts that a card uses."""

from collections.abc import Sequence
from html import escape

import resvg_py

from samegrid.printing.lettering.fonts import font_files
from samegrid.printing.lettering.runs import Run
from samegrid.printing.lettering.typefaces import Typeface, cjk_typeface, system_typefaces


class Press:
    """For one card."""

    def __init__(self, *, system_fonts: bool) -> None:
        self._system_fonts = system_fonts
        self._spares: Sequence[Typeface] = ()

    def spare_typefaces(self) -> Sequence[Typeface]:
        """For letters that the bundled ones lack."""
        if self._system_fonts:
            self._spares = system_typefaces()
        return self._spares

    def print(self, body: str, width: int, height: int) -> bytes:
        offered = (cjk_typeface(bold=False), cjk_typeface(bold=True), *self._spares)
        used = {one.path for one in offered if one.path and _font_of(one) in body}
        with font_files() as main:
            return resvg_py.svg_to_bytes(
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
                f"{body}</svg>",
                font_files=[*main, *sorted(used)],
                skip_system_fonts=True,
            )


def set_line(runs: Sequence[Run], x: float, y: float, size: float) -> str:
    elements = []
    for run in runs:
        # The mark keeps a last space inside the embedding, and so on the left.
        text = f"\u202b{run.text}\u200f\u202c" if run.right_to_left else run.text
        elements.append(
            f'<text {_font_of(run.typeface)} font-size="{size:.2f}" xml:space="preserve" '
            f'x="{x:.1f}" y="{y:.1f}">{escape(text)}</text>'
        )
        x += run.width * size
    return "".join(elements)


def _font_of(typeface: Typeface) -> str:
    weight = "bold" if typeface.bold else "normal"
    return f'font-family="\'{typeface.family}\'" font-weight="{weight}"'
