"""Techniques that read the signs between cells, or their absence."""

from collections.abc import Callable

from samegrid_solvers.digits.deduction.candidates import Candidates, Rung
from samegrid_solvers.digits.deduction.finding import BLANK, Finding, members
from samegrid_solvers.grades import Grade


class Across(Rung):
    """A cell cannot hold a digit that leaves its neighbour none to go with it.

    `holds` tests two digits across a sign, the smaller side first; or, with `bare`, across an
    unsigned edge. `at_a_glance` takes a blank neighbour to have every digit left.
    """

    def __init__(
        self,
        name: str,
        grade: Grade,
        holds: Callable[[int, int], bool],
        bare: bool = False,
        at_a_glance: bool = False,
    ) -> None:
        Rung.__init__(self, name, grade)
        self.bare = bare
        self.at_a_glance = at_a_glance
        # By a neighbour's options: 512 sets of digits for the low side, then 512 for the high.
        self.partners = [0] * 1024
        for digit in range(1, 10):
            bit = 1 << (digit - 1)
            lows = highs = 0
            for other in range(1, 10):
                lows |= holds(other, digit) << (other - 1)
                highs |= holds(digit, other) << (other - 1)
            for rest in range(bit):
                self.partners[bit | rest] = self.partners[rest] | lows
                self.partners[512 | bit | rest] = self.partners[512 | rest] | highs

    def apply(self, board: Candidates) -> int:
        edges = board.bare if self.bare else board.signs
        changed = 0
        for edge in range(edges.count):
            changed |= self._narrow(board, edges.low[edge], edges.high[edge], 0)
            changed |= self._narrow(board, edges.high[edge], edges.low[edge], 512)
        return changed

    def _narrow(self, board: Candidates, cell: int, other: int, side: int) -> int:
        seen = (board.filled[other] or board.every) if self.at_a_glance else board.options[other]
        lost = board.options[cell] & ~self.partners[side | seen]
        if not lost or not seen:
            return 0
        board.options[cell] ^= lost
        if board.findings is not None:
            self._report(board, cell, other, side, lost)
        return 1

    def _report(self, board: Candidates, cell: int, other: int, side: int, lost: int) -> None:
        for digit in members(lost, 1):
            partners = self.partners[(512 - side) | 1 << (digit - 1)] & board.every
            gone = (BLANK,) if board.filled[other] else members(partners, 1)
            needs = tuple([(other, partner) for partner in gone])
            seen = board.filled[other] or board.every ^ partners
            also = members(board.every & ~self.partners[side | seen], 1)
            board.report(Finding(self.name, cell, digit, False, needs, also, (other,)))


class FollowSign(Rung):
    """Where a sign is a step of one, a digit on one side gives the other."""

    def apply(self, board: Candidates) -> int:
        changed = 0
        for edge in range(board.signs.count):
            low = board.signs.low[edge]
            high = board.signs.high[edge]
            changed |= self._follow(board, high, low, board.filled[low] << 1)
            changed |= self._follow(board, low, high, board.filled[high] >> 1)
        return changed

    def _follow(self, board: Candidates, cell: int, other: int, bit: int) -> int:
        if board.filled[cell] or not board.options[cell] & bit:
            return 0
        board.write(cell, bit)
        if board.findings is not None:
            digit = members(bit, 1)[0]
            board.report(Finding(self.name, cell, digit, True, ((other, BLANK),), (), (other,)))
        return 1


class SignChain(Rung):
    """Each sign of a chain that runs one way takes one more digit from the cell at its end."""

    def apply(self, board: Candidates) -> int:
        return self._bound(board, True) | self._bound(board, False)

    def _bound(self, board: Candidates, rising: bool) -> int:
        self._measure(board, rising)
        changed = 0
        for cell in range(board.cells):
            behind = board.scratch[cell]
            kept = board.every << behind if rising else board.every >> behind
            lost = board.options[cell] & ~kept
            if lost:
                board.options[cell] ^= lost
                changed = 1
                if board.findings is not None:
                    self._report(board, cell, rising, lost, kept)
        return changed

    def _measure(self, board: Candidates, rising: bool) -> None:
        """Puts in the scratch how many digits must lie below each cell's, or else above it."""
        for cell in range(board.cells):
            behind = 0
            bit = board.filled[cell]
            while bit > 1:
                bit >>= 1
                behind += 1
            board.scratch[cell] = board.size - 1 - behind if bit and not rising else behind
        grew = True
        while grew:
            grew = False
            for edge in range(board.signs.count):
                other = board.signs.low[edge] if rising else board.signs.high[edge]
                cell = board.signs.high[edge] if rising else board.signs.low[edge]
                behind = board.scratch[other] + 1
                if not board.filled[cell] and board.scratch[cell] < behind <= board.size:
                    board.scratch[cell] = behind
                    grew = True

    def _report(self, board: Candidates, cell: int, rising: bool, lost: int, kept: int) -> None:
        path: list[int] = []
        other = cell
        while (other := self._before(board, other, rising)) >= 0:
            path.insert(0, other)
        needs = ((path[0], BLANK),) if board.filled[path[0]] else ()
        also = members(board.every & ~kept, 1)
        for digit in members(lost, 1):
            board.report(Finding(self.name, cell, digit, False, needs, also, tuple(path)))

    def _before(self, board: Candidates, cell: int, rising: bool) -> int:
        """The cell that gave this one its bound, or −1."""
        for edge in range(0 if board.filled[cell] else board.signs.count):
            other = board.signs.low[edge] if rising else board.signs.high[edge]
            end = board.signs.high[edge] if rising else board.signs.low[edge]
            if end == cell and board.scratch[other] + 1 == board.scratch[cell]:
                return other
        return -1
