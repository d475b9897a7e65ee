"""Names for the parts of a board. Rows and columns count from 1."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_games.game import Cell
from samegrid_solvers.digits.deduction.finding import line_cells
from samegrid_solvers.english import listed

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def either(digits: Iterable[int]) -> str:
    return listed(sorted(set(digits)), "or")


def clauses(parts: Sequence[str]) -> str:
    return ", and ".join([", ".join(parts[:-1]), parts[-1]]) if len(parts) > 1 else parts[0]


def one(digit: int) -> str:
    return f"an {digit}" if digit == 8 else f"a {digit}"


def number(count: int) -> str:
    return _NUMBERS[count]


@dataclass(frozen=True)
class SignWords:
    larger: str
    smaller: str


@dataclass(frozen=True)
class Scene:
    """A position, as a player sees it."""

    puzzle: DigitPuzzle
    digits: Sequence[int]
    words: SignWords

    @property
    def size(self) -> int:
        return self.puzzle.size

    def at(self, cell: int) -> str:
        return f"row {cell // self.size + 1}, column {cell % self.size + 1}"

    def cells(self, cells: Iterable[int]) -> tuple[Cell, ...]:
        return tuple(map(self.puzzle.cell, sorted(cells)))

    def lines(self, lines: Iterable[int]) -> str:
        """Rows or columns, not both."""
        named = sorted(set(lines))
        kind = "row" if named[0] < self.size else "column"
        return f"{kind}{'s' * (len(named) > 1)} {listed(line % self.size + 1 for line in named)}"

    def lines_of(self, cell: int) -> tuple[int, int]:
        return cell // self.size, self.size + cell % self.size

    def crossing(self, line: int, cells: Iterable[int]) -> str:
        """The lines that cross `line` at these cells."""
        return self.lines(self.lines_of(cell)[line < self.size] for cell in cells)

    def held(self, line: int) -> set[int]:
        return {self.digits[cell] for cell in line_cells(self.size, line)} - {0}

    def shows(self, cell: int) -> set[int]:
        """The digits in its row and its column."""
        return {digit for line in self.lines_of(cell) for digit in self.held(line)}

    def beside(self, cell: int, other: int) -> str:
        """`other`, named from its neighbour `cell`."""
        sides = {-1: "to its left", 1: "to its right", -self.size: "above it"}
        return f"the {self.digits[other] or 'cell'} {sides.get(other - cell, 'below it')}"

    def is_signed(self, cell: int, other: int) -> bool:
        return (cell, other) in self.puzzle.signs or (other, cell) in self.puzzle.signs

    def is_larger(self, cell: int, other: int) -> bool:
        return (other, cell) in self.puzzle.signs

    def compared(self, cell: int, other: int) -> str:
        """What the sign between them says of `cell`."""
        word = self.words.larger if self.is_larger(cell, other) else self.words.smaller
        return f"{word} {self.beside(cell, other)}"

    def why_not(self, cell: int, digits: Iterable[int]) -> str:
        """Why a blank cell can hold none of these."""
        left = set(digits)
        lines = sorted(self.lines_of(cell), key=lambda line: -len(left & self.held(line)))
        parts: list[str] = []
        for line in lines:
            if held := left & self.held(line):
                verb = "has" if parts else "already has"
                what = one(min(held)) if len(held) == 1 else listed(sorted(held))
                parts.append(f"its {'row' if line < self.size else 'column'} {verb} {what}")
                left -= held
        if left:
            parts.append(f"we ruled out {listed(sorted(left))}")
        return clauses(parts)
