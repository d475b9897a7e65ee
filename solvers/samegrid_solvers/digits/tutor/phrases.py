"""Names for the parts of a board, and the sentences that several techniques share."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_games.game import Cell
from samegrid_games.texts import AnyOf, Text
from samegrid_solvers.digits.deduction.finding import line_cells
from samegrid_solvers.places import columns_named, placed, rows_named


def either(digits: Iterable[int]) -> AnyOf:
    return AnyOf(sorted(set(digits)))


def cannot_be(cell: Text, digits: Iterable[int]) -> Text:
    return Text("So {cell} cannot be {digits}.", cell=cell, digits=either(digits))


class SignWords(Protocol):
    """What a game's sign says of a cell."""

    def __call__(self, cell: Text, neighbour: Text, *, is_larger: bool) -> Text: ...


@dataclass(frozen=True)
class Scene:
    """A position, as a player sees it."""

    puzzle: DigitPuzzle
    digits: Sequence[int]
    words: SignWords

    @property
    def size(self) -> int:
        return self.puzzle.size

    def at(self, cell: int) -> Text:
        return placed([self.puzzle.cell(cell)])

    def cells(self, cells: Iterable[int]) -> tuple[Cell, ...]:
        return tuple(map(self.puzzle.cell, sorted(cells)))

    def lines(self, lines: Iterable[int]) -> Text:
        """Rows or columns, not both."""
        ordered = sorted(set(lines))
        named = rows_named if ordered[0] < self.size else columns_named
        return named([line % self.size for line in ordered])

    def lines_of(self, cell: int) -> tuple[int, int]:
        return cell // self.size, self.size + cell % self.size

    def crossing(self, line: int, cells: Iterable[int]) -> Text:
        """The lines that cross `line` at these cells."""
        return self.lines(self.lines_of(cell)[line < self.size] for cell in cells)

    def held(self, line: int) -> set[int]:
        return {self.digits[cell] for cell in line_cells(self.size, line)} - {0}

    def shows(self, cell: int) -> set[int]:
        """The digits in its row and its column."""
        return {digit for line in self.lines_of(cell) for digit in self.held(line)}

    def is_signed(self, cell: int, other: int) -> bool:
        return (cell, other) in self.puzzle.signs or (other, cell) in self.puzzle.signs

    def is_larger(self, cell: int, other: int) -> bool:
        return (other, cell) in self.puzzle.signs

    def edge_says(self, cell: int, other: int, *, is_named: bool = False) -> Text:
        """What the sign between two cells, or the lack of one, says of the first.

        It `is_named` if the sentence before has just named it.
        """
        name, neighbour = (
            Text("this cell") if is_named else self.at(cell),
            self._beside(cell, other),
        )
        if self.is_signed(cell, other):
            return self.words(name, neighbour, is_larger=self.is_larger(cell, other))
        return Text(
            "With no sign between them, {cell} and {neighbour} must be two or more apart.",
            cell=name,
            neighbour=neighbour,
        )

    def why_not(self, cell: int, digits: Iterable[int]) -> Iterator[Text]:
        """Why a blank cell can hold none of these."""
        gone = set(digits)
        row, column = (gone & self.held(line) for line in self.lines_of(cell))
        if row - column and column - row:
            yield Text(
                "Its row already has {digits}, and its column has {others}.",
                digits=sorted(row),
                others=sorted(column - row),
            )
        elif column - row:
            yield Text("Its column already has {digits}.", digits=sorted(column))
        elif row:
            yield Text("Its row already has {digits}.", digits=sorted(row))
        if rest := gone - row - column:
            yield Text("We ruled out {digits}.", digits=sorted(rest))

    def _beside(self, cell: int, other: int) -> Text:
        """`other`, named from its neighbour `cell`."""
        side = (-1, 1, -self.size, self.size).index(other - cell)
        if digit := self.digits[other]:
            return (
                Text("the {digit} to its left", digit=digit),
                Text("the {digit} to its right", digit=digit),
                Text("the {digit} above it", digit=digit),
                Text("the {digit} below it", digit=digit),
            )[side]
        return (
            Text("the cell to its left"),
            Text("the cell to its right"),
            Text("the cell above it"),
            Text("the cell below it"),
        )[side]
