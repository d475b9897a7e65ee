"""Rods by themselves, apart from any order in a chain."""

from collections.abc import Sequence
from typing import NamedTuple

from samegrid_games.chain.lattice import DIRECTIONS, centred, image, symmetries_of
from samegrid_games.game import Cell

BITS = [1 << point for point in range(64)]


class Rod(NamedTuple):
    tail: int
    head: int
    length: int
    direction: int
    inside: int
    """The set of points between its tips."""
    leader: int = 0
    """The least `tips` of the rods that the board's symmetries turn it into."""

    @property
    def tips(self) -> int:
        return BITS[self.tail] | BITS[self.head]


def rods_of(points: Sequence[Cell]) -> list[Rod]:
    """All that the board has room for, the longest first, and each leader before its images."""
    numbers = {point: number for number, point in enumerate(points)}
    rods = []
    for tail, (q, r) in enumerate(points):
        for direction, (dq, dr) in enumerate(DIRECTIONS[:3]):
            length, inside = 1, 0
            while (head := numbers.get((q + dq * length, r + dr * length))) is not None:
                rods.append(Rod(tail, head, length, direction, inside))
                length, inside = length + 1, inside | BITS[head]
    placed = {point: number for number, point in enumerate(centred(points))}
    maps = [[BITS[placed[point]] for point in image(points, way)] for way in symmetries_of(points)]
    rods = [rod._replace(leader=min(to[rod.tail] | to[rod.head] for to in maps)) for rod in rods]
    return sorted(rods, key=lambda rod: (-rod.length, rod.leader, rod.tips))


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
