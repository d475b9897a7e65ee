"""Depth-first branch and bound over chains, grown from one end. A step is one rod laid."""

from array import array
from collections.abc import Sequence

from samegrid_games.game import Cell
from samegrid_solvers.chain.first.terrain import Terrain

_NEVER = 1000
"""The cost of what cannot be done."""
_MEMORY_SLOTS = (251, 251, 251, 4093, 16381, 65521, 262139, 1048573, 1048573)
"""A prime for each 8 points of board."""


class Walk:
    """Finds the cheapest chain, where each rod costs 1 or, to find a long one, −1.

    Points are numbered as given. List lengths are those of the C arrays.
    """

    def __init__(self, points: Sequence[Cell], max_steps: int) -> None:
        self.terrain = Terrain(points)
        self.count = len(points)
        self.everything = sum(1 << point for point in range(len(points)))
        self.max_steps = max_steps
        self.steps = 0
        self.gave_up = False
        self.stops = [0] * 66
        self.least_cost = [0] * 4160
        self.slots = _MEMORY_SLOTS[len(points) // 8]
        self.memory = array("Q", [0]) * (2 * self.slots)
        self.era = 0

    def shortest_chain(self) -> list[int]:
        """Its stops, or none."""
        self._begin(1, _NEVER)
        return self._best_chain()

    def longest_chain(self, at_least: int) -> list[int]:
        """Its stops, or none unless it has `at_least` that many rods."""
        self._begin(-1, 1 - at_least)
        return self._best_chain()

    def shortest_circuit(self) -> list[int]:
        """Its stops, or none. Some rod touches the most hemmed-in point, so lay that rod first."""
        self._begin(1, _NEVER)
        anchor = min(range(self.count), key=self._room)
        for direction in range(3):
            behind = [anchor, *self._ray(anchor, direction + 3)]
            for back, home in enumerate(behind):
                # Home stays free, as the only place for the chain to end.
                free = self.everything
                self.stops[0] = home
                self.may_end = self.terrain.bit[home]
                for length, tip in enumerate(self._ray(home, direction), 1):
                    free ^= self.terrain.bit[tip]
                    # If the anchor is a stop, just one of its two rods is even.
                    if 0 < back < length or (back <= length and length % 2 == 0):
                        self.era += 1
                        self.first_length = length
                        self._lay(tip, length, free, self.count - length, 1)
        return self.best[1:]

    def shortest_from(
        self, stops: list[int], lengths: list[int], free: int, closed: bool
    ) -> list[int]:
        """All the stops of the shortest finish of a chain with rods of `lengths`, or none.

        `free` is what it leaves uncovered. A closed one lists its start at both ends.
        """
        self._begin(1, _NEVER)
        for rod, stop in enumerate(stops):
            self.stops[rod] = stop
        if closed:
            free |= self.terrain.bit[stops[0]]
        self.may_end = self.terrain.bit[stops[0]] if closed else free
        if lengths:
            self.first_length = lengths[0] if closed else 0
            rods = len(lengths)
            self._lay(stops[rods], lengths[rods - 1], free, free.bit_count(), rods)
            return self.best
        for direction in range(6):
            rest = free
            for length, tip in enumerate(self._ray(stops[0], direction), 1):
                rest ^= self.terrain.bit[tip]
                if closed:
                    self.era += 1
                    self.first_length = length
                self._lay(tip, length, rest, rest.bit_count(), 1)
        return self.best

    def _best_chain(self) -> list[int]:
        if self.count == 1:
            return [0] if self.best_cost > 0 else []
        self.may_end = self.everything
        for start in sorted(range(self.count), key=self._room):
            # A chain that ends at an earlier start has been seen already, backwards.
            self.may_end ^= self.terrain.bit[start]
            self.stops[0] = start
            for direction in range(6):
                free = self.everything ^ self.terrain.bit[start]
                for length, tip in enumerate(self._ray(start, direction), 1):
                    free ^= self.terrain.bit[tip]
                    self._lay(tip, length, free, self.count - 1 - length, 1)
        return self.best

    def _begin(self, rod_cost: int, cost_to_beat: int) -> None:
        self.rod_cost = rod_cost
        self.best_cost = cost_to_beat
        self.best: list[int] = []
        self.first_length = 0
        self.era += 1
        rays = [
            self._ray(point, direction) for point in range(self.count) for direction in range(3)
        ]
        longest = max(map(len, rays))
        # At 64 * left + last: the cost of covering `left` more points, if only lengths mattered.
        for left in range(1, self.count):
            for last in range(1, longest + 1):
                least = _NEVER
                for length in range(last - 1, last + 2, 2):
                    if 1 <= length <= min(left, longest):
                        least = min(least, self.least_cost[64 * (left - length) + length])
                self.least_cost[64 * left + last] = least if least == _NEVER else least + rod_cost

    def _ray(self, point: int, direction: int) -> list[int]:
        ray = []
        while (point := self.terrain.ahead[6 * point + direction]) >= 0:
            ray.append(point)
        return ray

    def _room(self, point: int) -> int:
        return sum([min(2, len(self._ray(point, direction))) for direction in range(6)])

    def _lay(self, tip: int, last: int, free: int, left: int, rods: int) -> None:
        """Tries every way on from rod number `rods`, which is `last` long and ends at `tip`."""
        if self.steps >= self.max_steps:
            self.gave_up = True
            return
        self.steps += 1
        self.stops[rods] = tip
        if rods * self.rod_cost + self.least_cost[64 * left + last] >= self.best_cost:
            return
        if not left:
            self._finish(last, rods)
            return
        if not self.terrain.may_be_covered(tip, free, self.may_end):
            return
        if self._was_reached(tip, last, free, rods):
            return
        for direction in range(6):
            point = tip
            rest = free
            for length in range(1, last + 2):
                point = self.terrain.ahead[6 * point + direction]
                if point < 0 or not rest & self.terrain.bit[point]:
                    break
                rest ^= self.terrain.bit[point]
                if length == last - 1 or length == last + 1:
                    self._lay(point, length, rest, left - length, rods + 1)

    def _finish(self, last: int, rods: int) -> None:
        closes = self.stops[rods] == self.stops[0] and abs(last - self.first_length) == 1
        if closes or not self.first_length:
            self.best_cost = rods * self.rod_cost
            self.best = [self.stops[stop] for stop in range(rods + 1)]

    def _was_reached(self, tip: int, last: int, free: int, rods: int) -> bool:
        """Whether this position was searched before at no more cost. Remembers it if not."""
        place = (self.era * 64 + tip) * 64 + last
        slot = 2 * ((free % self.slots + 97 * place) % self.slots)
        cost = 128 + rods * self.rod_cost
        if self.memory[slot] == free and 256 * place <= self.memory[slot + 1] <= 256 * place + cost:
            return True
        self.memory[slot] = free
        self.memory[slot + 1] = 256 * place + cost
        return False
