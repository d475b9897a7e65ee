"""A search with no start and no direction: rods go down anywhere, and fuse into longer pieces.

A step is one rod placed or struck off, or one end of the chain fixed.
"""

from samegrid_solvers.chain.second.remnant import Remnant
from samegrid_solvers.chain.second.stock import Stock

_MOST_RODS = 2016
"""One for each pair of 64 points."""
_SINGLES = [1 << point for point in range(64)]
_SHORT = 3
_BARE, _HOLDING, _END = range(3)
"""Which of a point's three menus."""


class Piecing:
    """A mask has bit `i` for point `i`. List lengths are those of the C arrays.

    With `long_first`, a rod that is not short is taken or struck off whenever no point is tight.
    """

    def __init__(self, stock: Stock, max_steps: int, *, long_first: bool) -> None:
        self.long_first = long_first
        self.remnant = Remnant(stock)
        self.count = stock.count
        self.longest = stock.longest
        spare = [0] * (_MOST_RODS - len(stock.lengths))
        self.tail = stock.tails + spare
        self.head = stock.heads + spare
        self.length = stock.lengths + spare
        self.inside = stock.insides + spare
        self.is_copy = stock.is_copy + spare
        # At 64 * tip + tip, the rod between them, or -1.
        self.joining = [-1] * 4096
        for rod in range(len(stock.lengths)):
            self.joining[64 * self.tail[rod] + self.head[rod]] = rod
            self.joining[64 * self.head[rod] + self.tail[rod]] = rod
        self.bit = _SINGLES
        # For a loose tip: the length of its rod, and the tip at the far end of its piece.
        self.holds = [0] * 64
        self.mate = list(range(64))
        self.placed = [0] * 64
        self.max_steps = max_steps
        self.steps = 0
        self.stopped = False

    def shortest(self, *, closed: bool) -> list[tuple[int, int]] | None:
        """The fewest rods that cover the board, each as its two tips."""
        self.closed = closed
        self.record = self.count + 1
        self.found: list[tuple[int, int]] | None = None
        # Points that no rod touches; and those together with the loose tips.
        self.bare = sum(_SINGLES[: self.count])
        self.wanting = self.bare
        # With no ring among them, rods of this total length can only be one piece.
        self.gap = self.count if closed else self.count - 1
        self.rods = 0
        self.ends_left = 0 if closed else 2
        # By parity, even then odd: the rods placed, and the ends fixed on such a rod.
        self.tally = [0, 0]
        self.end_tally = [0, 0]
        self.remnant.push_copy()
        self._search()
        self.remnant.pop()
        return self.found

    def _search(self) -> None:
        while self._step():
            pass

    def _step(self) -> bool:
        """True if it has only tried a long rod and struck it off, so that the rest is to come."""
        if self.steps >= self.max_steps:
            self.stopped = True
            return False
        self.steps += 1
        if self.rods + (self.gap + self.longest - 1) // self.longest >= self.record:
            return False
        if not self.gap:
            self.record = self.rods
            self.found = [
                (self.tail[self.placed[at]], self.head[self.placed[at]]) for at in range(self.rods)
            ]
            return False
        rod = self.remnant.first()
        if self.long_first and (rod < 0 or not self._may_beat_record(self.length[rod])):
            return False
        # Growing a piece fails sooner than starting one.
        favoured = self.wanting & ~self.bare if self.long_first else 0
        point = self.remnant.tightest(self.wanting, self.bare, favoured, self.ends_left)
        if point < 0:
            return False
        is_tight = self.remnant.fewest <= (1 if self.ends_left else 2)
        if self.long_first and self.length[rod] > _SHORT and not is_tight:
            self.remnant.remove(rod)
            # As the first rod placed, a copy can do no better than its original did.
            if self.rods or not self.is_copy[rod]:
                self._try_rod(rod, -1)
            return True
        self._try_point(point)
        return False

    def _may_beat_record(self, longest: int) -> bool:
        """Whether some mix of rods, none over `longest`, fills the gap and ends the chain right.

        Odd and even rods alternate, so the odd are one more with two odd ends, and one fewer with
        two even ends.
        """
        longest_odd = longest if longest % 2 else longest - 1
        longest_even = longest - longest % 2
        for odd_ends in range(self.end_tally[1], self.end_tally[1] + self.ends_left + 1):
            surplus = 0 if self.closed else odd_ends - 1
            odd = self.gap % 2
            even = self.tally[1] + odd - surplus - self.tally[0]
            while self.rods + odd + even < self.record:
                if even >= 0 and odd * longest_odd + even * longest_even >= self.gap:
                    return True
                odd += 2
                even += 2
        return False

    def _try_point(self, point: int) -> None:
        self._try_menu(3 * point + (_HOLDING if self.holds[point] else _BARE), -1)
        if self.ends_left:
            parity = self.holds[point] % 2 if self.holds[point] else 1
            self.end_tally[parity] += 1
            self.ends_left -= 1
            if self.holds[point]:
                self.wanting ^= self.bit[point]
                self.remnant.push_copy()
                self.remnant.remove_menu(3 * point + _HOLDING)
                self._search()
                self.remnant.pop()
                self.wanting ^= self.bit[point]
            else:
                self._try_menu(3 * point + _END, point)
            self.ends_left += 1
            self.end_tally[parity] -= 1

    def _try_menu(self, menu: int, end: int) -> None:
        rod = self.remnant.next_on(menu, 0)
        while rod >= 0:
            self._try_rod(rod, end)
            rod = self.remnant.next_on(menu, rod + 1)

    def _try_rod(self, rod: int, end: int) -> None:
        """Searches on with `rod` in place. Its tip `end`, unless -1, takes no second rod."""
        tail = self.tail[rod]
        head = self.head[rod]
        bare = self.bare
        wanting = self.wanting
        tail_held = self.holds[tail]
        head_held = self.holds[head]
        tail_mate = self.mate[tail]
        head_mate = self.mate[head]
        tips = self.bit[tail] | self.bit[head]
        self.bare &= ~(self.inside[rod] | tips)
        self.wanting &= ~(self.inside[rod] | (tips & ~bare))
        self.holds[tail] = self.length[rod]
        self.holds[head] = self.length[rod]
        self.mate[tail_mate] = head_mate
        self.mate[head_mate] = tail_mate
        self.placed[self.rods] = rod
        self.rods += 1
        self.gap -= self.length[rod]
        self.tally[self.length[rod] % 2] += 1
        self.remnant.push_rod(rod)
        if end >= 0:
            self.wanting ^= self.bit[end]
            self.remnant.remove_menu(3 * end + _HOLDING)
        # A piece may be joined to itself only by the last rod of a circuit.
        ring = self.joining[64 * tail_mate + head_mate]
        if ring >= 0 and not (self.closed and self.length[ring] == self.gap):
            self.remnant.remove(ring)
        self._search()
        self.remnant.pop()
        self.tally[self.length[rod] % 2] -= 1
        self.gap += self.length[rod]
        self.rods -= 1
        self.mate[tail_mate] = tail
        self.mate[head_mate] = head
        self.holds[tail] = tail_held
        self.holds[head] = head_held
        self.bare = bare
        self.wanting = wanting
