"""What the digit games share on paper: their digits, and where a sign stands."""

from collections.abc import Iterator, Mapping
from typing import Any

from samegrid_games.digits.puzzle import DigitPuzzle, Sign
from samegrid_games.figure import Artist, Point, Text
from samegrid_games.game import Solution


class DigitArtist(Artist[DigitPuzzle]):
    def caption(self, puzzle: DigitPuzzle, facts: Mapping[str, Any]) -> str:
        return f"{puzzle.size}×{puzzle.size}"

    def centre(self, puzzle: DigitPuzzle, index: int) -> Point:
        row, col = puzzle.cell(index)
        return col + self.cell / 2, row + self.cell / 2

    def between(self, puzzle: DigitPuzzle, sign: Sign) -> Point:
        (x1, y1), (x2, y2) = (self.centre(puzzle, index) for index in sign)
        return (x1 + x2) / 2, (y1 + y2) / 2

    def digits(self, puzzle: DigitPuzzle, solution: Solution | None, size: float) -> Iterator[Text]:
        """Givens are bold."""
        shown = [digit for row in solution for digit in row] if solution else puzzle.givens
        for index, digit in enumerate(shown):
            if digit:
                is_given = bool(puzzle.givens[index])
                yield Text(self.centre(puzzle, index), str(digit), size, bold=is_given)
