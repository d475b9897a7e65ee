"""Techniques that use only the rule that a row or a column holds each digit once."""

from samegrid_solvers.digits.deduction.candidates import Candidates, Rung
from samegrid_solvers.digits.deduction.finding import (
    NO_CELL,
    NO_DIGIT,
    Finding,
    Option,
    line_cells,
    members,
)
from samegrid_solvers.grades import Grade

COUNT = [bits.bit_count() for bits in range(512)]


class LastDigit(Rung):
    """A cell with one digit left holds it."""

    def apply(self, board: Candidates) -> int:
        changed = 0
        for cell in range(board.cells):
            options = board.options[cell]
            if COUNT[options] > 1 or options & board.filled[cell]:
                continue
            if board.findings is not None:
                self._report(board, cell, options)
            if not options:
                return -1
            board.write(cell, options)
            changed = 1
        return changed

    def _report(self, board: Candidates, cell: int, bit: int) -> None:
        needs = tuple([(cell, digit) for digit in members(board.every ^ bit, 1)])
        name = self.name if bit else NO_DIGIT
        board.report(Finding(name, cell, bit.bit_length(), bool(bit), needs))


class LastCell(Rung):
    """A digit with one cell left in a line goes there."""

    def apply(self, board: Candidates) -> int:
        changed = 0
        for line in range(2 * board.size):
            first = line * board.size if line < board.size else line - board.size
            stride = 1 if line < board.size else board.size
            once = twice = written = 0
            for place in range(board.size):
                cell = first + place * stride
                twice |= once & board.options[cell]
                once |= board.options[cell]
                written |= board.filled[cell]
            if once != board.every:
                if board.findings is not None:
                    self._report(board, line, -1, board.every ^ once)
                return -1
            lone = once & ~twice & ~written
            for place in range(board.size if lone else 0):
                cell = first + place * stride
                bit = board.options[cell] & lone
                if bit:
                    bit &= -bit
                    if board.findings is not None:
                        self._report(board, line, cell, bit)
                    board.write(cell, bit)
                    changed = 1
        return changed

    def _report(self, board: Candidates, line: int, cell: int, bits: int) -> None:
        digit = bits.bit_length()
        needs = tuple([(other, digit) for other in line_cells(board.size, line) if other != cell])
        name = self.name if cell >= 0 else NO_CELL
        board.report(Finding(name, cell, digit, cell >= 0, needs, lines=(line,)))


class Locked(Rung):
    """If `count` items have just as many places between them, no other item can have those.

    A subclass says what items and places are, in each of 2N views of the board.
    """

    def __init__(self, name: str, grade: Grade, count: int) -> None:
        Rung.__init__(self, name, grade)
        self.count = count

    def apply(self, board: Candidates) -> int:
        changed = 0
        for view in range(2 * board.size):
            self._read(board, view)
            changed |= self._gather(board, view, 0, 0, 0)
        return changed

    def _read(self, board: Candidates, view: int) -> None:
        """Puts each item's places in the board's scratch."""
        raise NotImplementedError

    def _option(self, size: int, view: int, item: int, place: int) -> Option:
        raise NotImplementedError

    def _lines(self, size: int, view: int, items: int) -> tuple[int, ...]:
        return (view,)

    def _gather(self, board: Candidates, view: int, start: int, items: int, places: int) -> int:
        if COUNT[items] == self.count:
            return self._clear(board, view, items, places)
        changed = 0
        for item in range(start, board.size):
            more = places | board.scratch[item]
            if COUNT[board.scratch[item]] > 1 and COUNT[more] <= self.count:
                changed |= self._gather(board, view, item + 1, items | 1 << item, more)
        return changed

    def _clear(self, board: Candidates, view: int, items: int, places: int) -> int:
        changed = 0
        for item in range(board.size):
            lost = 0 if items >> item & 1 else board.scratch[item] & places
            for place in range(board.size if lost else 0):
                if lost >> place & 1:
                    cell, digit = self._option(board.size, view, item, place)
                    board.options[cell] &= ~(1 << (digit - 1))
                    board.scratch[item] ^= 1 << place
                    changed = 1
                    if board.findings is not None:
                        self._report(board, view, items, places, (cell, digit))
        return changed

    def _report(self, board: Candidates, view: int, items: int, places: int, lost: Option) -> None:
        needs, cells, digits = [], set(), set()
        for item in members(items):
            for place in range(board.size):
                cell, digit = self._option(board.size, view, item, place)
                if places >> place & 1:
                    cells.add(cell)
                    digits.add(digit)
                else:
                    needs.append((cell, digit))
        lines = self._lines(board.size, view, items)
        pattern = tuple(sorted(cells)), tuple(sorted(digits)), lines
        board.report(Finding(self.name, *lost, False, tuple(needs), (), *pattern))


class CellSet(Locked):
    """Cells of a line that have only as many digits between them."""

    def _read(self, board: Candidates, view: int) -> None:
        for item in range(board.size):
            board.scratch[item] = board.options[_cell_at(board.size, view, item)]

    def _option(self, size: int, view: int, item: int, place: int) -> Option:
        return _cell_at(size, view, item), place + 1


class DigitSet(Locked):
    """Digits that have only as many cells of a line between them."""

    def _read(self, board: Candidates, view: int) -> None:
        for item in range(board.size):
            board.scratch[item] = 0
        for place in range(board.size):
            cell = _cell_at(board.size, view, place)
            for item in range(0 if board.filled[cell] else board.size):
                board.scratch[item] |= (board.options[cell] >> item & 1) << place

    def _option(self, size: int, view: int, item: int, place: int) -> Option:
        return _cell_at(size, view, place), item + 1


class Fish(Locked):
    """Rows that have one digit in only as many columns, or the other way about."""

    def _read(self, board: Candidates, view: int) -> None:
        shift = view % board.size
        for item in range(board.size):
            places = 0
            for place in range(board.size):
                cell = _cell_at(board.size, view - shift + item, place)
                places |= (board.options[cell] >> shift & 1) << place
            board.scratch[item] = places

    def _option(self, size: int, view: int, item: int, place: int) -> Option:
        return _cell_at(size, view - view % size + item, place), view % size + 1

    def _lines(self, size: int, view: int, items: int) -> tuple[int, ...]:
        return members(items, view - view % size)


def _cell_at(size: int, line: int, place: int) -> int:
    return line * size + place if line < size else place * size + line - size
