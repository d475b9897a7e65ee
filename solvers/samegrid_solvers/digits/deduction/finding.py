"""What a technique concludes about one digit in one cell, and what that rests on."""

from typing import NamedTuple, TypeAlias

Option: TypeAlias = tuple[int, int]
"""A cell and a digit that it might hold."""

BLANK = 0
"""As an option's digit: it is ruled out by filling the cell."""

# Findings that are no technique's: a digit on the board, and the two ends of a what-if.
WRITTEN = "written"
SUPPOSED = "supposed"
NO_DIGIT = "no_digit"
NO_CELL = "no_cell"


class Finding(NamedTuple):
    technique: str
    cell: int
    digit: int
    writes: bool = False
    """The cell holds the digit. Otherwise it cannot."""
    needs: tuple[Option, ...] = ()
    """Options that must be ruled out first."""
    also: tuple[int, ...] = ()
    """All the digits that these same needs deny the cell, even those already ruled out."""
    cells: tuple[int, ...] = ()
    """Those of the pattern. Along signs they are in order, and lead to `cell`."""
    digits: tuple[int, ...] = ()
    """Those of the pattern."""
    lines: tuple[int, ...] = ()
    """Those of the pattern: rows count from 0, and columns from the board's size."""
    trial: tuple["Finding", ...] = ()
    """All that followed from supposing the digit, down to the dead end."""


def members(bits: int, first: int = 0) -> tuple[int, ...]:
    """Of a bit set whose lowest bit stands for `first`."""
    return tuple(place + first for place in range(bits.bit_length()) if bits >> place & 1)


def line_cells(size: int, line: int) -> range:
    if line < size:
        return range(line * size, (line + 1) * size)
    return range(line - size, size * size, size)
