"""The digit games, for the model of a human solver."""

from collections.abc import Iterator, Sequence
from copy import copy

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_games.digits.rules import DigitBoard, DigitGame, DigitMove
from samegrid_games.game import Json, Solution
from samegrid_solvers.digits.deduction.candidates import Candidates, Rung
from samegrid_solvers.digits.deduction.finding import BLANK, Finding, line_cells
from samegrid_solvers.digits.deduction.ladder import Ladder, candidates_of
from samegrid_solvers.digits.deduction.rungs import SINGLES
from samegrid_solvers.grades import GRADES, Grade
from samegrid_solvers.human.grid import GridMind
from samegrid_solvers.human.mind import Mind
from samegrid_solvers.human.sheet import Sheet
from samegrid_solvers.human.workings import Opening, Rank, Sweep, Values, Workings

_LAST_DIGIT, _LAST_CELL = SINGLES


class DigitSheet(Sheet):
    def __init__(
        self, game: DigitGame, ladder: Ladder, puzzle: DigitPuzzle, solution: Solution
    ) -> None:
        super().__init__(game, puzzle, solution)
        self.empty = candidates_of(puzzle, [0] * len(puzzle.givens))
        self.lines = [line_cells(puzzle.size, line) for line in range(2 * puzzle.size)]
        self.ranks = {rung: Rank(at, rung.name, rung.grade) for at, rung in enumerate(ladder.rungs)}

    def values(self, board: DigitBoard) -> Values:
        return [digit or None for digit in board.digits]

    def move(self, cells: Sequence[int], value: int) -> Json:
        return self.start.game.write_move(DigitMove("set", *self.place(cells[0]), value))

    def workings(self) -> Workings:
        return _DigitWorkings(self, self.givens)


class _DigitWorkings(Workings):
    def __init__(self, sheet: DigitSheet, values: Values) -> None:
        self._sheet = sheet
        self._board = sheet.empty.copy()
        # The compiled board hides its own. Bit `d` is digit `d`, and a full cell has none.
        self._options = [self._board.every << 1 | 1 << BLANK] * self._board.cells
        for cell, digit in enumerate(values):
            if digit:
                self.write(cell, digit)

    def afresh(self, values: Values) -> Workings:
        return _DigitWorkings(self._sheet, values)

    def copy(self) -> Workings:
        twin = copy(self)
        twin._board, twin._options = self._board.copy(), self._options[:]
        return twin

    def write(self, cell: int, value: int) -> None:
        self._board.write(cell, 1 << value - 1)
        (row, col), lines, kept = self._sheet.place(cell), self._sheet.lines, ~(1 << value)
        for peer in (*lines[row], *lines[self._board.size + col]):
            self._options[peer] &= kept
        self._options[cell] = 0

    def openings(self) -> list[Opening]:
        found: dict[int, Opening] = {}
        for rung, rank in self._sheet.ranks.items():
            for cell, digit in self._entries(rung) if rung.writes else ():
                found.setdefault(cell, Opening(cell, digit, rank))
        return list(found.values())

    def sweep(self, top: Grade) -> Sweep | None:
        for rung, rank in self._sheet.ranks.items():
            if rung.writes or GRADES.index(rung.grade) > GRADES.index(top):
                continue
            if findings := _findings(rung, self._board):
                for finding in findings:
                    self._options[finding.cell] &= ~(1 << finding.digit)
                return Sweep(rank, len({each.cells or each.cell for each in findings}))
        return None

    def goes_with(self, rank: Rank, needed: Rank | None) -> bool:
        return needed is not None and rank < needed

    def _entries(self, rung: Rung) -> Iterator[tuple[int, int]]:
        """A rung writes as it goes, which both adds entries that are not yet open and hides some
        that are. So the two singles are read off the options."""
        options = self._options
        if rung is _LAST_DIGIT:
            for cell, left in enumerate(options):
                if left.bit_count() == 2:
                    yield cell, left.bit_length() - 1
        elif rung is _LAST_CELL:
            for line in self._sheet.lines:
                once = twice = 1 << BLANK
                for cell in line:
                    twice |= once & options[cell]
                    once |= options[cell]
                for cell in line if once != twice else ():
                    if lone := options[cell] & ~twice:
                        yield cell, lone.bit_length() - 1
        else:
            for finding in _findings(rung, self._board.copy()):
                if not any(options[cell] >> digit & 1 for cell, digit in finding.needs):
                    yield finding.cell, finding.digit


def _findings(rung: Rung, board: Candidates) -> list[Finding]:
    findings: list[Finding] = []
    board.findings = findings
    rung.apply(board)
    return findings


def mind_of(
    game: DigitGame,
    ladder: Ladder,
    puzzle: DigitPuzzle,
    goal: str,
    solution: Solution,
    difficulty: str,
) -> Mind:
    return GridMind(DigitSheet(game, ladder, puzzle, solution))
