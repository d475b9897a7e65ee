"""Sets of cells as the bits of an integer, and the walks through them.

Every row is followed by a bit that is never set, so that a shift cannot wrap round to the next.
"""

from collections.abc import Iterable

from samegrid_games.game import Cell

NORTH, EAST, SOUTH, WEST = range(4)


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
        self._pieces: dict[int, list[int]] = {}
        self._shores: dict[int, list[list[int]]] = {}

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
        stride = self.stride
        return (cells << 1 | cells >> 1 | cells << stride | cells >> stride) & self.whole & ~cells

    def joined(self, cells: int, room: int) -> int:
        """`cells`, and those of `room` that have a path to them."""
        stride = self.stride
        while True:
            grown = cells | (cells << 1 | cells >> 1 | cells << stride | cells >> stride) & room
            if grown == cells:
                return cells
            cells = grown

    def pieces(self, cells: int) -> list[int]:
        if (found := self._pieces.get(cells)) is None:
            found = self._pieces[cells] = []
            while cells:
                found.append(self.joined(cells & -cells, cells))
                cells ^= found[-1]
        return found

    def afforded(self, cells: int, room: int, tolls: int, most: int) -> list[int]:
        """As `joined`, by paths that enter no cell of `tolls`, at most one, and so on to `most`."""
        free = room & ~tolls
        reached = [self.joined(cells, free)]
        for _ in range(most):
            cells = reached[-1]
            reached.append(self.joined(cells | self.beside(cells) & room, free))
        return reached

    def narrows(self, room: int) -> int:
        """The cells whose neighbours do not join round their corners. No other can split `room`."""
        north, east, south, west = room << self.stride, room >> 1, room >> self.stride, room << 1
        # Going clockwise, a run of neighbours ends at each of these.
        one = north & ~(east & north >> 1)
        two = east & ~(south & south >> 1)
        three = south & ~(west & south << 1)
        four = west & ~(north & north << 1)
        return room & (one & two | three & four | (one | two) & (three | four))

    def shores(self, room: int) -> list[list[int]]:
        """The cells passed on a walk round the outside of `room`, and round each hole in it."""
        if room not in self._shores:
            self._shores[room] = self._walk_shores(room)
        return self._shores[room]

    def _walk_shores(self, room: int) -> list[list[int]]:
        stride = self.stride
        # For each heading, the cells from which a step stays in the room.
        ways = [room & near for near in (room << stride, room >> 1, room >> stride, room << 1)]
        # Every shore has an eastward step that is not along the foot of a full 2×2 block.
        starts = ways[EAST] & ~(ways[EAST] << stride)
        shores = []
        while starts:
            cell = first = starts & -starts
            heading = EAST
            shore: list[int] = []
            while not shore or cell != first or heading != EAST:
                shore.append(cell)
                if heading == EAST:
                    starts &= ~cell
                shift = 1 if heading % 2 else stride
                cell = cell << shift if heading in (EAST, SOUTH) else cell >> shift
                heading = (heading - 1) % 4
                while not ways[heading] & cell:
                    heading = (heading + 1) % 4
            shores.append(shore)
        return shores
