"""The rods that can still be laid, with one word for all those of a length and an axis.

Each axis numbers the points in its own way, line by line, so that a shift by one bit is a move
along it. A rod is the bit of its tail. Sets of points that come in or go out use the first axis's
numbers. A point is bare until a rod touches it, and loose while it is the tip of a rod and waits
for the next.

Odd and even rods take turns. So every point but an end of the chain is owned by just one rod, if
an even rod owns all its points and an odd one those inside it. A bare point's choices are the rods
that would own it, and a loose point's are those with a tip there.
"""

from collections.abc import Sequence

from samegrid_games.game import Cell
from samegrid_solvers.chain.first.rods import BITS, places_of, rods_of

_MOST_RODS = 2016
"""One for each pair of 64 points."""
_WORDS = 192
"""In a level. Word `3 * length + axis` has rods, and word `axis` the loose points."""
_SHORT = 3
"""Words up to this length are kept even when empty, so that they can be read without a test."""
_PLACES = [next((at for at in range(64) if BITS[at] % 67 == rest), 0) for rest in range(67)]
"""Each of a word's bits leaves a different remainder by 67."""


class Sieve:
    """A stack of positions: the empty board, then a level for each rod and each end of a chain.

    The points must be sorted. List lengths are those of the C arrays.
    """

    def __init__(self, points: Sequence[Cell]) -> None:
        rods = rods_of(points)
        bits = [[BITS[place] for place in places] for places in places_of(points)]
        spare = [0] * (_MOST_RODS - len(rods))
        self.count = len(rods)
        self.length = [rod.length for rod in rods] + spare
        self.tail = [rod.tail for rod in rods] + spare
        self.head = [rod.head for rod in rods] + spare
        self.word = [3 * rod.length + rod.axis for rod in rods] + spare
        self.rod_bit = [bits[rod.axis][rod.tail] for rod in rods] + spare
        # These three are at 3 * number + axis, as that axis numbers the points.
        self.tips = [to[rod.tail] | to[rod.head] for rod in rods for to in bits] + 3 * spare
        insides = [sum([to[point] for point in rod.inside]) for rod in rods for to in bits]
        self.inside = insides + 3 * spare
        singles = [to[point] for point in range(len(points)) for to in bits]
        self.point_bit = singles + [0] * (192 - len(singles))
        self.places = _PLACES
        # Rods by 64 * tip + tip, or -1; and by 64 * word + place.
        self.between = [-1] * 4096
        self.rod_at = [0] * 12288
        for number in range(self.count):
            self._index(number)
        self.words = [0] * 12864
        self.longest = [0] * 67
        # The choices of the points being settled, one list after another.
        self.menu = [0] * 135072
        self.listed = 0

    def _index(self, rod: int) -> None:
        self.between[64 * self.tail[rod] + self.head[rod]] = rod
        self.between[64 * self.head[rod] + self.tail[rod]] = rod
        self.rod_at[64 * self.word[rod] + self.lowest(self.rod_bit[rod])] = rod

    def lowest(self, bits: int) -> int:
        """The place of the lowest bit."""
        return self.places[(bits & ~(bits - 1)) % 67]

    def fill(self) -> None:
        """Starts from the empty board, where every rod fits."""
        self.level = 0
        # Where the words of that level start.
        self.top = 0
        for rod in range(self.count):
            self.words[self.word[rod]] |= self.rod_bit[rod]
            self.longest[0] = max(self.longest[0], self.length[rod])

    def lay(self, rod: int) -> None:
        """Adds a level with the rods that fit beside this one.

        No length is one off both of two rods that meet, so a joint needs no test of its own.
        """
        at = self._add_level()
        laid = self.length[rod]
        longest = max(self.longest[self.level], _SHORT)
        for axis in range(3):
            inside = self.inside[3 * rod + axis]
            covered = inside | self.tips[3 * rod + axis]
            self.words[at + axis] = self.words[at + axis - _WORDS] ^ covered ^ inside
            crossing = 0
            for length in range(1, longest + 1):
                barred = inside if (length == laid - 1) | (length == laid + 1) else covered
                word = at + 3 * length + axis
                self.words[word] = self.words[word - _WORDS] & ~(
                    crossing | barred | barred >> length
                )
                crossing |= covered >> length

    def end_at(self, point: int) -> None:
        """Adds a level where a loose point takes no other rod, or a bare one only an odd tip."""
        at = self._add_level()
        longest = max(self.longest[self.level], _SHORT)
        for axis in range(3):
            end = self.point_bit[3 * point + axis]
            loose = self.words[at + axis - _WORDS]
            self.words[at + axis] = loose ^ end
            crossing = 0
            for length in range(1, longest + 1):
                barred = end & loose if length % 2 else end
                word = at + 3 * length + axis
                self.words[word] = self.words[word - _WORDS] & ~(
                    crossing | barred | barred >> length
                )
                crossing |= end >> length

    def _add_level(self) -> int:
        self.level += 1
        self.longest[self.level] = self.longest[self.level - 1]
        self.top += _WORDS
        return self.top

    def drop_level(self) -> None:
        self.level -= 1
        self.top -= _WORDS

    def strike(self, rod: int) -> None:
        self.words[self.top + self.word[rod]] &= ~self.rod_bit[rod]

    def strike_shorter(self, length: int) -> None:
        for word in range(3, 3 * length):
            self.words[self.top + word] = 0

    def longest_left(self) -> int:
        """The length of the longest rod that fits, or 0."""
        length = self.longest[self.level]
        at = self.top + 3 * length
        while length and not self.words[at] | self.words[at + 1] | self.words[at + 2]:
            length -= 1
            at -= 3
        self.longest[self.level] = length
        return length

    def first_of(self, length: int) -> int:
        """One of the rods of this length that fit. There must be one."""
        word = 3 * length
        while not self.words[self.top + word]:
            word += 1
        return self.rod_at[64 * word + self.lowest(self.words[self.top + word])]

    def list_choices(self, point: int) -> int:
        """Adds a point's choices to `menu`, the longest first. Returns its new end."""
        at = self.top
        is_loose = (self.words[at] & self.point_bit[3 * point]) != 0
        for length in range(self.longest[self.level], 0, -1):
            for axis in range(3):
                bit = self.point_bit[3 * point + axis]
                touching = bit | bit >> length
                crossing = (bit - 1) ^ (bit - 1) >> (length - 1)
                word = 3 * length + axis
                rods = self.words[at + word] & (
                    touching if is_loose else crossing if length % 2 else crossing | touching
                )
                while rods:
                    self.menu[self.listed] = self.rod_at[64 * word + self.lowest(rods)]
                    self.listed += 1
                    rods &= rods - 1
        return self.listed
