"""The look of a board: a plump convex frame, in which a few points are walled."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement

from samegrid_games.chain.lattice import SYMMETRIES, centred, image, neighbours, symmetries_of
from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.game import Cell
from samegrid_solvers.rng import Rng

MOST_ACROSS = 9
"""Lines of points in any direction: as many as a finger can tell apart on a phone."""
MOST_WALLS = 8


def random_frame(count: int, rng: Rng) -> tuple[Cell, ...]:
    """One that needs few walls holds few different boards, so it is picked less often."""
    while True:
        frame = rng.choice(_frames(count))
        if rng.below(6**3) < (len(frame) - count) ** 3:
            return frame


@cache
def _frames(size: int) -> list[tuple[Cell, ...]]:
    """Triangles with their corners cut off, with room for some walls beside `size` points."""
    found = set()
    for side in range(4, 2 * MOST_ACROSS):
        for a, b, c in combinations_with_replacement(range(side // 2 + 1), 3):
            count = (side * (side + 1) - a * (a + 1) - b * (b + 1) - c * (c + 1)) // 2
            is_plump = b + c < side and _is_plump([side - a, side - b, side - c])
            if is_plump and size < count <= size + MOST_WALLS:
                points = [
                    (q, r) for q in range(side - a) for r in range(side - b) if c <= q + r < side
                ]
                found.add(tuple(sorted(centred(points))))
    return sorted(found)


def symmetric_shape(frame: Sequence[Cell], count: int, rng: Rng) -> set[Cell] | None:
    """Walls go in by whole orbits of one or two of the frame's symmetries, if it has any."""
    maps = _maps_of(tuple(frame))
    if not maps:
        return None
    chosen = [rng.choice(maps) for _ in range(1 if rng.below(4) else 2)]
    shape = set(frame)
    for point in rng.shuffled(frame):
        orbit = {point}
        while more := {moved[known] for moved in chosen for known in orbit} - orbit:
            orbit |= more
        if len(shape - orbit) >= count:
            shape -= orbit
        if len(shape) == count:
            return shape
    return None


def walled(shape: set[Cell]) -> ChainPuzzle:
    """With a wall on every other point of the smallest frame that holds it."""
    qs, rs, sums = _lines(shape)
    walls = [(q, r) for q in qs for r in rs if q + r in sums and (q, r) not in shape]
    return ChainPuzzle(tuple(sorted(shape)), tuple(walls))


def is_handsome(shape: set[Cell]) -> bool:
    """It nearly fills a plump frame, has at most one loose point, and is no mere corridor."""
    widths = [len(lines) for lines in _lines(shape)]
    if not _is_plump(widths) or len(walled(shape).walls) > MOST_WALLS:
        return False
    counts = neighbour_counts(shape)
    forks = sum(count > 2 for count in counts)
    return sum(count < 2 for count in counts) <= 1 and 2 * forks > len(shape)


def neighbour_counts(shape: set[Cell]) -> list[int]:
    """A point with only one is loose: it gives away an end of the chain."""
    return [len(shape.intersection(neighbours(point))) for point in shape]


def upright(puzzle: ChainPuzzle, rng: Rng) -> ChainPuzzle:
    """Turned to mirror left to right if it can, and then to be narrow, for a phone."""
    count = len(puzzle.points)

    def awkwardness(cells: list[Cell]) -> tuple[bool, int]:
        placed = [(2 * q + r, r) for q, r in cells]
        left, right = min(placed)[0], max(placed)[0]
        mirrored = {(left + right - column, r) for column, r in placed[:count]}
        return mirrored != set(placed[:count]), right - left

    views = (image(puzzle.points + puzzle.walls, turn) for turn in rng.shuffled(SYMMETRIES))
    cells = min(views, key=awkwardness)
    return ChainPuzzle(tuple(sorted(cells[:count])), tuple(sorted(cells[count:])))


@cache
def _maps_of(frame: tuple[Cell, ...]) -> list[dict[Cell, Cell]]:
    return [
        dict(zip(frame, image(frame, symmetry), strict=True))
        for symmetry in symmetries_of(frame)[1:]
    ]


def _is_plump(widths: Sequence[int]) -> bool:
    return max(widths) <= min(MOST_ACROSS, min(widths) + 3)


def _lines(shape: set[Cell]) -> list[range]:
    """The values of q, of r and of q + r that it spans."""
    axes = zip(*((q, r, q + r) for q, r in shape), strict=True)
    return [range(min(axis), max(axis) + 1) for axis in axes]
