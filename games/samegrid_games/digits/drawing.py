"""A digit game's drawn board: rows of cells, with a line between two rows for the signs there.

    | . < .   3 |
    |     v     |
    | .   .   . |
    |           |
    | 1   . > . |

The bars show that no line has lost its spaces. A typed board may leave them out.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from samegrid_games.digits.layout import (
    BARS,
    BLANKS,
    CELLS,
    Line,
    check_indents,
    checked_size,
    givens_in,
    scan,
    sign_columns,
    usual_width,
)
from samegrid_games.digits.puzzle import MAX_SIZE, MIN_SIZE, DigitPuzzle, Sign
from samegrid_games.errors import PuzzleError
from samegrid_games.game import Solution
from samegrid_games.text import Drawing
from samegrid_games.texts import AnyOf, Text

_PITCH = 4
_HEADING = re.compile(r"[^\W\d_vV]{2}|^#|^//|^\d+ ?[x×] ?\d+$|^\d{4}-\d\d-\d\d$|^\W?[-–—]{3,}\W?$")
"""A word, a comment, a size, a date or an underline."""


class Marks(NamedTuple):
    """The characters for a sign in one direction. The first of each is the one written."""

    rising: str
    """The cell to the right, or below, is the larger."""
    falling: str

    def __contains__(self, char: object) -> bool:
        return char in tuple(self.rising + self.falling)

    def read(self, char: str, first: int, second: int) -> Sign:
        return (first, second) if char in self.rising else (second, first)

    def write(self, puzzle: DigitPuzzle, first: int, second: int) -> str:
        if (first, second) in puzzle.signs:
            return self.rising[0]
        return self.falling[0] if (second, first) in puzzle.signs else " "

    @property
    def either(self) -> AnyOf:
        return AnyOf([self.rising[0], self.falling[0]])


def _is_gappy(line: str, chars: Sequence[str]) -> bool:
    """Whether a line with too few marks for a row may have spaces for its blank cells."""
    return any(bar in line for bar in BARS) or (len(chars) > 1 and "  " in line)


class DigitDrawing(Drawing[DigitPuzzle]):
    def __init__(self, across: Marks, down: Marks) -> None:
        self.across, self.down = across, down

    def is_row(self, line: str) -> bool:
        text = unicodedata.normalize("NFKC", line).strip()
        if not text or _HEADING.search(text):
            return False
        chars = [char for char in text if not char.isspace() and char not in BARS]
        cells = sum(char in CELLS for char in chars)
        signs = sum(char in self.across or char in self.down for char in chars)
        typos = len(chars) - cells - signs
        if cells:
            return typos < cells and (len(chars) >= MIN_SIZE or _is_gappy(line, chars))
        return typos <= signs

    def wants_more(self, lines: Sequence[str]) -> bool:
        rows = [line for line in scan(lines) if line.cells]
        return bool(rows) and len(rows) < usual_width(rows) <= MAX_SIZE

    def read(self, lines: Sequence[str]) -> DigitPuzzle:
        scanned = scan(lines)
        self._check_blanks(scanned)
        for line in scanned:
            self._check_characters(line)
        rows = [line for line in scanned if line.cells]
        size = checked_size(rows)
        givens: list[int] = []
        signs: list[Sign] = []
        placed: list[tuple[Line, list[int]]] = []
        for at, line in enumerate(scanned):
            if line.cells:
                signs += self._signs_across(line, len(givens))
                givens += givens_in(line)
            elif 0 < at < len(scanned) - 1 and scanned[at + 1].cells:
                columns = sign_columns(line, scanned[at - 1], scanned[at + 1])
                placed.append((line, columns))
                for col, char in zip(columns, line.chars.values(), strict=True):
                    signs.append(self.down.read(char, len(givens) - size + col, len(givens) + col))
            else:
                raise PuzzleError(
                    Text("a line of signs needs a row above it and below it"), line.number
                )
        check_indents(scanned, placed, size)
        return DigitPuzzle(size, tuple(givens), tuple(sorted(signs)))

    def write(self, puzzle: DigitPuzzle, solution: Solution | None = None) -> str:
        size = puzzle.size
        digits = [digit for row in solution for digit in row] if solution else puzzle.givens
        lines = []
        for start in range(0, size * size, size):
            row = range(start, start + size)
            if start:
                marks = (self.down.write(puzzle, cell - size, cell) for cell in row)
                lines.append((" " * (_PITCH - 1)).join(marks))
            line = str(digits[start] or ".")
            for cell in row[1:]:
                line += f" {self.across.write(puzzle, cell - 1, cell)} {digits[cell] or '.'}"
            lines.append(line)
        return "\n".join(f"| {line} |" for line in lines)

    def _check_blanks(self, lines: Sequence[Line]) -> None:
        """A board of nothing but digits and signs is a full grid, or has spaces for blanks."""
        for char in (char for line in lines for char in line.chars.values()):
            if char in BLANKS or not (char in CELLS or char in self.across or char in self.down):
                return
        widths = [len(line.cells) for line in lines if line.cells]
        if len(widths) < MIN_SIZE or set(widths) != {len(widths)}:
            raise PuzzleError(
                Text(
                    "the board has no cells marked as blank; write . for each, since spaces"
                    " cannot be counted as cells"
                )
            )

    def _check_characters(self, line: Line) -> None:
        for char in line.chars.values():
            if line.cells and char not in CELLS and char not in self.across:
                raise PuzzleError(
                    Text(
                        "a row holds digits, . for a blank, and {signs}, not {mark}",
                        signs=self.across.either,
                        mark=repr(char),
                    ),
                    line.number,
                )
            if not line.cells and char not in self.down:
                raise PuzzleError(
                    Text(
                        "a sign between rows is {signs}, not {mark}",
                        signs=self.down.either,
                        mark=repr(char),
                    ),
                    line.number,
                )

    def _signs_across(self, row: Line, first_cell: int) -> Iterator[Sign]:
        chars = list(row.chars.values())
        cell = first_cell - 1
        for at, char in enumerate(chars):
            if char in CELLS:
                cell += 1
            elif 0 < at < len(chars) - 1 and chars[at + 1] in CELLS:
                yield self.across.read(char, cell, cell + 1)
            else:
                raise PuzzleError(
                    Text('a "{mark}" needs a cell on each side', mark=char), row.number
                )
