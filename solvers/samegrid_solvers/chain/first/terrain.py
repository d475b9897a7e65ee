"""Whole-board tests on a set of points, held as one word with bit `i` for point `i`."""

from collections.abc import Sequence

from samegrid_games.chain.lattice import DIRECTIONS
from samegrid_games.game import Cell

_BITS = [1 << point for point in range(64)]


class Terrain:
    """List lengths are those of the C arrays."""

    def __init__(self, points: Sequence[Cell]) -> None:
        self.octets = (len(points) + 7) // 8
        self.bit = _BITS
        numbers = {point: number for number, point in enumerate(points)}
        ahead = [numbers.get((q + dq, r + dr), -1) for q, r in points for dq, dr in DIRECTIONS]
        # At 6 * point + direction, the next point that way, or -1.
        self.ahead = ahead + [-1] * (384 - len(ahead))
        # For each direction, then for all six at once: where each byte of a set moves to.
        self.moves = [0] * 14336
        self._tabulate()

    def _tabulate(self) -> None:
        for direction in range(6):
            for point in range(8 * self.octets):
                target = self.ahead[6 * point + direction]
                top = 1 << point % 8
                row = 2048 * direction + 256 * (point // 8)
                for below in range(top):
                    moved = self.moves[row + below]
                    if target >= 0:
                        moved |= self.bit[target]
                    self.moves[row + top + below] = moved
                    self.moves[2048 * 6 + 256 * (point // 8) + top + below] |= moved

    def _moved(self, points: int, direction: int) -> int:
        moved = 0
        for octet in range(self.octets):
            moved |= self.moves[2048 * direction + 256 * octet + (points & 255)]
            points >>= 8
        return moved

    def may_be_covered(self, tip: int, free: int, may_end: int) -> bool:
        """False if it is plain that no chain from `tip` covers `free` and stops in `may_end`."""
        if not free & may_end:
            return False
        ends = self.dead_ends(free | self.bit[tip]) & free
        if ends & (ends - 1) or ends & ~may_end:
            return False
        return self.is_connected(free)

    def dead_ends(self, points: int) -> int:
        """Those that a chain through `points` cannot both enter and leave.

        Passing a point takes two neighbours. It also takes three points in a row, because of two
        rods that meet, one is at least 2 long.
        """
        one_neighbour = 0
        two_neighbours = 0
        in_a_row = 0
        for axis in range(3):
            before = self._moved(points, axis)
            after = self._moved(points, axis + 3)
            two_neighbours |= (before & after) | (one_neighbour & (before | after))
            one_neighbour |= before | after
            middles = points & before & after
            in_a_row |= middles | self._moved(middles, axis) | self._moved(middles, axis + 3)
        return points & ~(two_neighbours & in_a_row)

    def is_connected(self, points: int) -> bool:
        reached = points & ~(points - 1)
        while reached != points:
            wider = reached | (self._moved(reached, 6) & points)
            if wider == reached:
                return False
            reached = wider
        return True
