"""resvg with the bundled font: it draws, and it measures what it would draw."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from html import escape
from io import BytesIO

import resvg_py
from reportlab.pdfbase.ttfonts import TTFontFile

from samegrid.printing.fonts import BOLD, font_bytes, font_files
from samegrid.services.cards.drawing.runs import Run

_PROBE_SIZE = 50
_PROBE_WIDTH = 8000
_SPACE = 0.23


@cache
def bundled_characters() -> frozenset[int]:
    return frozenset(TTFontFile(BytesIO(font_bytes(BOLD))).charToGlyph)


def run_element(run: Run, attributes: str) -> str:
    families = ", ".join(f"'{family}'" for family in (*run.face.system_fonts, "FiraGO"))
    # The mark keeps a last space inside the embedding, and so on the left.
    text = f"\u202b{run.text}\u200f\u202c" if run.right_to_left else run.text
    return f'<text font-family="{families}" xml:space="preserve" {attributes}>{escape(text)}</text>'


class Press:
    def __init__(self, fonts: list[str], system_fonts: bool) -> None:
        self._font_files = fonts
        self._may_use_system_fonts = system_fonts
        self._needs_system_fonts = False
        self._widths: dict[Run, float | None] = {}

    def print(self, body: str, width: int, height: int) -> bytes:
        return self._png(body, width, height, self._needs_system_fonts)

    def width_of(self, run: Run) -> float | None:
        """In ems, in bold. None if no font on this machine can draw the run."""
        if run not in self._widths:
            self._widths[run] = self._measure(run)
        return self._widths[run]

    def _measure(self, run: Run) -> float | None:
        """resvg has no call to measure, but anchoring a text's end moves it by its width."""
        if run.text.isspace():
            return _SPACE * len(run.text)
        borrows = bool(run.face.system_fonts) and self._may_use_system_fonts
        shadow = self._shadow(run, "start", borrows)
        if run.face.system_fonts and shadow == self._shadow(run, "start", False):
            return None
        self._needs_system_fonts |= borrows
        return (len(shadow) - len(self._shadow(run, "end", borrows))) / 4 / _PROBE_SIZE

    def _shadow(self, run: Run, anchor: str, system_fonts: bool) -> bytes:
        """The run squashed into one row of a PNG, at four bytes a pixel, up to its last ink."""
        attributes = (
            f'transform="translate({_PROBE_WIDTH // 4} .7) scale(1 {0.6 / _PROBE_SIZE})" '
            f'font-size="{_PROBE_SIZE}" font-weight="bold" text-anchor="{anchor}" '
            'stroke="black" stroke-width="24" stroke-linejoin="round"'  # Or a dash would vanish.
        )
        png = self._png(run_element(run, attributes), _PROBE_WIDTH, 1, system_fonts)
        # Under every PNG filter, a lone row's empty pixels stay zeros.
        return zlib.decompressobj().decompress(png.partition(b"IDAT")[2]).rstrip(b"\0")

    def _png(self, body: str, width: int, height: int, system_fonts: bool) -> bytes:
        return resvg_py.svg_to_bytes(
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'font-family="FiraGO">{body}</svg>',
            font_files=self._font_files,
            skip_system_fonts=not system_fonts,
        )


@contextmanager
def open_press(*, system_fonts: bool) -> Iterator[Press]:
    with font_files() as paths:
        yield Press(paths, system_fonts)
