"""Where things stand in a typed board: its rows, its size, and the column of each sign."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from samegrid_games.digits.puzzle import MAX_SIZE, MIN_SIZE
from samegrid_games.errors import PuzzleError
from samegrid_games.texts import Counted, Text

BLANKS = ".0_·"
CELLS = BLANKS + "123456789"
BARS = "|│"
_REACH = 2
"""How many characters to one side of its column a sign between rows may stand."""


class Line(NamedTuple):
    number: int
    chars: dict[int, str]
    """By their distance from the margin, without spaces and bars."""
    cells: list[int]
    """Where its cells stand; none in a line of signs."""
    closing_bar: int | None
    is_indented: bool
    """By more than the one space to which a chat would squeeze an indent."""


def scan(lines: Sequence[str]) -> list[Line]:
    """The lines that hold something."""
    texts = [unicodedata.normalize("NFKC", line).expandtabs() for line in lines]
    if all(text.lstrip()[0] in BARS for text in texts if text.strip()):
        texts = [text.lstrip() for text in texts]
    scanned = []
    for number, text in enumerate(texts):
        chars = {x: char for x, char in enumerate(text) if not char.isspace() and char not in BARS}
        if chars:
            cells = [x for x in chars if chars[x] in CELLS]
            end = len(text.rstrip()) - 1
            bar = end if text[end] in BARS else None
            scanned.append(Line(number, chars, cells, bar, "  " in text[: min(chars)]))
    return scanned


def usual_width(rows: Sequence[Line]) -> int:
    """That of most rows, so that a faulty first row is blamed and not all the others."""
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def checked_size(rows: Sequence[Line]) -> int:
    if not rows:
        raise PuzzleError(Text("the board has no cells; write . for a blank one"))
    size = usual_width(rows)
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise PuzzleError(
            Text(
                "a board is {least} to {most} cells wide, not {size}",
                least=MIN_SIZE,
                most=MAX_SIZE,
                size=size,
            ),
            rows[0].number,
        )
    for row in rows:
        if len(row.cells) != size:
            raise PuzzleError(
                Counted(
                    "this row needs {count} cell, not {found}",
                    "this row needs {count} cells, not {found}",
                    size,
                    found=len(row.cells),
                ),
                row.number,
            )
    if len(rows) != size:
        raise PuzzleError(
            Counted(
                "a board {count} cells wide needs {count} row, not {found}",
                "a board {count} cells wide needs {count} rows, not {found}",
                size,
                found=len(rows),
            ),
            rows[: size + 1][-1].number,
        )
    return size


def givens_in(row: Line) -> Iterator[int]:
    size = len(row.cells)
    for x in row.cells:
        digit = 0 if row.chars[x] in BLANKS else int(row.chars[x])
        if digit > size:
            raise PuzzleError(
                Text("the digits here are 1 to {size}, not {digit}", size=size, digit=digit),
                row.number,
            )
        yield digit


def _nearest_columns(x: int, row: Line) -> set[int]:
    least = min(_REACH, *(abs(x - cell) for cell in row.cells))
    return {col for col, cell in enumerate(row.cells) if abs(x - cell) == least}


def sign_columns(line: Line, above: Line, below: Line) -> list[int]:
    """The column of each sign in `line`, on which the rows above and below must agree."""
    if len(line.chars) == len(above.cells):
        return list(range(len(above.cells)))
    # A chat or a web page squeezes runs of spaces, which would move every sign to the left.
    if line.closing_bar is not None and line.closing_bar <= min(above.cells[-1], below.cells[-1]):
        raise PuzzleError(Text("this line has lost the spaces that line its signs up"), line.number)
    columns: list[int] = []
    for x, char in line.chars.items():
        agreed = _nearest_columns(x, above) & _nearest_columns(x, below)
        if len(agreed) != 1 or agreed <= set(columns):
            raise PuzzleError(
                Text(
                    'cannot tell the column of a "{mark}"; line it up with the cells above '
                    "and below",
                    mark=char,
                ),
                line.number,
            )
        columns += agreed
    return columns


def check_indents(
    lines: Sequence[Line], signs: Sequence[tuple[Line, list[int]]], size: int
) -> None:
    """A chat drops the spaces that begin a line, which moves its signs to the first column.

    `signs` has each line of signs with their columns.
    """
    if any(line.is_indented for line in lines) or any(columns[0] for _, columns in signs):
        return
    for line, columns in signs:
        if line.closing_bar is None and columns[-1] < size - 1:
            raise PuzzleError(
                Text(
                    "the board is ambiguous: every line of signs starts at the margin, as "
                    "it would if a chat had dropped its spaces; line the signs up, and put "
                    "a | at both ends of each line"
                ),
                line.number,
            )
