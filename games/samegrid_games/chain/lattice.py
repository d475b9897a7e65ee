"""The 60° lattice, in axial coordinates (q, r)."""

from collections.abc import Collection, Iterable

from samegrid_games.game import Cell

DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""Clockwise from east, so that opposite directions are three apart."""

SYMMETRIES = range(12)
"""0 to 5 turn by that many sixths of a circle; 6 to 11 mirror first."""


def neighbours(point: Cell) -> list[Cell]:
    return [(point[0] + dq, point[1] + dr) for dq, dr in DIRECTIONS]


def distance(a: Cell, b: Cell) -> int:
    dq, dr = b[0] - a[0], b[1] - a[1]
    return max(abs(dq), abs(dr), abs(dq + dr))


def in_line(a: Cell, b: Cell) -> bool:
    return a[0] == b[0] or a[1] == b[1] or sum(a) == sum(b)


def span(a: Cell, b: Cell) -> list[Cell]:
    """The points after `a`, up to and including `b`, which must be in line with it."""
    length = distance(a, b)
    return [
        (a[0] + (b[0] - a[0]) * along // length, a[1] + (b[1] - a[1]) * along // length)
        for along in range(1, length + 1)
    ]


def centred(points: Collection[Cell]) -> list[Cell]:
    """In the same order, slid so that every copy of a shape lands in one place, around (0, 0)."""
    mid_q, mid_r = ((min(axis) + max(axis)) // 2 for axis in zip(*points, strict=True))
    return [(q - mid_q, r - mid_r) for q, r in points]


def image(points: Iterable[Cell], symmetry: int) -> list[Cell]:
    """The points in the same order, moved by one of the `SYMMETRIES` and centred."""
    q_axis = DIRECTIONS[symmetry % 6]
    r_axis = DIRECTIONS[(symmetry + (1 if symmetry < 6 else -1)) % 6]
    return centred(
        [(q * q_axis[0] + r * r_axis[0], q * q_axis[1] + r * r_axis[1]) for q, r in points]
    )


def symmetries_of(points: Collection[Cell]) -> list[int]:
    """Those that lay a shape on itself. The first is always 0."""
    shape = set(centred(points))
    return [symmetry for symmetry in SYMMETRIES if set(image(points, symmetry)) == shape]
