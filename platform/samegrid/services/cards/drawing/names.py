"""Sets a player's name in a box: smaller if it must be, and cut short only as a last resort."""

import unicodedata
from typing import TypeAlias
from zlib import crc32

from samegrid.services.cards.drawing.press import Press, bundled_characters, run_element
from samegrid.services.cards.drawing.runs import Run, clusters_of, runs_of
from samegrid.services.cards.drawing.shapes import INK

_SMALLEST = 17

Measured: TypeAlias = list[tuple[Run, float]]


def name_line(
    press: Press, name: str, x: float, y: float, *, size: float, room: float, fill: str = INK
) -> str:
    runs = _fitted(press, name, room / _SMALLEST)
    fitting = min(size, room / max(_width(runs), 1))
    elements, left = [], 0.0
    for run, width in runs:
        elements.append(run_element(run, f'x="{left:.1f}" y="{size * 0.85 + fitting * 0.35:.1f}"'))
        left += width * fitting
    # A viewport of its own clips towers of accents.
    return (
        f'<svg x="{x}" y="{y - size * 1.2}" width="{room + 4}" height="{size * 1.7}" '
        f'font-size="{fitting:.2f}" font-weight="bold" fill="{fill}">{"".join(elements)}</svg>'
    )


def drawable(press: Press, name: str) -> str:
    """The name, less what no font here can draw. If nothing is left, a tag that stands for it."""
    for run in runs_of(shown := name, bundled_characters()):
        if press.width_of(run) is None:
            plain = unicodedata.normalize("NFKC", run.text)
            if not bundled_characters().issuperset(map(ord, plain)):
                plain = "" if run.face.script == "EMOJI" else "…"
            shown = shown.replace(run.text, plain, 1)
    shown = " ".join("".join(clusters_of(shown)).split())
    return shown if shown.strip("… ") else f"Player {crc32(name.encode()) % 10_000:04}"


def _fitted(press: Press, name: str, ems: float) -> Measured:
    clusters = clusters_of(drawable(press, name))
    runs = _measured(press, "".join(clusters))
    while _width(runs) > ems and len(clusters) > 1:
        clusters = clusters[: max(1, int(len(clusters) * ems / _width(runs)))]
        runs = _measured(press, "".join(clusters) + "…")
    return runs


def _measured(press: Press, text: str) -> Measured:
    runs = runs_of(text, bundled_characters())
    return [(run, width) for run in runs if (width := press.width_of(run))]


def _width(runs: Measured) -> float:
    return sum(width for _, width in runs)
