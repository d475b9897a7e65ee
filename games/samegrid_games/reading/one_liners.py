"""Puzzles written as an ID or an address."""

import re
from collections.abc import Iterator
from typing import Any

from samegrid_games.errors import PuzzleError
from samegrid_games.game import AnyGame
from samegrid_games.reading.found import Fault, Found
from samegrid_games.registry import GAME_NAMES, game_named
from samegrid_games.text import LineFormat

_REMARK = re.compile(r"\s(?:#|//)")
_REMNANT = re.compile(r"(?:\d[A-Z]{0,4},){7}|(?<!\d)(?<!\d/)\d\d?/\d\d?/(?!\d{4}\W)[-.\w]{6}")
"""A run of cells, or two sides and a body; not a date."""
_DATE = re.compile(r"(?<![^\s(\[])\d{1,4}/\d\d?/\d{2,4}[.,:;)\]]?(?!\S)")
_WORD_BREAK = re.compile(r"""[\s"'“”‘’`<>()\[\];|]+""")


def read_line(text: str, number: int) -> list[Found | Fault]:
    """The whole line as one puzzle, or else each word of it that is one. Empty for a title."""
    text = _DATE.sub("", _REMARK.split(text, maxsplit=1)[0]).strip()
    whole = list(_read(text, number))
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


def _read(text: str, number: int) -> Iterator[Found | Fault]:
    for game, line_format in _line_formats():
        if line_format.claims(text):
            try:
                yield Found(number, game, line_format.read(text))
            except PuzzleError as error:
                yield Fault(number, str(error))
            return


def _line_formats() -> Iterator[tuple[AnyGame, LineFormat[Any]]]:
    for game in map(game_named, GAME_NAMES):
        for line_format in game.line_formats:
            yield game, line_format
