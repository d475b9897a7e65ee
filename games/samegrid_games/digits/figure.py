"""What the digit games share on paper: separate boxes, with the signs in the gaps."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from samegrid_games.digits.puzzle import DigitPuzzle, Sign
from samegrid_games.figure import THIN, Artist, Figure, Line, Point, Polygon, Shape, Text, box
from samegrid_games.game import Solution


class DigitArtist(Artist[DigitPuzzle]):
    cell = 0.7

    @abstractmethod
    def strokes(self, puzzle: DigitPuzzle, sign: Sign) -> Iterator[Line]: ...

    def draw(self, puzzle: DigitPuzzle, solution: Solution | None) -> Figure:
        shapes: list[Shape] = [
            Polygon(box(col, row, self.cell, self.cell), THIN)
            for row, col in product(range(puzzle.size), repeat=2)
        ]
        for sign in puzzle.signs:
            shapes += self.strokes(puzzle, sign)
        shapes += self.digits(puzzle, solution)
        side = puzzle.size - 1 + self.cell
        return Figure(side, side, shapes)

    def caption(self, puzzle: DigitPuzzle, facts: Mapping[str, Any]) -> str:
        return f"{puzzle.size}×{puzzle.size}"

    def centre(self, puzzle: DigitPuzzle, index: int) -> Point:
        row, col = puzzle.cell(index)
        return col + self.cell / 2, row + self.cell / 2

    def between(self, puzzle: DigitPuzzle, sign: Sign) -> Point:
        (x1, y1), (x2, y2) = (self.centre(puzzle, index) for index in sign)
        return (x1 + x2) / 2, (y1 + y2) / 2

    def digits(self, puzzle: DigitPuzzle, solution: Solution | None) -> Iterator[Text]:
        """Givens are bold."""
        shown = [digit for row in solution for digit in row] if solution else puzzle.givens
        for index, digit in enumerate(shown):
            if digit:
                is_given = bool(puzzle.givens[index])
                yield Text(self.centre(puzzle, index), str(digit), 0.46, bold=is_given)
