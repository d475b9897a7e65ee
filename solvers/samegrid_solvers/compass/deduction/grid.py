"""Sets of cells as the bits of an integer, and the walks through them.

Every row is followed by a bit that is never set, so that a shift cannot wrap round to the next.

Each walk is compiled twice: for Python's integers, and for the machine word that holds any board
up to 7×7. Passing it the variables called `small` chooses the second.
"""

from collections.abc import Iterable
from typing import TypeAlias

from samegrid_games.game import Cell

NORTH, EAST, SOUTH, WEST = range(4)

Shore: TypeAlias = tuple[int, list[int]]
"""The cells passed: as a set, and in order."""


def singles(cells: int) -> list[int]:
    """Each of the cells alone, in row order."""
    found = []
    while cells:
        found.append(cells & -cells)
        cells &= cells - 1
    return found


class Grid:
    def __init__(self, rows: int, cols: int) -> None:
        self.stride = cols + 1
        self._first_column = self.bits((row, 0) for row in range(rows))
        self.whole = self._first_column * ((1 << cols) - 1)
        self._fits_a_word = rows * self.stride <= 64
        self._pieces: dict[int, list[int]] = {}
        self._shores: dict[int, list[Shore]] = {}

    def bits(self, cells: Iterable[Cell]) -> int:
        return sum(1 << row * self.stride + col for row, col in cells)

    def listed(self, cells: int) -> tuple[Cell, ...]:
        return tuple(divmod(cell.bit_length() - 1, self.stride) for cell in singles(cells))

    def beyond(self, cell: Cell, direction: int, gap: int = 0) -> int:
        """The cells more than `gap` rows or columns from `cell` in a direction."""
        row, col = cell
        if direction == NORTH:
            return self._rows(row - gap)
        if direction == WEST:
            return self._columns(col - gap)
        near = self._rows(row + gap + 1) if direction == SOUTH else self._columns(col + gap + 1)
        return self.whole ^ near

    def _rows(self, count: int) -> int:
        return self.whole & (1 << max(count, 0) * self.stride) - 1

    def _columns(self, count: int) -> int:
        return self._first_column * ((1 << min(max(count, 0), self.stride - 1)) - 1)

    def beside(self, cells: int) -> int:
        if self._fits_a_word:
            small = cells
            return _around(small, self.stride) & ~small & self.whole
        return _around(cells, self.stride) & ~cells & self.whole

    def joined(self, cells: int, room: int) -> int:
        """`cells`, and those of `room` that have a path to them."""
        if self._fits_a_word:
            small, small_room = cells, room
            return _flooded(small, small_room, self.stride)
        return _flooded(cells, room, self.stride)

    def pieces(self, cells: int) -> list[int]:
        found = self._pieces.get(cells)
        if found is None:
            found = self._pieces[cells] = []
            while cells:
                piece = self.joined(cells & -cells, cells)
                found.append(piece)
                cells ^= piece
        return found

    def afforded(self, cells: int, room: int, tolls: int, most: int) -> list[int]:
        """As `joined`, by paths that enter no cell of `tolls`, at most one, and so on to `most`."""
        if self._fits_a_word:
            small, small_room, small_tolls = cells, room, tolls
            return _afforded(small, small_room, small_tolls, most, self.stride)
        return _afforded(cells, room, tolls, most, self.stride)

    def narrows(self, room: int) -> int:
        """The cells whose neighbours do not join round their corners. No other can split `room`."""
        if self._fits_a_word:
            small = room
            return _narrows(small, self.stride)
        return _narrows(room, self.stride)

    def shores(self, room: int) -> list[Shore]:
        """The walk round the outside of `room`, and that round each hole in it."""
        found = self._shores.get(room)
        if found is None:
            if self._fits_a_word:
                small = room
                found = _shores(small, self.stride)
            else:
                found = _shores(room, self.stride)
            self._shores[room] = found
        return found


def _around(cells: int, stride: int) -> int:
    return cells << 1 | cells >> 1 | cells << stride | cells >> stride


def _moved(cells: int, heading: int, stride: int) -> int:
    shift = 1 if heading & 1 else stride
    return cells << shift if heading in (EAST, SOUTH) else cells >> shift


def _flooded(cells: int, room: int, stride: int) -> int:
    while True:
        grown = cells | _around(cells, stride) & room
        if grown == cells:
            return cells
        cells = grown


def _afforded(cells: int, room: int, tolls: int, most: int, stride: int) -> list[int]:
    free = room & ~tolls
    reached = []
    for _ in range(most + 1):
        cells = _flooded(cells, free, stride)
        reached.append(cells)
        cells |= _around(cells, stride) & room
    return reached


def _narrows(room: int, stride: int) -> int:
    north, east, south, west = room << stride, room >> 1, room >> stride, room << 1
    # Going clockwise, a run of neighbours ends at each of these.
    one = north & ~(east & north >> 1)
    two = east & ~(south & south >> 1)
    three = south & ~(west & south << 1)
    four = west & ~(north & north << 1)
    return room & (one & two | three & four | (one | two) & (three | four))


def _shores(room: int, stride: int) -> list[Shore]:
    # Every shore has an eastward step that is not along the foot of a full 2×2 block.
    starts = room & room >> 1
    starts &= ~(starts << stride)
    shores = []
    while starts:
        cell = first = passed = starts & ~(starts - 1)
        heading = EAST
        shore: list[int] = []
        while not shore or cell != first or heading != EAST:
            shore.append(cell)
            passed |= cell
            if heading == EAST:
                starts &= ~cell
            cell = _moved(cell, heading, stride)
            heading = (heading + 3) & 3
            while not _moved(cell, heading, stride) & room:
                heading = (heading + 1) & 3
        shores.append((passed, shore))
    return shores
