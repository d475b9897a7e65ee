"""Every loop of a few points. There are so few that laying them at random keeps giving twins."""

from collections.abc import Iterator
from functools import cache

from samegrid_games.chain.lattice import DIRECTIONS, SYMMETRIES, distance, image
from samegrid_games.game import Cell
from samegrid_solvers.chain.shapes import MOST_ACROSS, is_handsome

_HOME = (0, 0)


@cache
def handsome_loops(count: int) -> list[tuple[Cell, ...]]:
    """The shapes of `count` points that a loop covers, sorted, with no twins."""
    shapes: set[frozenset[Cell]] = set()
    # Any loop can be turned so that it sets off east along its longest rod.
    for longest in range(2, MOST_ACROSS):
        rod = [(q, 0) for q in range(longest + 1)]
        shapes.update(_loops(rod, longest, longest, count))
    return sorted(
        {
            min(tuple(sorted(image(shape, symmetry))) for symmetry in SYMMETRIES)
            for shape in shapes
            if is_handsome(set(shape))
        }
    )


def _loops(path: list[Cell], last: int, longest: int, count: int) -> Iterator[frozenset[Cell]]:
    q, r = path[-1]
    to_go = count + 1 - len(path)
    # Of a loop and its mirror image, take the one that first turns right.
    for dq, dr in DIRECTIONS[:3] if len(path) == longest + 1 else DIRECTIONS:
        rod: list[Cell] = []
        for length in range(1, min(last + 1, longest, to_go) + 1):
            point = (q + dq * length, r + dr * length)
            is_stop = abs(length - last) == 1
            if is_stop and point == _HOME and length == to_go == longest - 1:
                yield frozenset(path + rod)
            if point in path:
                break
            rod.append(point)
            left = to_go - length
            if is_stop and _may_close(length, longest, left) and distance(point, _HOME) <= left:
                yield from _loops(path + rod, length, longest, count)


@cache
def _may_close(last: int, longest: int, to_go: int) -> bool:
    """Whether some run of lengths adds up to `to_go` and ends one under the longest."""
    if not to_go:
        return last == longest - 1
    return any(
        _may_close(length, longest, to_go - length)
        for length in (last - 1, last + 1)
        if 1 <= length <= min(longest, to_go)
    )
