"""A digit game's drawn board: rows of cells, with a line between two rows for the signs there.

    | . < .   3 |
    |     v     |
    | .   .   . |
    |           |
    | 1   . > . |

The bars only keep a line without signs from being blank, so a typed board may leave them out.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from samegrid_games.digits.puzzle import MAX_SIZE, MIN_SIZE, DigitPuzzle, Sign
from samegrid_games.errors import PuzzleError
from samegrid_games.game import Solution
from samegrid_games.text import Drawing

_BLANKS = ".0_·"
_CELLS = _BLANKS + "123456789"
_BARS = "|│"
_PITCH = 4
_REACH = 2
"""How many characters to one side of its column a sign between rows may stand."""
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

    def __str__(self) -> str:
        return f"{self.rising[0]} or {self.falling[0]}"


class _Line(NamedTuple):
    number: int
    chars: dict[int, str]
    """By their distance from the margin, without spaces and bars."""
    cells: list[int]
    """Where its cells stand; none in a line of signs."""


def _scan(lines: Sequence[str]) -> list[_Line]:
    """The lines that hold something."""
    texts = [unicodedata.normalize("NFKC", line).expandtabs() for line in lines]
    if all(text.lstrip()[0] in _BARS for text in texts if text.strip()):
        texts = [text.lstrip() for text in texts]
    scanned = []
    for number, text in enumerate(texts):
        chars = {x: char for x, char in enumerate(text) if not char.isspace() and char not in _BARS}
        if chars:
            scanned.append(_Line(number, chars, [x for x in chars if chars[x] in _CELLS]))
    return scanned


def _width(rows: Sequence[_Line]) -> int:
    """That of most rows, so that a faulty first row is blamed and not all the others."""
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def _checked_size(rows: Sequence[_Line]) -> int:
    if not rows:
        raise PuzzleError("the board has no cells; write . for a blank one")
    size = _width(rows)
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise PuzzleError(
            f"a board is {MIN_SIZE} to {MAX_SIZE} cells wide, not {size}", rows[0].number
        )
    for row in rows:
        if len(row.cells) != size:
            raise PuzzleError(f"this row needs {size} cells, not {len(row.cells)}", row.number)
    if len(rows) != size:
        raise PuzzleError(
            f"a board {size} cells wide needs {size} rows, not {len(rows)}",
            rows[: size + 1][-1].number,
        )
    return size


def _givens(row: _Line) -> Iterator[int]:
    size = len(row.cells)
    for x in row.cells:
        digit = 0 if row.chars[x] in _BLANKS else int(row.chars[x])
        if digit > size:
            raise PuzzleError(f"the digits here are 1 to {size}, not {digit}", row.number)
        yield digit


def _nearest_columns(x: int, row: _Line) -> set[int]:
    least = min(_REACH, *(abs(x - cell) for cell in row.cells))
    return {col for col, cell in enumerate(row.cells) if abs(x - cell) == least}


def _columns(line: _Line, above: _Line, below: _Line) -> list[int]:
    """The column of each sign in `line`, on which the rows above and below must agree."""
    if len(line.chars) == len(above.cells):
        return list(range(len(above.cells)))
    columns: list[int] = []
    for x, char in line.chars.items():
        agreed = _nearest_columns(x, above) & _nearest_columns(x, below)
        if len(agreed) != 1 or agreed <= set(columns):
            raise PuzzleError(
                f'cannot tell the column of a "{char}"; line it up with the cells above and below',
                line.number,
            )
        columns += agreed
    return columns


@dataclass(frozen=True)
class DigitDrawing(Drawing[DigitPuzzle]):
    across: Marks
    down: Marks

    def is_row(self, line: str) -> bool:
        text = unicodedata.normalize("NFKC", line).strip()
        if not text or _HEADING.search(text):
            return False
        chars = [char for char in text if not char.isspace() and char not in _BARS]
        cells = sum(char in _CELLS for char in chars)
        signs = sum(char in self.across or char in self.down for char in chars)
        typos = len(chars) - cells - signs
        if cells:
            return typos < cells and len(chars) >= MIN_SIZE
        return typos <= signs

    def wants_more(self, lines: Sequence[str]) -> bool:
        rows = [line for line in _scan(lines) if line.cells]
        return bool(rows) and len(rows) < _width(rows) <= MAX_SIZE

    def read(self, lines: Sequence[str]) -> DigitPuzzle:
        scanned = _scan(lines)
        for line in scanned:
            self._check_characters(line)
        rows = [line for line in scanned if line.cells]
        size = _checked_size(rows)
        givens: list[int] = []
        signs: list[Sign] = []
        for at, line in enumerate(scanned):
            if line.cells:
                signs += self._signs_across(line, len(givens))
                givens += _givens(line)
            elif 0 < at < len(scanned) - 1 and scanned[at + 1].cells:
                columns = _columns(line, scanned[at - 1], scanned[at + 1])
                for col, char in zip(columns, line.chars.values(), strict=True):
                    signs.append(self.down.read(char, len(givens) - size + col, len(givens) + col))
            else:
                raise PuzzleError("a line of signs needs a row above it and below it", line.number)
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

    def _check_characters(self, line: _Line) -> None:
        for char in line.chars.values():
            if line.cells and char not in _CELLS and char not in self.across:
                raise PuzzleError(
                    f"a row holds digits, . for a blank, and {self.across}, not {char!r}",
                    line.number,
                )
            if not line.cells and char not in self.down:
                raise PuzzleError(f"a sign between rows is {self.down}, not {char!r}", line.number)

    def _signs_across(self, row: _Line, first_cell: int) -> Iterator[Sign]:
        chars = list(row.chars.values())
        cell = first_cell - 1
        for at, char in enumerate(chars):
            if char in _CELLS:
                cell += 1
            elif 0 < at < len(chars) - 1 and chars[at + 1] in _CELLS:
                yield self.across.read(char, cell, cell + 1)
            else:
                raise PuzzleError(f'a "{char}" needs a cell on each side', row.number)
