"""A search with no start and no direction: rods go down anywhere, and fuse into longer pieces.

A step is one rod placed or one end of the chain fixed.
"""

from array import array
from itertools import accumulate

from samegrid_solvers.chain.second.stock import Stock

_MOST_RODS = 2016
"""One for each pair of 64 points."""
_SINGLES = [1 << point for point in range(64)]


class Piecing:
    """A mask has bit `i` for point `i`. List lengths are those of the C arrays."""

    def __init__(self, stock: Stock, max_steps: int) -> None:
        self.count = stock.count
        self.longest = stock.longest
        self.kinds = stock.kinds
        spare = [0] * (_MOST_RODS - len(stock.lengths))
        self.tail = stock.tails + spare
        self.head = stock.heads + spare
        self.length = stock.lengths + spare
        self.inside = stock.insides + spare
        self.menu = array("i", [rod for menu in stock.menus for rod in menu])
        self.menu_start = array("i", accumulate(map(len, stock.menus), initial=0))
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
        self._search()
        return self.found

    def _search(self) -> None:
        if self.steps >= self.max_steps:
            self.stopped = True
            return
        self.steps += 1
        if self.rods + (self.gap + self.longest - 1) // self.longest >= self.record:
            return
        if not self.gap:
            self.record = self.rods
            self.found = [
                (self.tail[self.placed[at]], self.head[self.placed[at]]) for at in range(self.rods)
            ]
            return
        point = self._tightest()
        if point < 0:
            return
        self._try_menu(point * self.kinds + self.holds[point], 0)
        if self.ends_left:
            self.ends_left -= 1
            if self.holds[point]:
                self.wanting ^= self.bit[point]
                self._search()
                self.wanting ^= self.bit[point]
            else:
                self._try_menu(point * self.kinds + self.kinds - 1, self.bit[point])
            self.ends_left += 1

    def _tightest(self) -> int:
        """The point with the fewest rods to choose from, or -1 if too many points have none."""
        chosen = -1
        fewest = 9999
        starved = 0
        for point in range(self.count):
            if not self.wanting & self.bit[point]:
                continue
            menu = point * self.kinds + self.holds[point]
            choices = 0
            for at in range(self.menu_start[menu], self.menu_start[menu + 1]):
                if self._fits(self.menu[at]):
                    choices += 1
                    if choices >= fewest:
                        break
            if not choices:
                starved += 1
                if starved > self.ends_left:
                    return -1
            if choices < fewest:
                chosen = point
                fewest = choices
        return chosen

    def _fits(self, rod: int) -> bool:
        if self.inside[rod] & ~self.bare:
            return False
        tail = self.tail[rod]
        head = self.head[rod]
        length = self.length[rod]
        if not (self._takes(tail, length) and self._takes(head, length)):
            return False
        return self.mate[tail] != head or (self.closed and length == self.gap)

    def _takes(self, tip: int, length: int) -> bool:
        if not self.wanting & self.bit[tip]:
            return False
        return not self.holds[tip] or abs(self.holds[tip] - length) == 1

    def _try_menu(self, menu: int, end: int) -> None:
        for at in range(self.menu_start[menu], self.menu_start[menu + 1]):
            if self._fits(self.menu[at]):
                self._try_rod(self.menu[at], end)

    def _try_rod(self, rod: int, end: int) -> None:
        """Searches on with `rod` in place. A tip in the mask `end` takes no second rod."""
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
        self.wanting &= ~(self.inside[rod] | (tips & ~bare) | end)
        self.holds[tail] = self.length[rod]
        self.holds[head] = self.length[rod]
        self.mate[tail_mate] = head_mate
        self.mate[head_mate] = tail_mate
        self.placed[self.rods] = rod
        self.rods += 1
        self.gap -= self.length[rod]
        self._search()
        self.gap += self.length[rod]
        self.rods -= 1
        self.mate[tail_mate] = tail
        self.mate[head_mate] = head
        self.holds[tail] = tail_held
        self.holds[head] = head_held
        self.bare = bare
        self.wanting = wanting
