"""Branch and bound for large boards: settle the long rods first, then fill in around them.

A short chain needs long rods, so the floor on its rods rises fast as they are ruled out.
A step is one rod laid or ruled out, or one end of the chain fixed.
"""

from collections.abc import Sequence

from samegrid_games.game import Cell
from samegrid_solvers.chain.first.rods import BITS, images_of, stops_of
from samegrid_solvers.chain.first.sieve import Sieve
from samegrid_solvers.chain.first.tally import Tally

_LONG = 4
_FEW = 2
"""A point with no more choices than this is settled before any long rod."""


class Scaffold:
    """Answers number the points as given. List lengths are those of the C arrays."""

    def __init__(self, points: Sequence[Cell], max_steps: int) -> None:
        in_order = sorted(points)
        self.as_given = [points.index(point) for point in in_order]
        self.sieve = Sieve(in_order)
        self.tally = Tally(in_order, self.sieve)
        images = images_of(in_order)
        self.symmetries = len(images)
        # At symmetries * point + symmetry, where the point is taken.
        moved = [to[point] for point in range(len(points)) for to in images]
        self.images = moved + [0] * (768 - len(moved))
        self.count = len(points)
        self.everything = sum(BITS[: len(points)])
        self.bit = BITS
        self.max_steps = max_steps
        self.steps = 0
        self.gave_up = False
        self.laid = [0] * 64
        self.best = [0] * 64
        # For a loose point: the far tip of its run of rods.
        self.other_tip = list(range(64))
        # The tips of the even rods, and the ends of the chain that were fixed while bare.
        self.even_tips = 0
        self.bare_ends = 0

    def shortest_chain(self) -> list[int]:
        """Its stops, or none."""
        return [0] if self.count == 1 else self._shortest(self.count - 1, 2)

    def shortest_circuit(self) -> list[int]:
        """Its stops, or none."""
        return self._shortest(self.count, 0)

    def _shortest(self, length: int, ends: int) -> list[int]:
        self.rods = 0
        self.length_left = length
        self.ends_left = ends
        # Odd tips less even tips, of the rods laid, leaving out those fixed as ends of the chain.
        self.odd_lead = 0
        self.to_beat = length + 1
        self.sieve.fill()
        self._enter(self.everything, 0, -1)
        if self.to_beat > length:
            return []
        best = [self.best[at] for at in range(self.to_beat)]
        stops = stops_of([(self.sieve.tail[rod], self.sieve.head[rod]) for rod in best])
        return [self.as_given[stop] for stop in stops]

    def _take_step(self) -> bool:
        if self.steps >= self.max_steps:
            self.gave_up = True
            return False
        self.steps += 1
        return True

    def _enter(self, bare: int, loose: int, ring: int) -> None:
        """Searches on from the sieve's top level. The rod `ring`, unless -1, would close a loop."""
        if not self._take_step():
            return
        if not self.length_left:
            if self.rods < self.to_beat:
                self.to_beat = self.rods
                for at in range(self.rods):
                    self.best[at] = self.laid[at]
            return
        if ring >= 0 and (self.ends_left or self.sieve.length[ring] != self.length_left):
            self.sieve.strike(ring)
        self._branch(bare, loose)

    def _branch(self, bare: int, loose: int) -> None:
        while True:
            longest = self.sieve.longest_left()
            if not longest or not self._may_beat_best(longest):
                return
            # Short rods may waste more than a better chain can spare.
            if self.spare < longest - 2:
                self.sieve.strike_shorter(longest - 1 - self.spare)
            point = self.tally.tightest(bare | loose, longest)
            unserved = self.tally.unserved
            if unserved & self.bare_ends:
                return
            for _ in range(self.ends_left):
                unserved &= unserved - 1
            if unserved:
                return
            if longest < _LONG or self.tally.choices + (self.ends_left > 0) <= _FEW:
                self._settle(point, bare, loose)
                return
            rod = self.sieve.first_of(longest)
            self._lay(rod, bare, loose)
            self.sieve.strike(rod)
            if bare == self.everything:
                self._strike_images(self.sieve.tail[rod], self.sieve.head[rod])
            if not self._take_step():
                return

    def _strike_images(self, tail: int, head: int) -> None:
        """On the empty board, a chain with an image of a rod is the image of one with the rod."""
        for symmetry in range(self.symmetries):
            one = self.images[self.symmetries * tail + symmetry]
            other = self.images[self.symmetries * head + symmetry]
            self.sieve.strike(self.sieve.between[64 * one + other])

    def _may_beat_best(self, longest: int) -> bool:
        """Whether few enough rods, none over `longest`, could make up the length left.

        Each joint pairs an odd tip with an even one, which fixes the even rods by the odd ones.
        And the odd rods are odd in number just if the length left is. Notes as `spare` how far
        they would overshoot that length if each were as long as it could be.
        """
        self.spare = -1
        for even_ends in range(self.ends_left + 1):
            more_even = (self.odd_lead - self.ends_left) // 2 + even_ends
            odd = (self.to_beat - 1 - self.rods - more_even) >> 1
            odd -= (odd ^ self.length_left) & 1
            even = odd + more_even
            if odd >= 0 and even >= 0:
                reach = odd * ((longest - 1) | 1) + even * (longest & ~1)
                self.spare = max(self.spare, reach - self.length_left)
        return self.spare >= 0

    def _settle(self, point: int, bare: int, loose: int) -> None:
        """Tries each choice for a point."""
        low = self.sieve.listed
        high = self.sieve.list_choices(point)
        for at in range(low, high):
            self._lay(self.sieve.menu[at], bare, loose)
        self.sieve.listed = low
        if self.ends_left and not self.bit[point] & self.bare_ends:
            self._end_at(point, bare, loose)

    def _lay(self, rod: int, bare: int, loose: int) -> None:
        tail = self.sieve.tail[rod]
        head = self.sieve.head[rod]
        tips = self.sieve.tips[3 * rod]
        length = self.sieve.length[rod]
        lead = 2 if length % 2 else -2
        even_tips = self.even_tips
        one = self.other_tip[tail]
        other = self.other_tip[head]
        self.other_tip[one] = other
        self.other_tip[other] = one
        self.even_tips |= 0 if length % 2 else tips
        self.laid[self.rods] = rod
        self.rods += 1
        self.length_left -= length
        self.odd_lead += lead
        self.sieve.lay(rod)
        bare &= ~(self.sieve.inside[3 * rod] | tips)
        self._enter(bare, loose ^ tips, self.sieve.between[64 * one + other])
        self.sieve.drop_level()
        self.odd_lead -= lead
        self.length_left += length
        self.rods -= 1
        self.even_tips = even_tips
        self.other_tip[one] = tail
        self.other_tip[other] = head

    def _end_at(self, end: int, bare: int, loose: int) -> None:
        """A bare end waits for an odd rod: an even one would have been among its choices."""
        point = self.bit[end]
        lead = 1 if point & self.even_tips else -1
        self.bare_ends ^= bare & point
        self.ends_left -= 1
        self.odd_lead += lead
        self.sieve.end_at(end)
        if self.ends_left:
            self.first_end = end
            self._enter(bare & ~point, loose ^ point, -1)
        elif self.other_tip[end] != self.first_end:
            # Tied end to end, the chain is a loop, and must not close early either.
            one = self.other_tip[end]
            other = self.other_tip[self.first_end]
            self.other_tip[one] = other
            self.other_tip[other] = one
            self._enter(bare & ~point, loose ^ point, self.sieve.between[64 * one + other])
            self.other_tip[one] = end
            self.other_tip[other] = self.first_end
        self.sieve.drop_level()
        self.odd_lead -= lead
        self.ends_left += 1
        self.bare_ends ^= bare & point
