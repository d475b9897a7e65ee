"""Futoshiki on paper: each sign is a chevron."""

from collections.abc import Iterator

from samegrid_games.digits.figure import DigitArtist
from samegrid_games.digits.puzzle import DigitPuzzle, Sign
from samegrid_games.figure import Line
from samegrid_games.texts import Text

_DEPTH = 0.06
_SPREAD = 0.11


class FutoshikiArtist(DigitArtist):
    rules = Text(
        "Fill the boxes so that each row and each column has every digit from 1 up to the "
        "board's size once. Every sign points at the smaller of its two digits."
    )

    def strokes(self, puzzle: DigitPuzzle, sign: Sign) -> Iterator[Line]:
        x, y = self.between(puzzle, sign)
        (low_row, low_col), (high_row, high_col) = map(puzzle.cell, sign)
        dx, dy = high_col - low_col, high_row - low_row
        corners = ((_DEPTH, -_SPREAD), (-_DEPTH, 0), (_DEPTH, _SPREAD))
        points = [(x + on * dx + off * dy, y + on * dy + off * dx) for on, off in corners]
        yield Line(points, 0.04)


ARTIST = FutoshikiArtist()
