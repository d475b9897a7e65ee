"""A Chain puzzle: the points to cover, and the walls among them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from samegrid_games.chain.lattice import centred
from samegrid_games.errors import PuzzleError
from samegrid_games.fields import required, rows_of, whole_in
from samegrid_games.game import Cell

MAX_POINTS = 64
MAX_WALLS = 512
MAX_COORDINATE = 1000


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
        raise PuzzleError(f"a board has 1 to {MAX_POINTS} open points, not {len(points):,}")
    if len(walls) > MAX_WALLS:
        raise PuzzleError(f"a board has at most {MAX_WALLS} walls, not {len(walls):,}")


def checked_puzzle(points: Collection[Cell], walls: Collection[Cell]) -> ChainPuzzle:
    """Raises PuzzleError."""
    for owner, cells in (("a point", points), ("a wall", walls)):
        for q, r in cells:
            whole_in(q, f"{owner}'s q", -MAX_COORDINATE, MAX_COORDINATE)
            whole_in(r, f"{owner}'s r", -MAX_COORDINATE, MAX_COORDINATE)
    if both := set(points) & set(walls):
        raise PuzzleError(f"{list(min(both))} is both an open point and a wall")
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
