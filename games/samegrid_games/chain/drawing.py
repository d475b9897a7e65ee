"""Chain as text. Marks stand two columns apart, and each row is set off by one from the last."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from samegrid_games.chain.board import ChainBoard
from samegrid_games.chain.lattice import span
from samegrid_games.chain.puzzle import ChainPuzzle, centred_puzzle
from samegrid_games.errors import PuzzleError
from samegrid_games.fields import quote
from samegrid_games.game import Cell, Solution
from samegrid_games.text import Drawing
from samegrid_games.texts import Text

_OPEN = "oO"
_WALL = "xX"
_NOTHING = ".·"
_MARKS = _OPEN + _WALL + _NOTHING


class ChainDrawing(Drawing[ChainPuzzle]):
    def is_row(self, line: str) -> bool:
        words = line.split()
        shown = "".join(words)
        marks = sum(map(shown.count, _MARKS))
        if len(words) == len(shown):
            return 2 * marks >= len(shown) > 0
        # Letters that touch are a title, unless the line is a row with a slip in it.
        return marks == len(shown) or (len(shown) == len(words) + 1 and 2 * marks > len(shown))

    def read(self, lines: Sequence[str]) -> ChainPuzzle:
        points: list[Cell] = []
        walls: list[Cell] = []
        offset = None
        for r, line in enumerate(lines):
            for column, mark in enumerate(line.expandtabs()):
                if mark.isspace():
                    continue
                if mark not in _MARKS:
                    raise PuzzleError(
                        Text(
                            "{value} is not a point (o), a wall (x) or a gap (.)", value=quote(mark)
                        ),
                        r,
                    )
                if offset is None:
                    offset = column - r
                q, off_grid = divmod(column - r - offset, 2)
                if off_grid:
                    raise PuzzleError(_off_grid(column + 1, lines), r)
                if mark not in _NOTHING:
                    (points if mark in _OPEN else walls).append((q, r))
        return centred_puzzle(points, walls)

    def write(self, puzzle: ChainPuzzle, solution: Solution | None = None) -> str:
        marks = dict.fromkeys(puzzle.points, "o") | dict.fromkeys(puzzle.walls, "x")
        if solution is None:
            return _board(marks)
        board = ChainBoard(tuple((q, r) for q, r in solution))
        # A list of stops shows that it is a circuit by leaving points for the closing rod.
        return _answer(marks, board._replace(closed=len(board.covered) < len(puzzle.points)))


def _off_grid(column: int, lines: Sequence[str]) -> Text:
    fault = Text(
        "the mark in column {column} is off the grid: marks stand two columns apart, "
        "and between those of the row above",
        column=column,
    )
    if len(lines) < 2 or any(line[:1].isspace() for line in lines):
        return fault
    return Text(
        "{fault}; every row starts at the margin, as it would if a chat had dropped its spaces",
        fault=fault,
    )


def _board(marks: Mapping[Cell, str]) -> str:
    """Dots fill the margins, so that the top row has no indent to lose when it is pasted."""
    placed = {(r, 2 * q + r): mark for (q, r), mark in marks.items()}
    rows = {r for r, _ in placed}
    columns = [column for _, column in placed]
    top = min(rows)
    left = min(columns) - (min(columns) - top) % 2
    right = max(columns) + (max(columns) - top) % 2
    lines = []
    for r in range(top, max(rows) + 1):
        indent = (r - top) % 2
        last = right if r in rows else left + indent
        row = [placed.get((r, column), ".") for column in range(left + indent, last + 1, 2)]
        lines.append(" " * indent + " ".join(row))
    return "\n".join(lines)


def _answer(marks: Mapping[Cell, str], board: ChainBoard) -> str:
    """At twice the scale, with room for the rods. Stops are numbered from 0."""
    canvas: dict[int, dict[int, str]] = {}

    def put(a: Cell, b: Cell, text: str) -> None:
        """Writes `text` midway between two points."""
        q, r = a[0] + b[0], a[1] + b[1]
        canvas.setdefault(r, {}).update(enumerate(text, 2 * q + r - len(text) // 2))

    for point, mark in marks.items():
        put(point, point, mark)
    for start, end in board.rods:
        stroke = "---" if start[1] == end[1] else "\\" if start[0] == end[0] else "/"
        for a, b in pairwise([start, *span(start, end)]):
            put(a, b, stroke)
    for number, stop in enumerate(board.stops):
        put(stop, stop, str(number))
    left = min(map(min, canvas.values()))
    return "\n".join(
        "".join(row.get(column, " ") for column in range(left, max(row) + 1))
        for _, row in sorted(canvas.items())
    )
