"""One line of the language that is being spoken, as runs from left to right."""

import unicodedata

from samegrid.base.languages.choosing import spoken
from samegrid.printing.lettering.letters import Spares, letters_of
from samegrid.printing.lettering.runs import Run, runs_of


def is_right_to_left() -> bool:
    return spoken().direction == "rtl"


def line_of(words: str, *, bold: bool = False, spares: Spares = tuple) -> list[Run]:
    """Figures that stand alone, such as "+95" or "6×4", run left to right in any language."""
    has_own_letters = any(unicodedata.bidirectional(char) in ("R", "AL") for char in words)
    letters = letters_of(words, bold=bold, spares=spares)
    return runs_of(letters, right_to_left=is_right_to_left() and has_own_letters)


def width_of(runs: list[Run]) -> float:
    """In ems."""
    return sum(run.width for run in runs)
