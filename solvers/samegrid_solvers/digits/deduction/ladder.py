"""A game's techniques in order, and the what-if, which tries a digit with some of the others."""

from collections.abc import Sequence

from samegrid_games.digits.puzzle import DigitPuzzle, unsigned_pairs
from samegrid_solvers.digits.deduction.candidates import Candidates, Rung
from samegrid_solvers.digits.deduction.finding import SUPPOSED, Finding, members
from samegrid_solvers.grades import SEARCH, Grade

COUNT = [bits.bit_count() for bits in range(512)]


class Ladder:
    def __init__(self, rungs: Sequence[Rung]) -> None:
        self.rungs = tuple(rungs)

    def climb(self, board: Candidates) -> int:
        """Always applies the easiest rung that helps. Answers the place of the hardest used."""
        place = hardest = 0
        while board.blanks and place < len(self.rungs):
            rung = self.rungs[place]
            outcome = rung.apply(board)
            if outcome < 0:
                break
            if outcome:
                hardest = max(hardest, place)
                place = 0
            else:
                place += 1
        return hardest

    def finishes(self, board: Candidates) -> bool:
        self.climb(board)
        return not board.blanks

    def grade(self, puzzle: DigitPuzzle) -> str:
        board = candidates_of(puzzle, puzzle.givens)
        hardest = self.climb(board)
        return SEARCH if board.blanks else self.rungs[hardest].grade


def candidates_of(puzzle: DigitPuzzle, digits: Sequence[int]) -> Candidates:
    board = Candidates(puzzle.size)
    board.signs.replace(puzzle.signs)
    board.bare.replace(unsigned_pairs(puzzle.size, puzzle.signs))
    board.start(digits)
    return board


class WhatIf(Rung):
    """A cell cannot hold a digit from which `rounds` passes of `rungs` reach a dead end.

    Only cells with at most `widest` digits left are tried.
    """

    def __init__(
        self, name: str, grade: Grade, rungs: Sequence[Rung], rounds: int, widest: int
    ) -> None:
        Rung.__init__(self, name, grade)
        self.rungs = tuple(rungs)
        self.rounds = rounds
        self.widest = widest

    def apply(self, board: Candidates) -> int:
        # A hint picks among findings, so there each is made to stand without the others.
        before = board if board.findings is None else board.copy()
        trial = board.copy()
        changed = 0
        for cell in range(board.cells):
            left = before.options[cell]
            if not 1 < COUNT[left] <= self.widest:
                continue
            while left:
                bit = left & -left
                left ^= bit
                if self._fails(before, trial, cell, bit):
                    board.options[cell] ^= bit
                    changed = 1
                    if board.findings is not None:
                        board.report(self._finding(before, cell, bit))
            if changed and board.findings is None and COUNT[board.options[cell]] == 1:
                break
        return changed

    def _fails(self, board: Candidates, trial: Candidates, cell: int, bit: int) -> bool:
        trial.copy_from(board)
        trial.write(cell, bit)
        for _ in range(self.rounds):
            changed = 0
            for rung in self.rungs:
                changed |= rung.apply(trial)
                if changed < 0:
                    return True
            if not changed:
                break
        return False

    def _finding(self, board: Candidates, cell: int, bit: int) -> Finding:
        digit = members(bit, 1)[0]
        trial = board.copy()
        trial.findings = followed = [Finding(SUPPOSED, cell, digit, True)]
        self._fails(board, trial, cell, bit)
        return Finding(self.name, cell, digit, trial=tuple(followed))
