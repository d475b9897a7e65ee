"""The faces in which text can be set: the bundled ones, and some bold ones of the system's."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from samegrid.printing.lettering.fonts import BOLD, REGULAR, cjk_font_file, font_bytes

EMOJI = ("Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji", "Twemoji")
_CJK = "Noto Sans CJK JP"
_CHINESE = ("Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei")
_PREFERRED = (*EMOJI, "Noto Sans", *_CHINESE)
_OF_ONE_SCRIPT = re.compile(r"Noto Sans (?!CJK)[\w ]+")
_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "$HOME/.fonts",
    "$HOME/.local/share/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "$HOME/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)
_BOLD_WEIGHT, _USUAL_WIDTH = 700, 100


@dataclass(frozen=True, eq=False)
class Typeface:
    family: str
    font: hb.Font
    path: str | None = None
    """None for FiraGO."""
    bold: bool = True

    def has(self, char: str) -> bool:
        return bool(self.font.get_nominal_glyph(ord(char)))

    def shaped(self, text: str, *, right_to_left: bool) -> hb.Buffer:
        """The glyphs, from the left, of text in one script and one direction."""
        buffer = _buffer_of(text)
        buffer.direction = "rtl" if right_to_left else "ltr"
        hb.shape(self.font, buffer)
        return buffer


def script_of(text: str) -> str | None:
    """None for what all scripts share: spaces, digits, punctuation and emoji."""
    script: str | None = _buffer_of(text).script
    return script


@cache
def main_typeface(*, bold: bool) -> Typeface:
    return Typeface("FiraGO", hb.Font(hb.Face(font_bytes(BOLD if bold else REGULAR))), bold=bold)


@cache
def cjk_typeface(*, bold: bool) -> Typeface:
    path = cjk_font_file(bold=bold)
    return Typeface(_CJK, hb.Font(hb.Face(hb.Blob.from_file_path(path))), path, bold)


@cache
def system_typefaces() -> tuple[Typeface, ...]:
    """One of each family, in the order in which to try them."""
    found = sorted(_installed(), key=_distance_from_bold, reverse=True)
    boldest = {typeface.family: typeface for typeface in found}
    families = dict.fromkeys([*_PREFERRED, *sorted(boldest)])
    return tuple(boldest[family] for family in families if family in boldest)


def _buffer_of(text: str) -> hb.Buffer:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    return buffer


def _installed() -> Iterator[Typeface]:
    for path in _font_files():
        try:
            blob = hb.Blob.from_file_path(path)
        except hb.HarfBuzzError:  # It cannot be read.
            continue
        for face in (hb.Face(blob, index) for index in range(hb.Face(blob).count)):
            names = (hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY, hb.OTNameIdPredefined.FONT_FAMILY)
            family = next(filter(None, map(face.get_name, names)), "")
            if family in _PREFERRED or _OF_ONE_SCRIPT.fullmatch(family):
                font = hb.Font(face)
                font.set_variations({"wght": _BOLD_WEIGHT})
                yield Typeface(family, font, path)


def _font_files() -> Iterator[str]:
    for folder in _FOLDERS:
        for path in sorted(Path(os.path.expandvars(folder)).rglob("*")):
            if path.suffix.lower() in (".ttf", ".otf", ".ttc", ".otc"):
                yield str(path)


def _distance_from_bold(typeface: Typeface) -> tuple[float, float, float]:
    style = typeface.font.get_style_value
    return (
        abs(style(hb.StyleTag.WIDTH) - _USUAL_WIDTH),
        style(hb.StyleTag.ITALIC),
        abs(style(hb.StyleTag.WEIGHT) - _BOLD_WEIGHT),
    )
