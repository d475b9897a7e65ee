"""Sign In's signs: each is a step of exactly one, and an edge without a sign is no such step."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from samegrid_games.digits.drawing import DigitDrawing, Marks
from samegrid_games.digits.puzzle import (
    SIGN_PLACE,
    DigitPuzzle,
    Sign,
    read_cell,
    read_givens,
    read_size,
    sorted_signs,
    twins,
    unsigned_pairs,
    write_givens,
)
from samegrid_games.digits.rules import DigitGame
from samegrid_games.errors import PuzzleError
from samegrid_games.fields import quote, rows_of
from samegrid_games.game import Json, Violation
from samegrid_games.symmetry import fingerprint_of
from samegrid_games.texts import Text

_MARKS = Marks("+", "-−–—‐")


def _plain(value: object) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def _read_sign(item: Sequence[Any], size: int) -> Sign:
    row, col, way, mark = item
    first = read_cell(row, col, size, SIGN_PLACE)
    if _plain(way) not in ("right", "down"):
        raise PuzzleError(
            Text(
                'the sign at {cell} must go "right" or "down", not {value}',
                cell=str([row, col]),
                value=quote(way),
            )
        )
    if _plain(mark) not in _MARKS:
        raise PuzzleError(
            Text(
                'the sign at {cell} must be "+" or "-", not {value}',
                cell=str([row, col]),
                value=quote(mark),
            )
        )
    along, stride = (col, 1) if _plain(way) == "right" else (row, size)
    if along == size - 1:
        raise PuzzleError(
            Text("the sign at {cell} goes right off the board", cell=str([row, col]))
            if stride == 1
            else Text("the sign at {cell} goes down off the board", cell=str([row, col]))
        )
    return _MARKS.read(_plain(mark), first, first + stride)


class SignIn(DigitGame):
    name = "sign-in"
    said_title = Text("game::Sign In")
    drawing = DigitDrawing(across=_MARKS, down=_MARKS)

    def read_puzzle(self, data: Mapping[str, Any]) -> DigitPuzzle:
        size = read_size(data)
        items = rows_of(data, "signs", ("row", "col", "direction", "sign"))
        signs = sorted_signs((_read_sign(item, size) for item in items), size)
        return DigitPuzzle(size, read_givens(data, size), signs)

    def write_puzzle(self, puzzle: DigitPuzzle) -> Json:
        signs = [
            [
                *puzzle.cell(min(low, high)),
                "right" if abs(high - low) == 1 else "down",
                "+" if low < high else "-",
            ]
            for low, high in sorted(puzzle.signs, key=sorted)
        ]
        return {
            "game": self.name,
            "size": puzzle.size,
            "givens": write_givens(puzzle),
            "signs": signs,
        }

    def fingerprint(self, puzzle: DigitPuzzle) -> str:
        """Givens are left out, as the signs alone nearly always fix the answer."""
        return fingerprint_of(self.name, ((twin.size, twin.signs) for twin in twins(puzzle)))

    def sign_violations(self, puzzle: DigitPuzzle, digits: Sequence[int]) -> Iterator[Violation]:
        for low, high in puzzle.signs:
            if digits[low] and digits[high] and digits[high] != digits[low] + 1:
                yield Violation("broken_sign", (puzzle.cell(low), puzzle.cell(high)))
        for first, second in unsigned_pairs(puzzle.size, puzzle.signs):
            if digits[first] and digits[second] and abs(digits[first] - digits[second]) == 1:
                yield Violation("unsigned_consecutive", (puzzle.cell(first), puzzle.cell(second)))


GAME = SignIn()
