"""Moves, repeats and progress on a Latin square. Each game adds what its signs mean."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from samegrid_games.digits.puzzle import DigitPuzzle, twins
from samegrid_games.errors import IllegalMove, MalformedMove
from samegrid_games.fields import move_cells, move_flag, move_number, quote
from samegrid_games.game import Cell, Game, Json, Progress, Solution, Violation
from samegrid_games.texts import Text

_MOST_CELLS = 81
_FILLED = b"0".ljust(256, b"1")
"""Turns digits into a mask, which every move needs, in one step."""


class DigitBoard(NamedTuple):
    digits: tuple[int, ...]
    """In row order, givens included; 0 is blank."""
    notes: tuple[int, ...]
    """For each cell, bit `d` is set while digit `d` is pencilled in."""


class DigitMove(NamedTuple):
    """`set`, `erase` or `note`, in one cell."""

    op: str
    row: int
    col: int
    digit: int = 0
    tidy: bool = False
    """A `set` also takes its digit out of the notes of its row and column."""


class NoteCells(NamedTuple):
    cells: tuple[Cell, ...]
    digit: int
    on: bool


class EraseCells(NamedTuple):
    cells: tuple[Cell, ...]


class FillNotes(NamedTuple):
    """Every blank cell's notes become the digits that its row and column lack.

    It reads no sign and no solution, so it does none of the reasoning that fair play looks for.
    """


AnyDigitMove: TypeAlias = DigitMove | NoteCells | EraseCells | FillNotes


def _with(values: tuple[int, ...], index: int, value: int) -> tuple[int, ...]:
    """Unchanged values are shared, since a history keeps every board."""
    return values if values[index] == value else (*values[:index], value, *values[index + 1 :])


class DigitGame(Game[DigitPuzzle, DigitBoard, AnyDigitMove]):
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

    def read_move(self, data: Mapping[str, Any]) -> AnyDigitMove:
        match op := data.get("op"):
            case "set" | "erase" | "note":
                digit = 0 if op == "erase" else move_number(data, "digit")
                tidy = op == "set" and move_flag(data, "tidy", default=False)
                return DigitMove(
                    op, move_number(data, "row"), move_number(data, "col"), digit, tidy
                )
            case "note_cells":
                cells = move_cells(data, _MOST_CELLS)
                return NoteCells(cells, move_number(data, "digit"), move_flag(data, "on"))
            case "erase_cells":
                return EraseCells(move_cells(data, _MOST_CELLS))
            case "fill_notes":
                return FillNotes()
        raise MalformedMove(f"{self.title} has no move {quote(op)}")

    def write_move(self, move: AnyDigitMove) -> Json:
        if isinstance(move, DigitMove):
            data: Json = {"op": move.op, "row": move.row, "col": move.col}
            if move.op != "erase":
                data["digit"] = move.digit
            return {**data, "tidy": True} if move.tidy else data
        if isinstance(move, FillNotes):
            return {"op": "fill_notes"}
        cells = [list(cell) for cell in move.cells]
        if isinstance(move, EraseCells):
            return {"op": "erase_cells", "cells": cells}
        return {"op": "note_cells", "cells": cells, "digit": move.digit, "on": move.on}

    def apply(
        self, puzzle: DigitPuzzle, board: DigitBoard, move: AnyDigitMove
    ) -> tuple[DigitBoard, int]:
        if isinstance(move, DigitMove):
            return _play_in_cell(puzzle, board, move)
        if isinstance(move, NoteCells):
            return _note_cells(puzzle.size, board, move), 0
        if isinstance(move, EraseCells):
            return _erase_cells(puzzle, board, move), 0
        return _fill_notes(puzzle.size, board.digits), 0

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

    def moves_to(self, puzzle: DigitPuzzle, solution: Solution, goal: str) -> list[AnyDigitMove]:
        return [*_corrections(puzzle, puzzle.givens, solution)]

    def mistakes(self, puzzle: DigitPuzzle, board: DigitBoard, solution: Solution) -> list[Cell]:
        moves = _corrections(puzzle, board.digits, solution)
        return [(row, col) for _, row, col, *_ in moves if board.digits[row * puzzle.size + col]]

    def fill(
        self, puzzle: DigitPuzzle, board: DigitBoard, solution: Solution, selected: Cell | None
    ) -> DigitMove | None:
        moves = _corrections(puzzle, board.digits, solution)
        at_selection = [move for move in moves if (move.row, move.col) == selected]
        return next(iter(at_selection or moves), None)


def _index(size: int, row: int, col: int) -> int:
    if not (0 <= row < size and 0 <= col < size):
        raise IllegalMove(Text("That cell is not on the board."))
    return row * size + col


def _bit(size: int, digit: int) -> int:
    if not 1 <= digit <= size:
        raise IllegalMove(Text("The digits here are 1 to {size}.", size=size))
    return 1 << digit


def _in_line(size: int, index: int) -> set[int]:
    """The cells of its row and its column."""
    row, col = divmod(index, size)
    return {*range(row * size, (row + 1) * size), *range(col, size * size, size)}


def _play_in_cell(
    puzzle: DigitPuzzle, board: DigitBoard, move: DigitMove
) -> tuple[DigitBoard, int]:
    size = puzzle.size
    index = _index(size, move.row, move.col)
    if puzzle.givens[index]:
        raise IllegalMove(Text("A given digit cannot be changed."))
    bit = 0 if move.op == "erase" else _bit(size, move.digit)
    if move.op == "note":
        if board.digits[index]:
            return board, 0
        return DigitBoard(board.digits, _with(board.notes, index, board.notes[index] ^ bit)), 0
    notes = _with(board.notes, index, 0)
    if move.tidy:
        line = _in_line(size, index)
        notes = tuple(bits & ~bit if at in line else bits for at, bits in enumerate(notes))
    is_submission = move.op == "set" and board.digits[index] != move.digit
    return DigitBoard(_with(board.digits, index, move.digit), notes), int(is_submission)


def _note_cells(size: int, board: DigitBoard, move: NoteCells) -> DigitBoard:
    """Cells that hold a digit are skipped."""
    indexes = [_index(size, *cell) for cell in move.cells]
    bit, notes = _bit(size, move.digit), list(board.notes)
    for index in indexes:
        if not board.digits[index]:
            notes[index] = notes[index] | bit if move.on else notes[index] & ~bit
    return DigitBoard(board.digits, tuple(notes))


def _erase_cells(puzzle: DigitPuzzle, board: DigitBoard, move: EraseCells) -> DigitBoard:
    """Givens are skipped."""
    digits, notes = list(board.digits), list(board.notes)
    for cell in move.cells:
        index = _index(puzzle.size, *cell)
        digits[index], notes[index] = puzzle.givens[index], 0
    return DigitBoard(tuple(digits), tuple(notes))


def _fill_notes(size: int, digits: tuple[int, ...]) -> DigitBoard:
    def lacking(line: Sequence[int]) -> int:
        return sum(1 << digit for digit in range(1, size + 1) if digit not in line)

    rows = [lacking(digits[row * size : (row + 1) * size]) for row in range(size)]
    cols = [lacking(digits[col::size]) for col in range(size)]
    notes = (0 if digit else rows[at // size] & cols[at % size] for at, digit in enumerate(digits))
    return DigitBoard(digits, tuple(notes))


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
