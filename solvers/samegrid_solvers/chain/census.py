"""Lists every chain that covers a board, to add up the chance of laying one blindly."""

from array import array
from collections.abc import Sequence

from samegrid_games.game import Cell
from samegrid_solvers.chain.first.terrain import Terrain

_MEMORY_SLOTS = (251, 251, 251, 4093, 16381, 65521, 262139, 1048573, 1048573)
"""A prime for each 8 points of board."""


class Census:
    """A step is one rod laid. Points are numbered as given. List lengths are those of the C arrays.

    Chances are only divided and added, in a fixed order, so every machine rounds them alike.
    """

    def __init__(self, points: Sequence[Cell], max_steps: int) -> None:
        self.terrain = Terrain(points)
        self.count = len(points)
        self.everything = sum(1 << point for point in range(len(points)))
        self.steps_left = max_steps
        self.stops = [0] * 66
        self.lengths = [0] * 66
        self.directions = [0] * 66
        self.slots = _MEMORY_SLOTS[len(points) // 8]
        self.hopeless = array("Q", [0]) * (2 * self.slots)
        self.total = 0.0

    def chance(self) -> float | None:
        """That a random start, then random legal rods, cover the board. None if steps ran out."""
        if self.count == 1:
            return 1.0
        self.may_end = self.everything
        for start in sorted(range(self.count), key=self._room):
            # A chain that ends at an earlier start has been counted already, both ways.
            self.may_end ^= self.terrain.bit[start]
            self.stops[0] = start
            self._go_on(start, 0, self.everything ^ self.terrain.bit[start], 0)
        return self.total / self.count if self.steps_left else None

    def _room(self, point: int) -> int:
        """How many rods of length 1 or 2 could leave it."""
        neighbours = sum([self.terrain.ahead[6 * point + way] >= 0 for way in range(6)])
        return neighbours + self._choices(point, 1, self.everything)

    def _go_on(self, tip: int, last: int, free: int, rods: int) -> bool:
        """Counts every way to finish, and says if there is one. At the start, `last` is 0."""
        found = False
        for direction in range(6):
            point = tip
            rest = free
            for length in range(1, last + 2 if last else 64):
                point = self.terrain.ahead[6 * point + direction]
                if point < 0 or not rest & self.terrain.bit[point]:
                    break
                rest ^= self.terrain.bit[point]
                if length != last and length >= last - 1:
                    self.stops[rods + 1] = point
                    self.lengths[rods] = length
                    self.directions[rods] = direction
                    found |= self._arrive(point, length, rest, rods + 1)
        return found

    def _arrive(self, tip: int, last: int, free: int, rods: int) -> bool:
        if not self.steps_left:
            return False
        self.steps_left -= 1
        if not free:
            if not self.may_end & self.terrain.bit[tip]:
                return False
            self.total += self._chance_of_laying(rods, False) + self._chance_of_laying(rods, True)
            return True
        if not self.terrain.may_be_covered(tip, free, self.may_end):
            return False
        place = 64 * tip + last
        slot = 2 * ((free % self.slots + 97 * place) % self.slots)
        if self.hopeless[slot] == free and self.hopeless[slot + 1] == place:
            return False
        if self._go_on(tip, last, free, rods):
            return True
        self.hopeless[slot] = free
        self.hopeless[slot + 1] = place
        return False

    def _chance_of_laying(self, rods: int, backwards: bool) -> float:
        """The chain just found, once its start is chosen."""
        chance = 1.0
        tip = self.stops[rods if backwards else 0]
        free = self.everything ^ self.terrain.bit[tip]
        last = 0
        for laid in range(rods):
            chance /= self._choices(tip, last, free)
            rod = rods - 1 - laid if backwards else laid
            direction = (self.directions[rod] + 3 * backwards) % 6
            last = self.lengths[rod]
            for _ in range(last):
                tip = self.terrain.ahead[6 * tip + direction]
                free ^= self.terrain.bit[tip]
        return chance

    def _choices(self, tip: int, last: int, free: int) -> int:
        """How many rods are legal."""
        choices = 0
        for direction in range(6):
            point = tip
            for length in range(1, last + 2 if last else 64):
                point = self.terrain.ahead[6 * point + direction]
                if point < 0 or not free & self.terrain.bit[point]:
                    break
                choices += length != last and length >= last - 1
        return choices
