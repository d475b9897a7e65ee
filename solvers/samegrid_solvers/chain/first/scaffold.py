"""Branch and bound for large boards: settle the long rods first, then fill in around them.

A short chain needs long rods, so the floor on its rods rises fast as they are ruled out.
A step is one rod laid or ruled out, or one end of the chain fixed.
"""

from collections.abc import Sequence

from samegrid_games.game import Cell
from samegrid_solvers.chain.first.rods import BITS, stops_of
from samegrid_solvers.chain.first.sieve import Sieve

_LONG = 4
_FEW = 2
"""A point with no more choices than this is settled before any long rod."""


class Scaffold:
    """Points are numbered as given. List lengths are those of the C arrays."""

    def __init__(self, points: Sequence[Cell], max_steps: int) -> None:
        self.sieve = Sieve(points)
        self.count = len(points)
        self.everything = sum(BITS[: len(points)])
        self.bit = BITS
        self.max_steps = max_steps
        self.steps = 0
        self.gave_up = False
        self.laid = [0] * 64
        # For a loose point: the far tip of its run of rods.
        self.other_tip = list(range(64))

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
        self.best: list[int] = []
        if self.sieve.count:
            self._enter(0, self.sieve.count, self.everything, 0, 0)
        return stops_of([(self.sieve.tail[rod], self.sieve.head[rod]) for rod in self.best])

    def _take_step(self) -> bool:
        if self.steps >= self.max_steps:
            self.gave_up = True
            return False
        self.steps += 1
        return True

    def _enter(self, low: int, high: int, bare: int, loose: int, ring: int) -> None:
        """Searches on with the listed rods. One with the tips `ring` would close a loop."""
        if not self._take_step():
            return
        if not self.length_left:
            if self.rods < self.to_beat:
                self.to_beat = self.rods
                self.best = [self.laid[at] for at in range(self.rods)]
            return
        if low == high or self._most_rods(self.sieve.length[self.sieve.stack[low]]) == 0:
            return
        if not self.ends_left and loose == ring and not self._is_short_cut(low, high, ring):
            ring = 0
        self._branch(high, self.sieve.keep_fitting(low, high, bare, loose, ring), bare, loose)

    def _is_short_cut(self, low: int, high: int, ring: int) -> bool:
        """Whether the rod with these tips would close the loop and leave points bare."""
        for at in range(low, high):
            if self.sieve.tips[self.sieve.stack[at]] == ring:
                return self.sieve.length[self.sieve.stack[at]] != self.length_left
        return False

    def _branch(self, low: int, high: int, bare: int, loose: int) -> None:
        while low < high:
            longest = self.sieve.length[self.sieve.stack[low]]
            most = self._most_rods(longest)
            if not most:
                return
            # The shortest rods come last, and may waste more than a better chain can spare.
            while self.sieve.length[self.sieve.stack[high - 1]] < longest - 1 - self.spare:
                high -= 1
            if not self.ends_left:
                high = self.sieve.keep_joinable(low, high, bare, loose)
                if low == high:
                    return
            point = self.sieve.tightest(low, high, bare, loose)
            unserved = self.sieve.unserved
            if unserved & self.sieve.held[0] or self.sieve.count_of(unserved) > self.ends_left:
                return
            first = self.sieve.stack[low]
            is_long = self.sieve.length[first] >= _LONG
            if is_long and self.sieve.fewest_rods(low, high, bare, loose, self.ends_left) > most:
                return
            if not is_long or self.sieve.choices + (self.ends_left > 0) <= _FEW:
                self._settle(point, low, high, bare, loose)
                return
            low += 1
            # On the empty board, a chain with an image of a rod is the image of one with the rod.
            if self.sieve.leads[first] or bare != self.everything:
                self._lay(first, low, high, bare, loose)
            if not self._take_step():
                return

    def _most_rods(self, longest: int) -> int:
        """The most further rods that a better chain could have, or 0 if there is none.

        Each joint pairs an odd tip with an even one, which fixes the even rods by the odd ones.
        And the odd rods are odd in number just if the length left is. Notes as `spare` how far
        they would overshoot that length if each were as long as it could be.
        """
        most = 0
        self.spare = 0
        for even_ends in range(self.ends_left + 1):
            more_even = (self.odd_lead - self.ends_left) // 2 + even_ends
            odd = (self.to_beat - 1 - self.rods - more_even) >> 1
            odd -= (odd ^ self.length_left) & 1
            even = odd + more_even
            reach = odd * ((longest - 1) | 1) + even * (longest & ~1)
            if odd >= 0 and even >= 0 and reach >= self.length_left:
                most = max(most, odd + even)
                self.spare = max(self.spare, reach - self.length_left)
        return most

    def _settle(self, point: int, low: int, high: int, bare: int, loose: int) -> None:
        """Tries each choice for a point, which is a set of one."""
        at = self.sieve.first_serving(point, low, high, loose)
        while at < high:
            self._lay(self.sieve.stack[at], low, high, bare, loose)
            at = self.sieve.first_serving(point, at + 1, high, loose)
        if self.ends_left and not point & self.sieve.held[0]:
            self._end_at(self.sieve.count_of(point - 1), low, high, bare, loose)

    def _lay(self, rod: int, low: int, high: int, bare: int, loose: int) -> None:
        tail = self.sieve.tail[rod]
        head = self.sieve.head[rod]
        tips = self.sieve.tips[rod]
        length = self.sieve.length[rod]
        lead = 2 if length % 2 else -2
        held = self.sieve.held[length]
        one = self.other_tip[tail]
        other = self.other_tip[head]
        self.other_tip[one] = other
        self.other_tip[other] = one
        self.sieve.held[length] |= tips
        self.laid[self.rods] = rod
        self.rods += 1
        self.length_left -= length
        self.odd_lead += lead
        bare &= ~(self.sieve.inside[rod] | tips)
        self._enter(low, high, bare, loose ^ tips, self.bit[one] | self.bit[other])
        self.odd_lead -= lead
        self.length_left += length
        self.rods -= 1
        self.sieve.held[length] = held
        self.other_tip[one] = tail
        self.other_tip[other] = head

    def _end_at(self, end: int, low: int, high: int, bare: int, loose: int) -> None:
        """A bare end waits for an odd rod: an even one would have been among its choices."""
        point = self.bit[end]
        lead = -1
        for length in range(2, 64, 2):
            if self.sieve.held[length] & point:
                lead = 1
        self.sieve.held[0] ^= bare & point
        self.ends_left -= 1
        self.odd_lead += lead
        if self.ends_left:
            self.first_end = end
            self._enter(low, high, bare & ~point, loose ^ point, 0)
        elif self.other_tip[end] != self.first_end:
            # Tied end to end, the chain is a loop, and must not close early either.
            one = self.other_tip[end]
            other = self.other_tip[self.first_end]
            self.other_tip[one] = other
            self.other_tip[other] = one
            self._enter(low, high, bare & ~point, loose ^ point, self.bit[one] | self.bit[other])
            self.other_tip[one] = end
            self.other_tip[other] = self.first_end
        self.odd_lead -= lead
        self.ends_left += 1
        self.sieve.held[0] ^= bare & point
