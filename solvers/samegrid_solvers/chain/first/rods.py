"""Rods by themselves, apart from any order in a chain."""

from collections.abc import Sequence
from typing import NamedTuple

from samegrid_games.chain.lattice import centred, image, neighbours, symmetries_of
from samegrid_games.game import Cell

BITS = [1 << point for point in range(64)]
_AXES = ((0, 1), (1, 0), (1, -1))


class Rod(NamedTuple):
    axis: int
    tail: int
    head: int
    length: int
    inside: tuple[int, ...]
    """The points between its tips."""


def places_of(points: Sequence[Cell]) -> list[list[int]]:
    """For each axis, where each point comes if the board is read line by line along that axis.

    Sorted points are already in the order of the first.
    """
    readings = [list(points), [(r, q) for q, r in points], [(q + r, q) for q, r in points]]
    ranks = [{key: rank for rank, key in enumerate(sorted(keys))} for keys in readings]
    return [[rank[key] for key in keys] for keys, rank in zip(readings, ranks, strict=True)]


def rods_of(points: Sequence[Cell]) -> list[Rod]:
    """All that the board has room for."""
    numbers = {point: number for number, point in enumerate(points)}
    rods = []
    for tail, (q, r) in enumerate(points):
        for axis, (dq, dr) in enumerate(_AXES):
            length = 1
            inside: tuple[int, ...] = ()
            while (head := numbers.get((q + dq * length, r + dr * length))) is not None:
                rods.append(Rod(axis, tail, head, length, inside))
                length, inside = length + 1, (*inside, head)
    return rods


def images_of(points: Sequence[Cell]) -> list[list[int]]:
    """For each symmetry of the board, where it takes each point."""
    placed = {point: number for number, point in enumerate(centred(points))}
    return [[placed[point] for point in image(points, way)] for way in symmetries_of(points)]


def inland_of(points: Sequence[Cell]) -> int:
    """The set of those with all six neighbours."""
    board = set(points)
    return sum(BITS[at] for at, point in enumerate(points) if board.issuperset(neighbours(point)))


def stops_of(rods: list[tuple[int, int]]) -> list[int]:
    """In order, from an end if there is one. A circuit's start is listed once."""
    joined: dict[int, list[int]] = {}
    for tail, head in rods:
        joined.setdefault(tail, []).append(head)
        joined.setdefault(head, []).append(tail)
    stops = [stop for _, stop in sorted([(len(joined[stop]), stop) for stop in joined])[:1]]
    while len(stops) < len(joined):
        stops.append(min(set(joined[stops[-1]]).difference(stops)))
    return stops
