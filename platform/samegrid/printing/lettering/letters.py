"""Finds a typeface for each letter, and a stand-in for a letter that has none."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from samegrid.base.languages.choosing import spoken
from samegrid.printing.lettering.runs import ISOLATES, Letter
from samegrid.printing.lettering.typefaces import (
    EMOJI,
    Typeface,
    cjk_typeface,
    main_typeface,
    script_of,
)

Spares: TypeAlias = Callable[[], Sequence[Typeface]]
"""Finds typefaces for the letters that the bundled ones lack."""

_AS_EMOJI = "\ufe0f"
_SHAPING = "\u200c\u200d\ufe0f"
_KANA = ("Hira", "Kana")


def letters_of(text: str, *, bold: bool, spares: Spares) -> list[Letter]:
    """The text, less what no font here can draw."""
    main, clusters = main_typeface(bold=bold), _clusters_of(text)
    is_japanese = spoken().code == "ja" or any(script_of(one) in _KANA for one in clusters)
    letters: list[Letter] = []
    for cluster in clusters:
        candidates = _candidates(cluster, bold, is_japanese, spares)
        if cluster[0] in ISOLATES:
            letters.append(Letter(cluster[0], main))
        elif typeface := next((one for one in candidates if one.has(cluster[0])), None):
            drawable = (char for char in cluster if typeface.has(char) or char in _SHAPING)
            letters.append(Letter("".join(drawable), typeface))
        else:
            letters += (Letter(char, main) for char in _stand_in(cluster, main))
    return _tidied(letters)


def _clusters_of(text: str) -> list[str]:
    """Each character with the marks and joiners that follow it. Most controls are left out."""
    clusters: list[str] = []
    for char in text:
        kind = unicodedata.category(char)
        if kind[0] == "M" or (kind == "Cf" and unicodedata.bidirectional(char) == "BN"):
            if clusters:
                clusters[-1] += char
        elif char.isspace():
            clusters.append(" ")
        elif char in ISOLATES or kind not in ("Cc", "Cf", "Co", "Cs"):  # A new emoji is Cn.
            clusters.append(char)
    return clusters


def _candidates(cluster: str, bold: bool, is_japanese: bool, spares: Spares) -> Iterator[Typeface]:
    """Lazily, so that text in the site's own languages never looks for the system's fonts."""
    if _AS_EMOJI in cluster:
        yield from (one for one in spares() if one.family in EMOJI)
    yield main_typeface(bold=bold)
    if is_japanese and unicodedata.category(cluster[0]) != "So":
        yield cjk_typeface(bold=bold)
    # A script's own face comes first, since a neighbour's may have just a few of its letters.
    own = f"Noto Sans {unicodedata.name(cluster[0], '').partition(' ')[0].title()}"
    yield from sorted(spares(), key=lambda one: one.family != own)
    yield cjk_typeface(bold=bold)


def _stand_in(cluster: str, main: Typeface) -> str:
    plain = unicodedata.normalize("NFKC", cluster)
    if all(map(main.has, plain)):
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
