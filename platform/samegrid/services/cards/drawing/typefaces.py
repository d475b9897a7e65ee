"""The bold faces in which a name can be set: the bundled one, and some of the system's."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from samegrid.printing.fonts import BOLD, font_bytes

EMOJI = ("Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji", "Twemoji")
JAPANESE = ("Noto Sans CJK JP", "Source Han Sans", "Hiragino Sans", "Yu Gothic")
_CHINESE = ("Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei")
_KOREAN = ("Noto Sans CJK KR", "Source Han Sans K", "Apple SD Gothic Neo", "Malgun Gothic")
_PREFERRED = (*EMOJI, "Noto Sans", *_CHINESE, *JAPANESE, *_KOREAN)
_OF_ONE_SCRIPT = re.compile(r"Noto Sans [\w ]+")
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
    """None for the bundled one."""

    def has(self, char: str) -> bool:
        return bool(self.font.get_nominal_glyph(ord(char)))

    def width_of(self, text: str, *, right_to_left: bool = False) -> float:
        """In ems, of text in one script and one direction."""
        buffer = _buffer_of(text)
        buffer.direction = "rtl" if right_to_left else "ltr"
        hb.shape(self.font, buffer)
        return float(sum(glyph.x_advance for glyph in buffer.glyph_positions) / self.font.face.upem)


def script_of(text: str) -> str | None:
    """None for what all scripts share: spaces, digits, punctuation and emoji."""
    script: str | None = _buffer_of(text).script
    return script


@cache
def bundled_typeface() -> Typeface:
    return Typeface("FiraGO", hb.Font(hb.Face(font_bytes(BOLD))))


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
