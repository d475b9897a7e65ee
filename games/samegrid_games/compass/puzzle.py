"""A Compass puzzle, its geometry and its JSON."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from samegrid_games.errors import PuzzleError
from samegrid_games.fields import quote, required, whole_in
from samegrid_games.game import Cell
from samegrid_games.symmetry import turns
from samegrid_games.texts import Text

MAX_SIDE = 12
MAX_COMPASSES = 26
MAX_COUNT = MAX_SIDE * MAX_SIDE - 1
DIRECTIONS = "nesw"


class Compass(NamedTuple):
    row: int
    col: int
    counts: tuple[int | None, ...]
    """In the order of DIRECTIONS; None is a dash."""

    def sees(self, cell: Cell) -> tuple[bool, bool, bool, bool]:
        """Whether each direction counts `cell`."""
        row, col = cell
        return row < self.row, col > self.col, row > self.row, col < self.col


@dataclass(frozen=True, slots=True)
class CompassPuzzle:
    """Cells are numbered in row order, and regions as their compasses are."""

    rows: int
    cols: int
    compasses: tuple[Compass, ...]

    def cell(self, index: int) -> Cell:
        return divmod(index, self.cols)

    def homes(self) -> list[int]:
        """The cell of each compass."""
        return [compass.row * self.cols + compass.col for compass in self.compasses]

    def neighbours(self, index: int) -> list[int]:
        row, col = self.cell(index)
        beside = ((row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1))
        return [r * self.cols + c for r, c in beside if 0 <= r < self.rows and 0 <= c < self.cols]

    def parts(self, cells: list[int]) -> Iterator[list[int]]:
        """`cells` split into connected parts, each sorted."""
        left = set(cells)
        for start in cells:
            if start in left:
                left.remove(start)
                part = [start]
                for index in part:
                    joined = left.intersection(self.neighbours(index))
                    left -= joined
                    part += joined
                yield sorted(part)


def read_puzzle(data: Mapping[str, Any]) -> CompassPuzzle:
    rows = whole_in(required(data, "rows"), '"rows"', 1, MAX_SIDE)
    cols = whole_in(required(data, "cols"), '"cols"', 1, MAX_SIDE)
    items = required(data, "compasses")
    if not isinstance(items, list | tuple):
        raise PuzzleError(Text('"compasses" must be a list, not {value}', value=quote(items)))
    if not 1 <= len(items) <= MAX_COMPASSES:
        raise PuzzleError(
            Text(
                "a board has 1 to {most} compasses, not {found}",
                most=MAX_COMPASSES,
                found=len(items),
            )
        )
    puzzle = CompassPuzzle(rows, cols, tuple(_read_compass(item, rows, cols) for item in items))
    homes = puzzle.homes()
    for home in homes:
        if homes.count(home) > 1:
            raise PuzzleError(
                Text("the cell {cell} has two compasses", cell=str(list(puzzle.cell(home))))
            )
    return puzzle


def _read_compass(item: object, rows: int, cols: int) -> Compass:
    if not isinstance(item, Mapping) or "row" not in item or "col" not in item:
        raise PuzzleError(
            Text('a compass must be an object with "row" and "col", not {value}', value=quote(item))
        )
    row = whole_in(item["row"], Text("a compass's row"), 0, rows - 1)
    col = whole_in(item["col"], Text("a compass's column"), 0, cols - 1)
    place = str([row, col])
    counts = (
        None
        if item.get(key) is None
        else whole_in(
            item[key], Text('"{key}" of the compass at {cell}', key=key, cell=place), 0, MAX_COUNT
        )
        for key in DIRECTIONS
    )
    return Compass(row, col, tuple(counts))


def twins(puzzle: CompassPuzzle) -> Iterator[CompassPuzzle]:
    """The puzzle turned and mirrored. Each compass keeps its number."""
    for turn in turns(puzzle.rows, puzzle.cols):
        compasses = []
        for row, col, (north, east, south, west) in puzzle.compasses:
            if turn.flips_rows:
                north, south = south, north
            if turn.flips_cols:
                east, west = west, east
            counts = (west, south, east, north) if turn.transposes else (north, east, south, west)
            compasses.append(Compass(*turn.moved((row, col)), counts))
        rows, cols = (turn.cols, turn.rows) if turn.transposes else (turn.rows, turn.cols)
        yield CompassPuzzle(rows, cols, tuple(compasses))
