"""A Compass board as text: a dot for a plain cell, and a compass as its counts, such as N2W0."""

import re
from collections.abc import Sequence

from samegrid_games.compass.puzzle import (
    DIRECTIONS,
    MAX_COMPASSES,
    MAX_COUNT,
    MAX_SIDE,
    Compass,
    CompassPuzzle,
)
from samegrid_games.errors import PuzzleError
from samegrid_games.fields import quote
from samegrid_games.game import Solution
from samegrid_games.text import Drawing
from samegrid_games.texts import Counted, Text

_PLAIN = "."
_ALL_DASHES = "+"
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_ONE_COUNT = r"([nesw])([0-9]{1,9}|[-−–—]),?"
_COUNT = re.compile(_ONE_COUNT)
_CELL = re.compile(rf"\.|\+|(?:{_ONE_COUNT}){{1,8}}")


def _words(line: str) -> list[str]:
    """One for each cell. Dots need no spaces between them."""
    words = line.replace("·", _PLAIN).replace("…", _PLAIN * 3).split()
    return [cell for word in words for cell in ([word] if word.strip(_PLAIN) else word)]


class CompassDrawing(Drawing[CompassPuzzle]):
    def is_row(self, line: str) -> bool:
        words = _words(line.lower())
        cells = sum(bool(_CELL.fullmatch(word)) for word in words)
        return 2 * cells + (_PLAIN in words) > len(words)

    def read(self, lines: Sequence[str]) -> CompassPuzzle:
        if len(lines) > MAX_SIDE:
            raise PuzzleError(
                Text(
                    "a board has at most {most} rows, not {found}", most=MAX_SIDE, found=len(lines)
                ),
                MAX_SIDE,
            )
        rows = [_words(line) for line in lines]
        widths = [len(words) for words in rows]
        cols = max(widths, key=widths.count, default=0)
        if len(set(widths)) > 1 and not any(_PLAIN in words for words in rows):
            raise PuzzleError(
                Text("write . for each plain cell, since spaces cannot be counted as cells")
            )
        compasses = []
        for row, words in enumerate(rows):
            if len(words) > MAX_SIDE:
                raise PuzzleError(
                    Text(
                        "a row has at most {most} cells, not {found}",
                        most=MAX_SIDE,
                        found=len(words),
                    ),
                    row,
                )
            for col, word in enumerate(words):
                if word != _PLAIN:
                    compasses.append(Compass(row, col, _read_counts(word, row)))
            if len(words) != cols:
                raise PuzzleError(
                    Counted(
                        "this row has {count} cell where others have {columns}",
                        "this row has {count} cells where others have {columns}",
                        len(words),
                        columns=cols,
                    ),
                    row,
                )
            if len(compasses) > MAX_COMPASSES:
                raise PuzzleError(
                    Text("a board has at most {most} compasses", most=MAX_COMPASSES), row
                )
        if not compasses:
            raise PuzzleError(Text("the board has no compass"))
        return CompassPuzzle(len(rows), cols, tuple(compasses))

    def write(self, puzzle: CompassPuzzle, solution: Solution | None = None) -> str:
        grid = [[_PLAIN] * puzzle.cols for _ in range(puzzle.rows)]
        if solution:
            grid = [[_LETTERS[region] for region in row] for row in solution]
        for row, col, counts in puzzle.compasses:
            letter = f"{grid[row][col]}:" if solution else ""
            grid[row][col] = letter + _write_counts(counts)
        width = max(len(word) for words in grid for word in words)
        return "\n".join(" ".join(word.ljust(width) for word in words).rstrip() for words in grid)


def _read_counts(word: str, line: int) -> tuple[int | None, ...]:
    if not _CELL.fullmatch(word.lower()):
        raise PuzzleError(
            Text(
                '{value} is not a cell; write ".", "+" or counts such as "N2W0"', value=quote(word)
            ),
            line,
        )
    counts: dict[str, int | None] = {}
    for key, value in _COUNT.findall(word.lower()):
        if key in counts:
            raise PuzzleError(
                Text("{value} gives {direction} twice", value=quote(word), direction=key.upper()),
                line,
            )
        if value.isdigit() and int(value) > MAX_COUNT:
            raise PuzzleError(
                Text("a count is at most {most}, not {value}", most=MAX_COUNT, value=value), line
            )
        counts[key] = int(value) if value.isdigit() else None
    return tuple(map(counts.get, DIRECTIONS))


def _write_counts(counts: Sequence[int | None]) -> str:
    printed = zip(DIRECTIONS.upper(), counts, strict=True)
    return "".join(f"{key}{count}" for key, count in printed if count is not None) or _ALL_DASHES
