"""resvg with the bundled font: it draws, and it measures what it would draw."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from html import escape
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pymupdf_fonts
import resvg_py
from reportlab.pdfbase.ttfonts import TTFontFile

from samegrid.cards.drawing.runs import Run

_PROBE_SIZE = 50
_PROBE_STROKE = 24
_PROBE_WIDTH = 4000


@cache
def _fonts() -> dict[str, bytes]:
    return {name: pymupdf_fonts.myfont(name) for name in ("figo", "figbo")}


@cache
def bundled_characters() -> frozenset[int]:
    return frozenset(TTFontFile(BytesIO(_fonts()["figbo"])).charToGlyph)


def run_element(run: Run, attributes: str) -> str:
    families = ", ".join(f"'{family}'" for family in (*run.face.system_fonts, "FiraGO"))
    text = f"\u202b{run.text}\u202c" if run.right_to_left else run.text
    return f'<text font-family="{families}" xml:space="preserve" {attributes}>{escape(text)}</text>'


class Press:
    def __init__(self, font_files: list[str], system_fonts: bool) -> None:
        self._font_files = font_files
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
        """resvg has no call to measure, but an underline is as long as its text."""
        if borrows := bool(run.face.system_fonts):
            if self._shadow(run, self._may_use_system_fonts) == self._shadow(run, False):
                return None
            self._needs_system_fonts = True
        # Stroked, or it would vanish when squashed.
        underline = f'text-decoration="underline" stroke="black" stroke-width="{_PROBE_STROKE}"'
        shadow = self._shadow(run, borrows, f'{underline} stroke-linejoin="round"')
        # Whatever PNG filter the row has, it is all zeros from a pixel past the last ink.
        inked = len(shadow.rstrip(b"\0")) // 4 - 1
        return max(0, inked - _PROBE_STROKE / 2) / _PROBE_SIZE

    def _shadow(self, run: Run, system_fonts: bool, paint: str = "") -> bytes:
        """The run squashed into one row of RGBA pixels, as a PNG holds them."""
        placing = f'transform="translate(0 .7) scale(1 {0.6 / _PROBE_SIZE})"'
        style = f'font-size="{_PROBE_SIZE}" font-weight="bold" {paint}'
        png = self._png(run_element(run, f"{placing} {style}"), _PROBE_WIDTH, 1, system_fonts)
        return zlib.decompressobj().decompress(png.partition(b"IDAT")[2])[1:]

    def _png(self, body: str, width: int, height: int, system_fonts: bool) -> bytes:
        return resvg_py.svg_to_bytes(
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'font-family="FiraGO">{body}</svg>',
            font_files=self._font_files,
            skip_system_fonts=not system_fonts,
        )


@contextmanager
def open_press(*, system_fonts: bool) -> Iterator[Press]:
    """resvg reads fonts only from files. These are too short-lived for a cleaner to take."""
    with TemporaryDirectory(prefix="samegrid-fonts-") as folder:
        paths = {Path(folder, f"{name}.ttf"): font for name, font in _fonts().items()}
        for path, font in paths.items():
            path.write_bytes(font)
        yield Press(list(map(str, paths)), system_fonts)
