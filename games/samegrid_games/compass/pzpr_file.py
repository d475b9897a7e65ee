"""Compass files as puzz.link saves them, in its format pzprv3.

The lines are `pzprv3`, the kind of puzzle, the rows, the columns, each row of cells, the borders
that a player drew, and perhaps some JSON. In an address, slashes stand for the line ends.
"""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from samegrid_games.compass.puzzle import MAX_SIDE, CompassPuzzle, read_puzzle
from samegrid_games.errors import PuzzleError
from samegrid_games.fields import quote, whole_in
from samegrid_games.game import Json
from samegrid_games.text import FileFormat, Take
from samegrid_games.texts import Counted, Text

_ORDER = "eswn"
_DASH = -1
_HEAD = 4
"""How many lines come before the cells."""
_START = re.compile(r"(?:^|[?&])pzprv3(?:\.[0-9]+)?(?:/|$)")
_KIND = re.compile(r"[a-z][\w-]*")
_SIDE = re.compile(r"[0-9]{1,9}")
_MARKS = re.compile(r"(?!.*[^\W\d_]{3})[^:/{\[]+")
_COMPASS = re.compile(",".join(["(-?[0-9]{1,9})"] * 4))
_BORDERS = re.compile(r"-?[0-9](?:\s+-?[0-9])*")
_NOTES = re.compile(r"(?:info|history):\{.*")
_IN_NOTES = re.compile(r'["\[\]{}].*')
_BRACE = re.compile(r'"(?:[^"\\]|\\.)*+"?|[{}]')


class PzprFile(FileFormat[CompassPuzzle]):
    def opens(self, line: str) -> bool:
        return bool(_START.search(unquote(line)))

    def gather(self, first: str, take: Take) -> list[str]:
        lines = [first]
        if "/" in unquote(first):
            return lines
        for pattern in (_KIND, _SIDE, _SIDE):
            if not (line := take(pattern.fullmatch)):
                return lines
            lines.append(line)
        rows = int(lines[2])
        is_compass = lines[1] == "compass"
        while not (is_compass and len(lines) == _HEAD + rows) and (line := take(_MARKS.fullmatch)):
            lines.append(line)
        for _ in range(2 * rows - 1):
            if not take(_BORDERS.fullmatch):
                break
        _skip_notes(take)
        return lines

    def read(self, lines: Sequence[str]) -> CompassPuzzle:
        if len(lines) == 1 and (start := _START.search(text := unquote(lines[0]))):
            lines = [line.strip() for line in text[start.start() :].rstrip("/").split("/")]
        if len(lines) > 1 and lines[1] != "compass":
            raise PuzzleError(
                Text("the file is of a {game} puzzle, not a Compass one", game=quote(lines[1])), 1
            )
        if len(lines) < _HEAD or not all(map(_SIDE.fullmatch, lines[2:_HEAD])):
            raise PuzzleError(
                Text("a pzprv3 file begins with its kind of puzzle, its rows and its columns")
            )
        rows = whole_in(int(lines[2]), Text("the number of rows"), 1, MAX_SIDE)
        cols = whole_in(int(lines[3]), Text("the number of columns"), 1, MAX_SIDE)
        if (found := len(lines) - _HEAD) < rows:
            raise PuzzleError(
                Counted(
                    "the file is cut off after {found} of its {count} row",
                    "the file is cut off after {found} of its {count} rows",
                    rows,
                    found=found,
                ),
                len(lines) - 1,
            )
        compasses = []
        for row, line in enumerate(lines[_HEAD : _HEAD + rows]):
            cells = line.replace("−", "-").replace("–", "-").split()
            if len(cells) != cols:
                raise PuzzleError(
                    Counted(
                        "this row needs {count} cell, not {found}",
                        "this row needs {count} cells, not {found}",
                        cols,
                        found=len(cells),
                    ),
                    _HEAD + row,
                )
            compasses += [_compass(cell, row, col) for col, cell in enumerate(cells) if cell != "."]
        return read_puzzle({"rows": rows, "cols": cols, "compasses": compasses})


def _compass(cell: str, row: int, col: int) -> Json:
    if not (match := _COMPASS.fullmatch(cell)):
        raise PuzzleError(
            Text(
                '{value} is not a cell; write "." or four counts, such as "1,-1,2,0"',
                value=quote(cell),
            ),
            _HEAD + row,
        )
    counts = zip(_ORDER, map(int, match.groups()), strict=True)
    return {"row": row, "col": col} | {key: count for key, count in counts if count != _DASH}


def _skip_notes(take: Take) -> None:
    """The author's name and the undo history, which would be taken for a broken puzzle."""
    line, depth = take(_NOTES.fullmatch), 0
    while line:
        braces = _BRACE.findall(line)
        depth += braces.count("{") - braces.count("}")
        line = take(_IN_NOTES.fullmatch) if depth > 0 else None
