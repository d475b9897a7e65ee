"""Sign In on paper: one grid, with each sign in a disc on its edge."""

from collections.abc import Iterator

from samegrid_games.digits.figure import DigitArtist
from samegrid_games.digits.puzzle import DigitPuzzle, Sign
from samegrid_games.figure import HAIR, Circle, Figure, Line, Shape, grid
from samegrid_games.game import Solution

_ARM = 0.085
_STROKE = 0.036


class SignInArtist(DigitArtist):
    rules = (
        "Each row and each column has every digit from 1 up to the board's size once. Reading "
        "right or down, + is one more and – is one less. Neighbours with no sign between them "
        "never differ by one."
    )

    def draw(self, puzzle: DigitPuzzle, solution: Solution | None) -> Figure:
        shapes = list(grid(puzzle.size, puzzle.size, 1.5 * HAIR))
        for sign in puzzle.signs:
            shapes += self._disc(puzzle, sign)
        shapes += self.digits(puzzle, solution, 0.52)
        return Figure(puzzle.size, puzzle.size, shapes)

    def _disc(self, puzzle: DigitPuzzle, sign: Sign) -> Iterator[Shape]:
        x, y = self.between(puzzle, sign)
        yield Circle((x, y), 0.16, 1.5 * HAIR, "white")
        yield Line([(x - _ARM, y), (x + _ARM, y)], _STROKE)
        if sign[0] < sign[1]:
            yield Line([(x, y - _ARM), (x, y + _ARM)], _STROKE)


ARTIST = SignInArtist()
