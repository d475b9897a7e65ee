"""Moves, repeats and progress on a Latin square. Each game adds what its signs mean."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from samegrid_games.digits.puzzle import DigitPuzzle, twins
from samegrid_games.errors import IllegalMove, MalformedMove
from samegrid_games.fields import move_number, quote
from samegrid_games.game import Cell, Game, Json, Progress, Solution, Violation

_FILLED = b"0".ljust(256, b"1")
"""Turns digits into a mask, which every move needs, in one step."""


class DigitBoard(NamedTuple):
    digits: tuple[int, ...]
    """In row order, givens included; 0 is blank."""
    notes: tuple[int, ...]
    """For each cell, bit `d` is set while digit `d` is pencilled in."""


class DigitMove(NamedTuple):
    op: str
    row: int
    col: int
    digit: int = 0


def _with(values: tuple[int, ...], index: int, value: int) -> tuple[int, ...]:
    """Unchanged values are shared, since a history keeps every board."""
    return values if values[index] == value else (*values[:index], value, *values[index + 1 :])


class DigitGame(Game[DigitPuzzle, DigitBoard, DigitMove]):
    @abstractmethod
    def sign_violations(self, puzzle: DigitPuzzle, digits: Sequence[int]) -> Iterator[Violation]:
        """Faults between neighbours that both hold a digit."""

    def size(self, puzzle: DigitPuzzle) -> int:
        return puzzle.size

    def clue_sets(self, puzzle: DigitPuzzle) -> list[frozenset[Hashable]]:
        return [
            frozenset(twin.signs)
            | {("given", index, digit) for index, digit in enumerate(twin.givens) if digit}
            for twin in (puzzle, *twins(puzzle))
        ]

    def start(self, puzzle: DigitPuzzle) -> DigitBoard:
        return DigitBoard(puzzle.givens, (0,) * len(puzzle.givens))

    def read_move(self, data: Mapping[str, Any]) -> DigitMove:
        op = data.get("op")
        if op not in ("set", "erase", "note"):
            raise MalformedMove(f"{self.title} has no move {quote(op)}")
        digit = 0 if op == "erase" else move_number(data, "digit")
        return DigitMove(op, move_number(data, "row"), move_number(data, "col"), digit)

    def write_move(self, move: DigitMove) -> Json:
        data: Json = {"op": move.op, "row": move.row, "col": move.col}
        return data if move.op == "erase" else {**data, "digit": move.digit}

    def apply(
        self, puzzle: DigitPuzzle, board: DigitBoard, move: DigitMove
    ) -> tuple[DigitBoard, int]:
        size = puzzle.size
        if not (0 <= move.row < size and 0 <= move.col < size):
            raise IllegalMove("That cell is not on the board.")
        index = move.row * size + move.col
        if puzzle.givens[index]:
            raise IllegalMove("A given digit cannot be changed.")
        if move.op != "erase" and not 1 <= move.digit <= size:
            raise IllegalMove(f"The digits here are 1 to {size}.")
        if move.op == "note":
            if board.digits[index]:
                return board, 0
            toggled = board.notes[index] ^ (1 << move.digit)
            return DigitBoard(board.digits, _with(board.notes, index, toggled)), 0
        is_submission = move.op == "set" and board.digits[index] != move.digit
        after = DigitBoard(_with(board.digits, index, move.digit), _with(board.notes, index, 0))
        return after, int(is_submission)

    def violations(self, puzzle: DigitPuzzle, board: DigitBoard) -> list[Violation]:
        return [*_repeats(puzzle, board.digits), *self.sign_violations(puzzle, board.digits)]

    def is_finished(self, puzzle: DigitPuzzle, board: DigitBoard, goal: str) -> bool:
        return all(board.digits) and not self.violations(puzzle, board)

    def progress(self, puzzle: DigitPuzzle, board: DigitBoard) -> Progress:
        total = puzzle.givens.count(0)
        mask = bytes(board.digits).translate(_FILLED).decode()
        return Progress(total - board.digits.count(0), total, mask)

    def write_board(self, puzzle: DigitPuzzle, board: DigitBoard) -> list[Any]:
        size = puzzle.size
        return [list(board.digits[row * size : (row + 1) * size]) for row in range(size)]

    def moves_to(self, puzzle: DigitPuzzle, solution: Solution, goal: str) -> list[DigitMove]:
        return _corrections(puzzle, puzzle.givens, solution)

    def mistakes(self, puzzle: DigitPuzzle, board: DigitBoard, solution: Solution) -> list[Cell]:
        moves = _corrections(puzzle, board.digits, solution)
        return [(row, col) for _, row, col, _ in moves if board.digits[row * puzzle.size + col]]

    def fill(
        self, puzzle: DigitPuzzle, board: DigitBoard, solution: Solution, selected: Cell | None
    ) -> DigitMove | None:
        moves = _corrections(puzzle, board.digits, solution)
        at_selection = [move for move in moves if (move.row, move.col) == selected]
        return next(iter(at_selection or moves), None)


def _corrections(puzzle: DigitPuzzle, digits: Sequence[int], solution: Solution) -> list[DigitMove]:
    return [
        DigitMove("set", row, col, digit)
        for row, line in enumerate(solution)
        for col, digit in enumerate(line)
        if digits[row * puzzle.size + col] != digit
    ]


def _repeats(puzzle: DigitPuzzle, digits: Sequence[int]) -> Iterator[Violation]:
    size = puzzle.size
    lines = [("repeat_in_row", range(row * size, (row + 1) * size)) for row in range(size)]
    lines += [("repeat_in_column", range(col, size * size, size)) for col in range(size)]
    for rule, line in lines:
        if len(set(digits[line.start : line.stop : line.step])) == size:
            continue
        for digit in range(1, size + 1):
            holders = [index for index in line if digits[index] == digit]
            if len(holders) > 1:
                yield Violation(rule, tuple(map(puzzle.cell, holders)))
