"""A Chain puzzle: the points to cover, and the walls among them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from samegrid_games.chain.lattice import centred
from samegrid_games.errors import PuzzleError
from samegrid_games.fields import required, rows_of, whole_in
from samegrid_games.game import Cell
from samegrid_games.texts import Text

MAX_POINTS = 64
MAX_WALLS = 512
MAX_COORDINATE = 1000

_POINT_PLACE = Text("a point's q"), Text("a point's r")
_WALL_PLACE = Text("a wall's q"), Text("a wall's r")


@dataclass(frozen=True, slots=True)
class ChainPuzzle:
    """Both are sorted. A point in neither is off the board."""

    points: tuple[Cell, ...]
    walls: tuple[Cell, ...] = ()

    def __post_init__(self) -> None:
        # The compiled searches keep a set of points in one 64-bit word.
        _check_counts(self.points, self.walls)


def _check_counts(points: Collection[object], walls: Collection[object]) -> None:
    if not 1 <= len(points) <= MAX_POINTS:
        raise PuzzleError(
            Text(
                "a board has 1 to {most} open points, not {found}",
                most=MAX_POINTS,
                found=len(points),
            )
        )
    if len(walls) > MAX_WALLS:
        raise PuzzleError(
            Text("a board has at most {most} walls, not {found}", most=MAX_WALLS, found=len(walls))
        )


def checked_puzzle(points: Collection[Cell], walls: Collection[Cell]) -> ChainPuzzle:
    """Raises PuzzleError."""
    for names, cells in ((_POINT_PLACE, points), (_WALL_PLACE, walls)):
        for q, r in cells:
            whole_in(q, names[0], -MAX_COORDINATE, MAX_COORDINATE)
            whole_in(r, names[1], -MAX_COORDINATE, MAX_COORDINATE)
    if both := set(points) & set(walls):
        raise PuzzleError(
            Text("{cell} is both an open point and a wall", cell=str(list(min(both))))
        )
    return ChainPuzzle(tuple(sorted(set(points))), tuple(sorted(set(walls))))


def centred_puzzle(points: Collection[Cell], walls: Collection[Cell]) -> ChainPuzzle:
    """For a shape that has no coordinates of its own. Raises PuzzleError."""
    _check_counts(points, walls)
    cells = centred([*points, *walls])
    return checked_puzzle(cells[: len(points)], cells[len(points) :])


def read_puzzle(data: Mapping[str, Any]) -> ChainPuzzle:
    required(data, "points")
    points, walls = (rows_of(data, key, ("q", "r")) for key in ("points", "walls"))
    _check_counts(points, walls)
    return checked_puzzle([(q, r) for q, r in points], [(q, r) for q, r in walls])
