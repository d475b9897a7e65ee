"""resvg, with only the fonts that a card uses."""

from collections.abc import Sequence
from html import escape

import resvg_py

from samegrid.printing.fonts import font_files
from samegrid.services.cards.drawing.runs import Run
from samegrid.services.cards.drawing.typefaces import Typeface, system_typefaces


class Press:
    """For one card."""

    def __init__(self, *, system_fonts: bool) -> None:
        self._system_fonts = system_fonts
        self._borrowed: set[str] = set()

    def spare_typefaces(self) -> Sequence[Typeface]:
        """For letters that the bundled one lacks."""
        return system_typefaces() if self._system_fonts else ()

    def set_run(self, run: Run, x: float, y: float) -> str:
        if run.typeface.path:
            self._borrowed.add(run.typeface.path)
        # The mark keeps a last space inside the embedding, and so on the left.
        text = f"\u202b{run.text}\u200f\u202c" if run.right_to_left else run.text
        return (
            f'<text font-family="\'{run.typeface.family}\'" font-weight="bold" '
            f'xml:space="preserve" x="{x:.1f}" y="{y:.1f}">{escape(text)}</text>'
        )

    def print(self, body: str, width: int, height: int) -> bytes:
        with font_files() as bundled:
            return resvg_py.svg_to_bytes(
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
                f'font-family="FiraGO">{body}</svg>',
                font_files=[*bundled, *sorted(self._borrowed)],
                skip_system_fonts=True,
            )
