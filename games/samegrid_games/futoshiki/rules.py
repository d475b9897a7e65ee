"""Futoshiki's signs: each says only which of two neighbours is smaller."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from samegrid_games.digits.drawing import DigitDrawing, Marks
from samegrid_games.digits.puzzle import (
    SIGN_PLACE,
    DigitPuzzle,
    read_cell,
    read_givens,
    read_size,
    sorted_signs,
    twins,
    write_givens,
)
from samegrid_games.digits.rules import DigitGame
from samegrid_games.errors import PuzzleError
from samegrid_games.fields import rows_of
from samegrid_games.futoshiki.tatham import TathamId
from samegrid_games.futoshiki.tatham_save import TathamSave
from samegrid_games.game import Json, Violation
from samegrid_games.symmetry import fingerprint_of
from samegrid_games.texts import Text


class Futoshiki(DigitGame):
    name = "futoshiki"
    said_title = Text("game::Futoshiki")
    drawing = DigitDrawing(across=Marks("<‹", ">›"), down=Marks("^∧˄Λ", "vV∨˅"))
    line_formats = (TathamId(),)
    file_formats = (TathamSave(),)

    def read_puzzle(self, data: Mapping[str, Any]) -> DigitPuzzle:
        size = read_size(data)
        signs = []
        for r1, c1, r2, c2 in rows_of(data, "less", ("r1", "c1", "r2", "c2")):
            signs.append((read_cell(r1, c1, size, SIGN_PLACE), read_cell(r2, c2, size, SIGN_PLACE)))
            if abs(r1 - r2) + abs(c1 - c2) != 1:
                raise PuzzleError(
                    Text("the sign {sign} is not between neighbours", sign=str([r1, c1, r2, c2]))
                )
        return DigitPuzzle(size, read_givens(data, size), sorted_signs(signs, size))

    def write_puzzle(self, puzzle: DigitPuzzle) -> Json:
        return {
            "game": self.name,
            "size": puzzle.size,
            "givens": write_givens(puzzle),
            "less": [[*puzzle.cell(low), *puzzle.cell(high)] for low, high in puzzle.signs],
        }

    def fingerprint(self, puzzle: DigitPuzzle) -> str:
        return fingerprint_of(self.name, ((twin.givens, twin.signs) for twin in twins(puzzle)))

    def sign_violations(self, puzzle: DigitPuzzle, digits: Sequence[int]) -> Iterator[Violation]:
        for low, high in puzzle.signs:
            if digits[low] >= digits[high] > 0:
                yield Violation("broken_sign", (puzzle.cell(low), puzzle.cell(high)))


GAME = Futoshiki()
