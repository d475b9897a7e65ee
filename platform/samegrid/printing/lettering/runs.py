"""Cuts a line into runs of one typeface, one script and one direction.

resvg shapes a text as one script, and its own fallback gives up on ligatures and joined emoji.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb
from bidi import get_display

from samegrid.printing.lettering.typefaces import Typeface, script_of

ISOLATES = "\u2068\u2069"
"""What `say` puts round a value. They order a line, and are never drawn."""


class Letter(NamedTuple):
    text: str
    """A character, with the marks and joiners that follow it."""
    typeface: Typeface


class Run(NamedTuple):
    text: str
    typeface: Typeface
    level: int = 0
    """How deep it lies in Unicode's bidirectional algorithm."""

    @property
    def right_to_left(self) -> bool:
        return self.level % 2 == 1

    @property
    def glyphs(self) -> hb.Buffer:
        return self.typeface.shaped(self.text, right_to_left=self.right_to_left)

    @property
    def width(self) -> float:
        """In ems."""
        units = sum(glyph.x_advance for glyph in self.glyphs.glyph_positions)
        return float(units / self.typeface.font.face.upem)


def runs_of(letters: Sequence[Letter], *, right_to_left: bool) -> list[Run]:
    """From left to right, for a line that as a whole runs the way given."""
    runs: list[Run] = []
    script = None
    levels = _levels([one.text[0] for one in letters], right_to_left)
    for letter, level in zip(letters, levels, strict=True):
        before, script = script, script_of(letter.text) or script
        is_alike = runs and (runs[-1].typeface, runs[-1].level) == (letter.typeface, level)
        start = runs.pop().text if is_alike and before in (None, script) else ""
        runs.append(Run(start + letter.text.strip(ISOLATES), letter.typeface, level))
    return [run for run in _from_the_left(runs, 1) if run.text]


def _levels(chars: Sequence[str], right_to_left: bool) -> list[int]:
    """python-bidi gives levels only in its report, and there one for each byte of UTF-8."""
    report = str(get_display("".join(chars), base_dir="R" if right_to_left else "L", debug=True))
    levels, start = [], 0
    by_byte = re.findall(r"Level\(\s*(\d+)", report)
    for char in chars:
        levels.append(int(by_byte[start]))
        start += len(char.encode())
    return levels


def _from_the_left(runs: list[Run], level: int) -> list[Run]:
    """Each stretch at `level` or deeper is turned round, the deepest first."""
    ordered: list[Run] = []
    for is_deep, alike in groupby(runs, lambda run: run.level >= level):
        stretch = list(alike)
        ordered += _from_the_left(stretch, level + 1)[::-1] if is_deep else stretch
    return ordered
