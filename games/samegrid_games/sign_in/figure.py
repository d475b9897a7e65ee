"""Sign In on paper: each sign is a plus or a minus."""

from collections.abc import Iterator

from samegrid_games.digits.figure import DigitArtist
from samegrid_games.digits.puzzle import DigitPuzzle, Sign
from samegrid_games.figure import Line
from samegrid_games.texts import Text

_ARM = 0.08
_STROKE = 0.036


class SignInArtist(DigitArtist):
    rules = Text(
        "Each row and each column has every digit from 1 up to the board's size once. Reading "
        "right or down, + is one more and – is one less. Neighbours with no sign between them "
        "never differ by one."
    )

    def strokes(self, puzzle: DigitPuzzle, sign: Sign) -> Iterator[Line]:
        x, y = self.between(puzzle, sign)
        yield Line([(x - _ARM, y), (x + _ARM, y)], _STROKE)
        if sign[0] < sign[1]:
            yield Line([(x, y - _ARM), (x, y + _ARM)], _STROKE)


ARTIST = SignInArtist()
