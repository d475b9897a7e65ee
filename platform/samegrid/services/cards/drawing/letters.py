"""Finds a typeface for each letter of a name, and a stand-in for a letter that has none."""

import unicodedata
from collections.abc import Iterator
from zlib import crc32

from samegrid.services.cards.drawing.press import Press
from samegrid.services.cards.drawing.runs import Letter
from samegrid.services.cards.drawing.typefaces import (
    EMOJI,
    JAPANESE,
    Typeface,
    bundled_typeface,
    script_of,
)

_AS_EMOJI = "\ufe0f"
_SHAPING = "\u200c\u200d\ufe0f"
_KANA = ("Hira", "Kana")


def letters_of(press: Press, name: str) -> list[Letter]:
    """The name, less what no font here can draw. If nothing is left, a tag that stands for it."""
    clusters = _clusters_of(name)
    is_japanese = any(script_of(cluster) in _KANA for cluster in clusters)
    letters: list[Letter] = []
    for cluster in clusters:
        candidates = _candidates(press, cluster, is_japanese)
        if typeface := next((one for one in candidates if one.has(cluster[0])), None):
            drawable = (char for char in cluster if typeface.has(char) or char in _SHAPING)
            letters.append(Letter("".join(drawable), typeface))
        else:
            letters += plain_letters(_stand_in(cluster))
    letters = _tidied(letters)
    if all(letter.text in ("…", " ") for letter in letters):
        return plain_letters(f"Player {crc32(name.encode()) % 10_000:04}")
    return letters


def plain_letters(text: str) -> list[Letter]:
    return [Letter(char, bundled_typeface()) for char in text]


def _clusters_of(text: str) -> list[str]:
    """Each character with the marks and joiners that follow it. Controls are left out."""
    clusters: list[str] = []
    for char in text:
        kind = unicodedata.category(char)
        if kind[0] == "M" or (kind == "Cf" and unicodedata.bidirectional(char) == "BN"):
            if clusters:
                clusters[-1] += char
        elif char.isspace():
            clusters.append(" ")
        elif kind not in ("Cc", "Cf", "Co", "Cs"):  # An emoji newer than Python's tables is Cn.
            clusters.append(char)
    return clusters


def _candidates(press: Press, cluster: str, is_japanese: bool) -> Iterator[Typeface]:
    """Lazily, so that a name in the bundled letters never looks for the system's fonts."""
    if _AS_EMOJI in cluster:
        yield from (one for one in press.spare_typefaces() if one.family in EMOJI)
    yield bundled_typeface()
    if is_japanese and script_of(cluster):
        yield from (one for one in press.spare_typefaces() if one.family in JAPANESE)
    # A script's own face comes first, since a neighbour's may have just a few of its letters.
    own = f"Noto Sans {unicodedata.name(cluster[0], '').partition(' ')[0].title()}"
    yield from sorted(press.spare_typefaces(), key=lambda one: one.family != own)


def _stand_in(cluster: str) -> str:
    plain = unicodedata.normalize("NFKC", cluster)
    if all(map(bundled_typeface().has, plain)):
        return plain
    is_picture = unicodedata.category(cluster[0]) in ("So", "Sk", "Cn")
    return "" if is_picture else "…"


def _tidied(letters: list[Letter]) -> list[Letter]:
    """With no space at either end, and no space or ellipsis twice running."""
    kept: list[Letter] = []
    for letter in letters:
        before = kept[-1].text if kept else " "
        if letter.text not in ("…", " ") or letter.text != before:
            kept.append(letter)
    return kept[:-1] if kept and kept[-1].text == " " else kept
