"""Cuts a name into runs of one font and one direction.

resvg shapes a text as one script, and its own fallback gives up on ligatures and joined emoji.
"""

import unicodedata
from collections.abc import Container
from itertools import groupby
from typing import NamedTuple

_EMOJI = ("Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji", "Twemoji")
_CHINESE = ("Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei")
_JAPANESE = ("Noto Sans CJK JP", "Source Han Sans", "Hiragino Sans", "Yu Gothic")
_KOREAN = ("Noto Sans CJK KR", "Source Han Sans K", "Apple SD Gothic Neo", "Malgun Gothic")
_SHAPED_APART = ("ARABIC", "HEBREW", "DEVANAGARI", "THAI")
_EMOJI_MARKS = {"\ufe0f", "\u20e3"}
_JOINERS = "\u200c\u200d"


class Face(NamedTuple):
    script: str = ""
    system_fonts: tuple[str, ...] = ()
    """Empty if the bundled font has the letters."""


class Run(NamedTuple):
    text: str
    face: Face = Face()
    right_to_left: bool = False


def clusters_of(text: str) -> list[str]:
    """Each character with the marks and joiners that follow it."""
    clusters: list[str] = []
    for char in text:
        kind = unicodedata.category(char)
        if kind[0] == "M" or kind == "Cf":
            if clusters:
                clusters[-1] += char
        elif kind not in ("Cn", "Co", "Cc", "Cs") or _is_pictograph(char):
            clusters.append(char)
    return clusters


def runs_of(name: str, bundled: Container[int]) -> list[Run]:
    """From left to right. `bundled` holds the code points of the bundled font."""
    has_kana = any("\u3040" <= char <= "\u30ff" for char in name)
    letters = [_letter(cluster, bundled, has_kana) for cluster in clusters_of(name)]
    if not letters:
        return []
    base, directions = _directions([letter.text[0] for letter in letters])
    faces = {letter.face for letter in letters} - {Face()}
    if faces in (set(), {Face("ARABIC")}, {Face("HEBREW")}):
        # resvg shapes each direction apart, and knows the whole bidirectional algorithm.
        return [Run("".join(letter.text for letter in letters), Face(), base)]
    stretches = []
    for backwards, stretch in groupby(zip(letters, directions, strict=True), lambda pair: pair[1]):
        runs = [
            Run("".join(letter.text for letter in alike), face, backwards)
            for face, alike in groupby((pair[0] for pair in stretch), lambda letter: letter.face)
        ]
        stretches.append(runs[::-1] if backwards else runs)
    return [run for stretch in (stretches[::-1] if base else stretches) for run in stretch]


def _is_pictograph(char: str) -> bool:
    """By range, since emoji are added faster than Python's tables."""
    is_wide_symbol = "\u2300" <= char <= "\u2bff" and unicodedata.east_asian_width(char) == "W"
    return "\U0001f000" <= char <= "\U0001faff" or "\u2600" <= char <= "\u27bf" or is_wide_symbol


def _letter(cluster: str, bundled: Container[int], has_kana: bool) -> Run:
    first = cluster[0]
    script = unicodedata.name(first, "").partition(" ")[0]
    if _EMOJI_MARKS & set(cluster) or (ord(first) not in bundled and _is_pictograph(first)):
        return Run(cluster, Face("EMOJI", _EMOJI))
    if ord(first) in bundled:
        drawable = "".join(char for char in cluster if ord(char) in bundled or char in _JOINERS)
        return Run(drawable, Face(script if script in _SHAPED_APART else ""))
    if script == "HANGUL":
        return Run(cluster, Face(script, _KOREAN))
    if unicodedata.east_asian_width(first) in "WFH" and first >= "\u2e80":
        return Run(cluster, Face("CJK", _JAPANESE if has_kana else _CHINESE))
    return Run(cluster, Face(script, (f"Noto Sans {script.title()}", "Noto Sans")))


def _directions(chars: list[str]) -> tuple[bool, list[bool]]:
    """Whether the whole, and each character, runs from right to left."""
    kinds = [unicodedata.bidirectional(char) for char in chars]
    strong = [{"L": False, "R": True, "AL": True}.get(kind) for kind in kinds]
    base = before = next((way for way in strong if way is not None), False)
    directions = []
    for index, kind in enumerate(kinds):
        if (way := strong[index]) is not None:
            before = way
        after = next((way for way in strong[index:] if way is not None), base)
        directions.append(before if before == after or kind in ("EN", "AN") else base)
    return base, directions
