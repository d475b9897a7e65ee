"""The one reader of puzzle input: JSON, IDs, addresses, saved files and drawn boards."""

from collections.abc import Iterator
from typing import Any

from samegrid_games.errors import PuzzleError
from samegrid_games.game import AnyGame
from samegrid_games.reading.found import Fault, Found, LineError
from samegrid_games.reading.lines import Line, Lines, Source
from samegrid_games.reading.one_liners import read_line
from samegrid_games.reading.reader import Reader
from samegrid_games.reading.saved_files import read_saved_file
from samegrid_games.texts import Text

__all__ = [
    "Fault",
    "Found",
    "LineError",
    "Source",
    "is_puzzle_line",
    "plain_text",
    "read_all",
    "read_one",
]

_NO_PUZZLE = Text("no puzzle found; write one as JSON, an ID, an address or a drawn board")


def read_all(source: Source, game: str | None = None) -> Iterator[Found | Fault]:
    """Each puzzle or fault in order; input with neither is itself a fault.

    `game` is for puzzles that name none. Raises PuzzleError only if that is not a game.
    """
    items = iter(Reader(source, game))
    yield next(items, Fault(1, _NO_PUZZLE))
    yield from items


def read_one(text: str, game: str | None = None) -> tuple[AnyGame, Any]:
    """The only puzzle in `text`. Raises LineError, or PuzzleError if `game` is not a game."""
    items = read_all(text, game)
    first = next(items)
    if isinstance(first, Fault):
        raise LineError(first.text, first.line - 1)
    second = next(items, None)
    if isinstance(second, Found):
        second = Fault(second.line, Text("a second puzzle begins here; give one at a time"))
    if second:
        raise LineError(second.text, second.line - 1)
    return first.game, first.puzzle


def is_puzzle_line(text: str) -> bool:
    """Whether one line is meant as an ID or an address, even a broken one."""
    return bool(read_line(text, 1) or read_saved_file(Line(1, text), Lines("")))


def plain_text(source: Source) -> str:
    """The input as the reader sees it. Raises PuzzleError for binary data or a document."""
    lines = Lines(source)
    text = "".join(f"{line.text}\n" for line in lines)
    if lines.fault:
        raise PuzzleError(lines.fault.cause)
    return text
