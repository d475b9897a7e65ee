"""Random legal chains and loops inside a frame, found by short depth-first searches."""

from collections.abc import Sequence

from samegrid_games.chain.lattice import DIRECTIONS
from samegrid_games.game import Cell
from samegrid_solvers.rng import Rng

STARTS = 10
RODS_A_START = 2000
"""A search that began badly seldom recovers, so many short ones beat one long one."""
ODDS = 3
"""One find in so many is taken, since the first is too often one of a few easily laid boards."""
FEW_POINTS = 19
FEW_POINTS_ODDS = 200
"""For open chains of few points, where those boards would crowd out all the others."""
_BITS = [1 << point for point in range(64)]


class Layer:
    """A frame has at most 64 points, numbered as given. List lengths are those of the C arrays."""

    def __init__(self, frame: Sequence[Cell]) -> None:
        self.frame = frame
        numbers = {point: number for number, point in enumerate(frame)}
        ahead = [numbers.get((q + dq, r + dr), -1) for q, r in frame for dq, dr in DIRECTIONS]
        # At 6 * point + direction, the next point that way, or -1.
        self.ahead = ahead + [-1] * (384 - len(ahead))
        self.bit = _BITS

    def lay(self, count: int, rng: Rng, *, closed: bool) -> set[Cell] | None:
        """The `count` points that one chain covers, or None if none turned up."""
        self.odds = FEW_POINTS_ODDS if count <= FEW_POINTS and not closed else ODDS
        for _ in range(STARTS):
            start = rng.below(len(self.frame))
            self.home = start if closed else -1
            self.first_length = 1 + rng.below(4)
            self.dice = rng.below(1 << 32)
            self.rods_left = RODS_A_START
            covered = self._grow(start, 0, self.bit[start], count - 1)
            if covered:
                return {point for at, point in enumerate(self.frame) if covered >> at & 1}
        return None

    def _grow(self, tip: int, last: int, covered: int, left: int) -> int:
        """All that is covered once `left` more points are, or 0. At first, `last` is 0."""
        if not left and self.home < 0:
            return self._offer(covered)
        if not self.rods_left:
            return 0
        self.rods_left -= 1
        option = self._below(12)
        stride = 5 + 2 * self._below(2)
        for _ in range(12 if last else 6):
            option = (option + stride) % 12
            length = last - 1 + 2 * (option // 6) if last else self.first_length
            found = self._add_rod(tip, option % 6, length, covered, left)
            if found:
                return found
        return 0

    def _add_rod(self, tip: int, direction: int, length: int, covered: int, left: int) -> int:
        for along in range(1, length + 1):
            tip = self.ahead[6 * tip + direction]
            if tip < 0:
                return 0
            if tip == self.home and along == length and not left:
                return self._offer(covered) if abs(length - self.first_length) == 1 else 0
            if not left or covered & self.bit[tip]:
                return 0
            covered |= self.bit[tip]
            left -= 1
        return self._grow(tip, length, covered, left) if length else 0

    def _offer(self, covered: int) -> int:
        return 0 if self._below(self.odds) else covered

    def _below(self, bound: int) -> int:
        """A congruential generator, since calling Rng would cost more than the rest of a step."""
        self.dice = (self.dice * 1664525 + 1013904223) & 0xFFFFFFFF
        return self.dice * bound >> 32
