"""What is left of the stock: the rods that clash with none placed, as a set of several words."""

from array import array
from collections.abc import Iterable

from samegrid_solvers.chain.second.stock import Stock

_TWOS = 0x5555555555555555
_FOURS = 0x3333333333333333
_EIGHTS = 0x0F0F0F0F0F0F0F0F


class Remnant:
    """A stack of sets, whose top one starts at `top`. A menu is numbered as in the stock."""

    def __init__(self, stock: Stock) -> None:
        stocked = len(stock.lengths)
        self.width = stocked // 64 + 1
        self.menus = _in_words(stock.menus, self.width)
        self.clashes = _in_words(stock.clashes, self.width)
        # The whole stock, then room for a set with each rod placed and each end fixed.
        self.sets = _in_words([(1 << stocked) - 1] + [0] * (stock.count + 3), self.width)
        self.top = 0

    def push_rod(self, rod: int) -> None:
        """Goes on without those that clash with this rod."""
        for word in range(self.width):
            left = self.sets[self.top + word] & ~self.clashes[rod * self.width + word]
            self.sets[self.top + self.width + word] = left
        self.top += self.width

    def push_copy(self) -> None:
        for word in range(self.width):
            self.sets[self.top + self.width + word] = self.sets[self.top + word]
        self.top += self.width

    def pop(self) -> None:
        self.top -= self.width

    def remove(self, rod: int) -> None:
        single = 1
        self.sets[self.top + rod // 64] &= ~(single << rod % 64)

    def remove_menu(self, menu: int) -> None:
        for word in range(self.width):
            self.sets[self.top + word] &= ~self.menus[menu * self.width + word]

    def first(self) -> int:
        """The rod with the lowest number, which is a longest one, or -1."""
        for word in range(self.width):
            if self.sets[self.top + word]:
                return 64 * word + _lowest(self.sets[self.top + word])
        return -1

    def next_on(self, menu: int, start: int) -> int:
        """The first rod on the menu whose number is at least `start`, or -1."""
        skipped = start % 64
        for word in range(start // 64, self.width):
            rods = (self.sets[self.top + word] & self.menus[menu * self.width + word]) >> skipped
            if rods:
                return 64 * word + skipped + _lowest(rods)
            skipped = 0
        return -1

    def tightest(self, wanting: int, bare: int, favoured: int, ends: int) -> int:
        """The first point with the fewest rods to choose from, or -1 if over `ends` have none.

        Points in `favoured` come before the others. Notes how many it has in `fewest`.
        """
        low = 0
        while low < self.width and not self.sets[self.top + low]:
            low += 1
        chosen = -1
        self.fewest = 9999
        while wanting:
            pool = wanting & favoured or wanting
            point = _lowest(pool)
            wanting ^= pool & ~(pool - 1)
            choices = self._choices(3 * point + 1 - (bare >> point & 1), low)
            if not choices:
                ends -= 1
                if ends < 0:
                    return -1
            if choices < self.fewest:
                chosen = point
                self.fewest = choices
        return chosen

    def _choices(self, menu: int, low: int) -> int:
        """The rods on a menu, from word `low` on. It may leave out those over `fewest` and 1."""
        at = menu * self.width
        # Laid over each other, the words hold no more bits than they do apart.
        overlaid = 0
        for word in range(low, self.width):
            overlaid |= self.sets[self.top + word] & self.menus[at + word]
        if self.fewest <= 1:
            return 1 if overlaid else 0
        choices = _size(overlaid)
        if choices < self.fewest:
            choices = 0
            for word in range(low, self.width):
                choices += _size(self.sets[self.top + word] & self.menus[at + word])
        return choices


def _in_words(sets: Iterable[int], width: int) -> "array[int]":
    shifts = range(0, 64 * width, 64)
    return array("Q", [rods >> shift & 0xFFFFFFFFFFFFFFFF for rods in sets for shift in shifts])


def _lowest(bits: int) -> int:
    return _size(~bits & (bits - 1))


def _size(bits: int) -> int:
    """How many are set, summed in ever wider fields."""
    bits -= bits >> 1 & _TWOS
    bits = (bits & _FOURS) + (bits >> 2 & _FOURS)
    bits = (bits + (bits >> 4)) & _EIGHTS
    bits += bits >> 32
    bits += bits >> 16
    return (bits + (bits >> 8)) & 255
