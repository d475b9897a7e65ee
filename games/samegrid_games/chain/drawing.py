"""Chain as text. Marks stand two columns apart, and each row is set off by one from the last."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from samegrid_games.chain.lattice import span
from samegrid_games.chain.puzzle import ChainPuzzle, centred_puzzle
from samegrid_games.errors import PuzzleError
from samegrid_games.fields import quote
from samegrid_games.game import Cell, Solution
from samegrid_games.text import Drawing

_OPEN = "oO"
_WALL = "xX"
_NOTHING = ".·"
_MARKS = _OPEN + _WALL + _NOTHING


class ChainDrawing(Drawing[ChainPuzzle]):
    def is_row(self, line: str) -> bool:
        shown = "".join(line.split())
        marks = sum(map(shown.count, _MARKS))
        # A typo is one odd character; a title such as "Box" has words.
        is_spaced = len(shown) - len(line.split()) <= 1
        return marks > 0 and (marks == len(shown) or (is_spaced and 2 * marks >= len(shown)))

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
                        f"{quote(mark)} is not a point (o), a wall (x) or a gap (.)", r
                    )
                if offset is None:
                    offset = column - r
                q, off_grid = divmod(column - r - offset, 2)
                if off_grid:
                    raise PuzzleError(
                        f"the mark in column {column + 1} is off the grid: marks stand two "
                        "columns apart, and between those of the row above",
                        r,
                    )
                if mark not in _NOTHING:
                    (points if mark in _OPEN else walls).append((q, r))
        return centred_puzzle(points, walls)

    def write(self, puzzle: ChainPuzzle, solution: Solution | None = None) -> str:
        marks = dict.fromkeys(puzzle.points, "o") | dict.fromkeys(puzzle.walls, "x")
        if solution is None:
            return _board(marks)
        return _answer(marks, [(q, r) for q, r in solution])


def _board(marks: Mapping[Cell, str]) -> str:
    """Dots fill the margins, so that the top row has no indent to lose when it is pasted."""
    placed = {(r, 2 * q + r): mark for (q, r), mark in marks.items()}
    rows = {r for r, _ in placed}
    columns = [column for _, column in placed]
    top = min(rows)
    left = min(columns) - (min(columns) - top) % 2
    lines = []
    for r in range(top, max(rows) + 1):
        indent = (r - top) % 2
        right = max(columns) if r in rows else left + indent
        row = [placed.get((r, column), ".") for column in range(left + indent, right + 1, 2)]
        lines.append(" " * indent + " ".join(row))
    return "\n".join(lines)


def _answer(marks: Mapping[Cell, str], stops: Sequence[Cell]) -> str:
    """At twice the scale, with room for the rods. Stops are numbered from 0."""
    canvas: dict[int, dict[int, str]] = {}

    def put(a: Cell, b: Cell, text: str) -> None:
        """Writes `text` midway between two points."""
        q, r = a[0] + b[0], a[1] + b[1]
        canvas.setdefault(r, {}).update(enumerate(text, 2 * q + r - len(text) // 2))

    for point, mark in marks.items():
        put(point, point, mark)
    for start, end in pairwise(stops):
        stroke = "---" if start[1] == end[1] else "\\" if start[0] == end[0] else "/"
        for a, b in pairwise([start, *span(start, end)]):
            put(a, b, stroke)
    for number, stop in enumerate(stops):
        put(stop, stop, str(number))
    left = min(map(min, canvas.values()))
    return "\n".join(
        "".join(row.get(column, " ") for column in range(left, max(row) + 1))
        for _, row in sorted(canvas.items())
    )
