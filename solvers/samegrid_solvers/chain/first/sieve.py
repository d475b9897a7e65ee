"""The rods that can still be laid, as a list that shrinks with each rod that is.

A set of points is one word, with bit `i` for point `i`. A point is bare until a rod touches it,
and loose while it is the tip of a rod and waits for the next.
"""

from collections.abc import Sequence

from samegrid_games.game import Cell
from samegrid_solvers.chain.first.rods import BITS, rods_of

_MOST_RODS = 2016
"""One for each pair of 64 points."""
_ROD = 55440
"""The cost of one rod, in parts that most lengths divide."""
_PAIRS = 0x5555555555555555
_NIBBLES = 0x3333333333333333
_OCTETS = 0x0F0F0F0F0F0F0F0F


class Sieve:
    """Each list is a stretch of `stack`, longest rod first. List lengths are those of C arrays."""

    def __init__(self, points: Sequence[Cell]) -> None:
        rods = rods_of(points)
        self.count = len(rods)
        spare = [0] * (_MOST_RODS - len(rods))
        self.length = [rod.length for rod in rods] + spare
        self.tail = [rod.tail for rod in rods] + spare
        self.head = [rod.head for rod in rods] + spare
        self.tail_bit = [BITS[rod.tail] for rod in rods] + spare
        self.tips = [rod.tips for rod in rods] + spare
        self.inside = [rod.inside for rod in rods] + spare
        self.leads = [rod.tips == rod.leader for rod in rods] + spare
        # Odd and even rods take turns. So every point but an end of the chain is owned by just
        # one rod, if an even rod owns all its points and an odd one those inside it.
        self.owns = [rod.inside | (0 if rod.length % 2 else rod.tips) for rod in rods] + spare
        # Its place in `leaving` and `joinable`, seen from its tail. From its head, 3 more.
        self.way = [6 * rod.length + rod.direction for rod in rods] + spare
        self.leaving = [0] * 390
        self.joinable = [0] * 390
        # By length: where a rod was laid from or to; where none may be; what those listed cover.
        self.held = [0] * 65
        self.barred = [0] * 65
        self.covered = [0] * 65
        self.half_cost = [_ROD // (2 * max(length, 1)) for length in range(65)]
        # One list for each rod and each end of a chain, and two to start with.
        self.stack = list(range(_MOST_RODS)) + [0] * (67 * _MOST_RODS)

    def keep_fitting(self, low: int, high: int, bare: int, loose: int, ring: int) -> int:
        """Lists from `high` the rods that fit, bar one with the tips `ring`. Returns the end.

        `held[0]` is the ends of the chain that wait for an odd rod of any length.
        """
        for length in range(1, self.length[self.stack[low]] + 1):
            suited = self.held[length - 1] | self.held[length + 1]
            if length % 2:
                suited |= self.held[0]
            self.barred[length] = ~(bare | (loose & suited))
        end = high
        for at in range(low, high):
            rod = self.stack[at]
            tips = self.tips[rod]
            clash = (self.inside[rod] & ~bare) | (tips & self.barred[self.length[rod]])
            # Without a branch, which the processor could not foresee.
            self.stack[end] = rod
            end += (clash == 0) & (tips != ring)
        return end

    def keep_joinable(self, low: int, high: int, bare: int, loose: int) -> int:
        """Drops the rods that no other could follow at a bare tip. Returns the new end.

        If a point has no choice even so, nothing is kept.
        """
        longest = self.length[self.stack[low]]
        for way in range(6 * longest + 12):
            self.leaving[way] = 0
        served = 0
        for at in range(low, high):
            rod = self.stack[at]
            served |= self.serves(rod, loose)
            self.leaving[self.way[rod]] |= self.tail_bit[rod]
            self.leaving[self.way[rod] + 3] |= self.tips[rod] ^ self.tail_bit[rod]
        if (bare | loose) & ~served:
            return low
        for length in range(1, longest + 1):
            once = 0
            twice = loose
            for way in range(6 * length, 6 * length + 6):
                partners = self.leaving[way - 6] | self.leaving[way + 6]
                twice |= once & partners
                once |= partners
            # A partner that leaves the same way would overlap.
            for way in range(6 * length, 6 * length + 6):
                self.joinable[way] = twice | (
                    once ^ (self.leaving[way - 6] | self.leaving[way + 6])
                )
        end = low
        for at in range(low, high):
            rod = self.stack[at]
            way = self.way[rod]
            tail = self.tail_bit[rod]
            head = self.tips[rod] ^ tail
            self.stack[end] = rod
            end += ((tail & self.joinable[way]) | (head & self.joinable[way + 3])) == (tail | head)
        return end

    def first_serving(self, point: int, low: int, high: int, loose: int) -> int:
        """Where the first choice for a point is listed, or else `high`."""
        while low < high and not self.serves(self.stack[low], loose) & point:
            low += 1
        return low

    def serves(self, rod: int, loose: int) -> int:
        """The points for which this rod is one of the choices."""
        return self.owns[rod] | (self.tips[rod] & loose)

    def fewest_rods(self, low: int, high: int, bare: int, loose: int, ends: int) -> int:
        """A floor on the rods still needed.

        A unit of length costs at least its share of the longest rod that could cover it.
        """
        longest = self.length[self.stack[low]]
        seen = 0
        for at in range(low, high):
            rod = self.stack[at]
            seen |= self.inside[rod] | self.tips[rod]
            self.covered[self.length[rod]] = seen
        cost = -ends * self.half_cost[1]
        seen = 0
        for length in range(longest, 0, -1):
            fresh = self.covered[length] & (bare | loose) & ~seen
            self.covered[length] = 0
            seen |= fresh
            cost += self.half_cost[length] * (self.count_of(fresh) + self.count_of(fresh & bare))
        return (cost + _ROD - 1) // _ROD

    def tightest(self, low: int, high: int, bare: int, loose: int) -> int:
        """A point with the fewest choices, as a set of one. Notes how many in `choices`.

        Also notes the points that have none, in `unserved`.
        """
        # Each point's count, in binary across these words.
        ones = 0
        twos = 0
        fours = 0
        many = 0
        for at in range(low, high):
            carry = self.serves(self.stack[at], loose)
            ones ^= carry
            carry &= ~ones
            twos ^= carry
            carry &= ~twos
            fours ^= carry
            many |= carry & ~fours
        points = bare | loose
        self.unserved = points & ~(ones | twos | fours | many)
        self.choices = 0
        points = self._fewer(points, many, 8)
        points = self._fewer(points, fours, 4)
        points = self._fewer(points, twos, 2)
        points = self._fewer(points, ones, 1)
        if points & loose:
            points &= loose
        return points & ~(points - 1)

    def count_of(self, points: int) -> int:
        points -= (points >> 1) & _PAIRS
        points = (points & _NIBBLES) + ((points >> 2) & _NIBBLES)
        points = (points + (points >> 4)) & _OCTETS
        points += points >> 8
        points += points >> 16
        return (points + (points >> 32)) & 127

    def _fewer(self, points: int, digit: int, worth: int) -> int:
        if points & ~digit:
            return points & ~digit
        self.choices += worth
        return points
