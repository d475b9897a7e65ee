"""Futoshiki on paper: separate boxes, with the signs in the gaps."""

from itertools import product

from samegrid_games.digits.figure import DigitArtist
from samegrid_games.digits.puzzle import DigitPuzzle, Sign
from samegrid_games.figure import THIN, Figure, Line, Polygon, Shape, box
from samegrid_games.game import Solution

_DEPTH = 0.06
_SPREAD = 0.11


class FutoshikiArtist(DigitArtist):
    cell = 0.7
    rules = (
        "Fill the boxes so that each row and each column has every digit from 1 up to the "
        "board's size once. Every sign points at the smaller of its two digits."
    )

    def draw(self, puzzle: DigitPuzzle, solution: Solution | None) -> Figure:
        shapes: list[Shape] = [
            Polygon(box(col, row, self.cell, self.cell), THIN)
            for row, col in product(range(puzzle.size), repeat=2)
        ]
        shapes += (self._chevron(puzzle, sign) for sign in puzzle.signs)
        shapes += self.digits(puzzle, solution, 0.46)
        side = puzzle.size - 1 + self.cell
        return Figure(side, side, shapes)

    def _chevron(self, puzzle: DigitPuzzle, sign: Sign) -> Line:
        x, y = self.between(puzzle, sign)
        (low_row, low_col), (high_row, high_col) = map(puzzle.cell, sign)
        dx, dy = high_col - low_col, high_row - low_row
        corners = ((_DEPTH, -_SPREAD), (-_DEPTH, 0), (_DEPTH, _SPREAD))
        points = [(x + on * dx + off * dy, y + on * dy + off * dx) for on, off in corners]
        return Line(points, 0.04)


ARTIST = FutoshikiArtist()
