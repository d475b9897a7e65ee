"""Counts the choices of every point at once, with one word for each digit of the counts."""

from collections.abc import Sequence

from samegrid_games.game import Cell
from samegrid_solvers.chain.first.rods import inland_of
from samegrid_solvers.chain.first.sieve import Sieve


class Tally:
    """Reads the top level of a sieve. List lengths are those of the C arrays."""

    def __init__(self, points: Sequence[Cell], sieve: Sieve) -> None:
        self.sieve = sieve
        self.inland = inland_of(points)
        # For the second axis and the third: each byte of a set, in the first axis's numbers.
        self.renumbering = [0] * 4096
        self._tabulate(len(points))

    def _tabulate(self, count: int) -> None:
        for point in range(count):
            for axis in range(1, 3):
                place = self.sieve.lowest(self.sieve.point_bit[3 * point + axis])
                row = 2048 * (axis - 1) + 256 * (place // 8)
                for octet in range(256):
                    if octet >> place % 8 & 1:
                        self.renumbering[row + octet] |= self.sieve.point_bit[3 * point]

    def tightest(self, points: int, longest: int) -> int:
        """The one of these bare and loose points with the fewest choices.

        Notes how many in `choices`, and the points that have none in `unserved`.
        """
        self.choices = 0
        forced = self._forced(points, longest)
        points = forced if forced else self._fewest(points, longest)
        # Among equals, these were found to end a search soonest.
        if points & self.sieve.words[self.sieve.top]:
            points &= self.sieve.words[self.sieve.top]
        if points & self.inland:
            points &= self.inland
        return self.sieve.lowest(points)

    def _forced(self, points: int, longest: int) -> int:
        """Those with no choice, or else those with one. Most positions need no fuller count."""
        at = self.sieve.top
        once = 0
        twice = 0
        for axis in range(3):
            loose = self.sieve.words[at + axis]
            ones = self.sieve.words[at + 3 + axis]
            twos = self.sieve.words[at + 6 + axis]
            threes = self.sieve.words[at + 9 + axis]
            # The short rods with a tail, a head or their middle on each point, counted to two.
            tails = (ones | threes) & loose | twos
            heads = (ones << 1 | threes << 3) & loose | twos << 2
            middles = (twos | threes) << 1 | threes << 2
            one = tails | heads | middles
            two = (ones & threes | ones << 1 & threes << 3) & loose
            two |= (ones | threes) & loose & twos | (ones << 1 | threes << 3) & loose & twos << 2
            two |= (twos & threes) << 1 | (twos | threes) << 1 & threes << 2
            two |= tails & heads | (tails | heads) & middles
            for length in range(4, longest + 1):
                for along in range(length + 1):
                    served = self._served(at + axis, length, along)
                    two |= one & served
                    one |= served
            one = self._renumbered(one, axis)
            twice |= self._renumbered(two, axis) | once & one
            once |= one
        self.unserved = points & ~once
        return self._fewer(points & ~twice, once, 1)

    def _fewest(self, points: int, longest: int) -> int:
        """Those with the fewest choices, counting up to eight."""
        # Each point's count, in binary across these words.
        all_ones = all_twos = all_fours = all_many = 0
        self.choices = 0
        for axis in range(3):
            ones = twos = fours = many = 0
            for length in range(1, longest + 1):
                for along in range(length + 1):
                    carry = self._served(self.sieve.top + axis, length, along)
                    ones ^= carry
                    carry &= ~ones
                    twos ^= carry
                    carry &= ~twos
                    fours ^= carry
                    many |= carry & ~fours
            ones = self._renumbered(ones, axis)
            twos = self._renumbered(twos, axis)
            fours = self._renumbered(fours, axis)
            carry = all_ones & ones
            all_ones ^= ones
            all_twos, carry = all_twos ^ twos ^ carry, all_twos & twos | carry & (all_twos ^ twos)
            all_many |= self._renumbered(many, axis) | all_fours & fours
            all_many |= carry & (all_fours ^ fours)
            all_fours ^= fours ^ carry
        points = self._fewer(points, all_many, 8)
        points = self._fewer(points, all_fours, 4)
        points = self._fewer(points, all_twos, 2)
        return self._fewer(points, all_ones, 1)

    def _served(self, at: int, length: int, along: int) -> int:
        """The points whose choices include a rod of this length that starts so far back."""
        points = self.sieve.words[at + 3 * length] << along
        return points & self.sieve.words[at] if length % 2 and along in (0, length) else points

    def _fewer(self, points: int, digit: int, worth: int) -> int:
        if points & ~digit:
            return points & ~digit
        self.choices += worth
        return points

    def _renumbered(self, points: int, axis: int) -> int:
        """From this axis's numbers to the first's."""
        if not axis:
            return points
        row = 2048 * (axis - 1)
        return (
            self.renumbering[row + (points & 255)]
            | self.renumbering[row + 256 + (points >> 8 & 255)]
            | self.renumbering[row + 512 + (points >> 16 & 255)]
            | self.renumbering[row + 768 + (points >> 24 & 255)]
            | self.renumbering[row + 1024 + (points >> 32 & 255)]
            | self.renumbering[row + 1280 + (points >> 40 & 255)]
            | self.renumbering[row + 1536 + (points >> 48 & 255)]
            | self.renumbering[row + 1792 + (points >> 56)]
        )
