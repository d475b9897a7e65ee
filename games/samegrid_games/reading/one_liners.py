"""Puzzles written as an ID or an address."""

import re
from collections.abc import Iterator
from typing import Any

from samegrid_games.errors import PuzzleError
from samegrid_games.game import AnyGame
from samegrid_games.reading.found import Fault, Found
from samegrid_games.registry import GAMES
from samegrid_games.text import LineFormat

_REMARK = re.compile(r"\s(?:#|//)")
_REMNANT = re.compile(r"(?:\d[A-Z]{0,4},){7}|(?<!\d)(?<!\d/)\d\d?/\d\d?/(?!\d{4}\W)[-.\w]{6}")
"""A run of cells, or two sides and a body; not a date."""
_DATE = re.compile(r"(?<![^\s(\[])\d{1,4}/\d\d?/\d{2,4}[.,:;)\]]?(?!\S)")
_WORD_BREAK = re.compile(r"""[\s"'“”‘’`<>()\[\];|*«»「」（）]+""")
_EMPHASIS = re.compile(r"(__?|~~?)(.+)\1[.,!?]?")
_PUNCTUATION = ".,:!?…。、，．！？"
_MOST_MARKS = 4
"""After a puzzle in a sentence."""


def read_line(text: str, number: int) -> list[Found | Fault]:
    """The whole line as one puzzle, or else each word of it that is one. Empty for a title."""
    text = _DATE.sub("", _REMARK.split(text, maxsplit=1)[0]).strip()
    whole = _read(text, number)
    words = _WORD_BREAK.split(text)
    if len(words) == 1 or (whole and isinstance(whole[0], Found)):
        return whole
    parts = [item for word in words for item in _read(word, number)]
    if whole and not any(isinstance(item, Found) for item in parts):
        return whole
    return parts


def is_remnant(text: str) -> bool:
    """Whether a line that no format claims is too like an ID or an address to be a title."""
    return bool(_REMNANT.search(text))


def is_tail(text: str) -> bool:
    return any(line_format.is_tail(text) for _, line_format in _line_formats())


def _read(text: str, number: int) -> list[Found | Fault]:
    """A full stop or a comma at the end may be the puzzle's own or the sentence's."""
    if emphasised := _EMPHASIS.fullmatch(text):
        text = emphasised[2]
    marks = min(len(text) - len(text.rstrip(_PUNCTUATION)), _MOST_MARKS)
    faults: list[Found | Fault] = []
    for dropped in range(marks + 1):
        item = _read_exactly(text[: len(text) - dropped], number)
        if isinstance(item, Found):
            return [item]
        # Dropping marks must not turn a title, such as "We won 3:1!", into a broken puzzle.
        if item and (faults or not dropped):
            faults = [item]
    return faults


def _read_exactly(text: str, number: int) -> Found | Fault | None:
    for game, line_format in _line_formats():
        if line_format.claims(text):
            try:
                return Found(number, game, line_format.read(text))
            except PuzzleError as error:
                return Fault(number, error.text)
    return None


def _line_formats() -> Iterator[tuple[AnyGame, LineFormat[Any]]]:
    for game in GAMES:
        for line_format in game.line_formats:
            yield game, line_format
