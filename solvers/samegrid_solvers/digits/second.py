"""The second solver: place digits one cell at a time, testing row, column and signs directly.

It keeps no candidates and infers nothing, so that it cannot share a mistake with the first solver.
A step is one digit placed.
"""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from samegrid_games.digits.puzzle import DigitPuzzle, unsigned_pairs
from samegrid_solvers.verdict import Verdict, in_rows, verdict_from_count

Test: TypeAlias = Callable[[int, int], bool]
"""Whether two digits may stand across an edge. At a sign, the smaller side comes first."""

_TALLY = [digits.bit_count() for digits in range(1024)]


@cache
def _passing(test: Test, size: int) -> tuple[int, ...]:
    """Ten sets of first digits, then ten of second digits, by the digit across the edge.

    Across from a blank stands any digit that passes with some digit.
    """
    table = [0] * 20
    for first in range(1, size + 1):
        for second in range(1, size + 1):
            if test(first, second):
                table[0] |= 1 << first
                table[second] |= 1 << first
                table[10] |= 1 << second
                table[10 + first] |= 1 << second
    return tuple(table)


class Placing:
    """A set of digits has bit `d` for digit `d`. List lengths are those of the C arrays."""

    def __init__(self, puzzle: DigitPuzzle, max_steps: int, sign: Test, bare: Test | None) -> None:
        self.size = puzzle.size
        self.cells = puzzle.size**2
        self.max_steps = min(max_steps, 1 << 62)
        self.steps = 0
        self.found: list[list[int]] = []
        self.tally = _TALLY
        self.grid = [0] * 81
        self.row_of = [cell // puzzle.size for cell in range(81)]
        self.col_of = [cell % puzzle.size for cell in range(81)]
        self.in_row = [0] * 9
        self.in_col = [0] * 9
        self.dead_ends = [1] * 81
        self.passing = [*_passing(sign, self.size), *_passing(bare or sign, self.size)]
        # Four slots a cell: a neighbour to test against, and where that test starts in `passing`.
        self.neighbour = [0] * 324
        self.test_start = [0] * 324
        self.slots_used = [0] * 81
        for low, high in puzzle.signs:
            self._test_against(low, high, 0)
            self._test_against(high, low, 10)
        for first, second in unsigned_pairs(self.size, puzzle.signs) if bare else ():
            self._test_against(first, second, 20)
            self._test_against(second, first, 30)

    def give(self, cell: int, digit: int) -> bool:
        """Enters a given, if it fits with those before it."""
        if not self._legal_digits(cell) >> digit & 1:
            return False
        self._toggle(cell, digit)
        return True

    def fill(self) -> bool:
        """Tries every way on from here. False if stopped by a second solution or the step limit."""
        chosen = -1
        chosen_digits = 0
        for cell in range(self.cells):
            if self.grid[cell]:
                continue
            digits = self._legal_digits(cell)
            if not digits:
                self.dead_ends[cell] += 1
                return True
            # Fewest legal digits first, favouring cells that have often had none.
            if chosen < 0 or (
                self.tally[chosen_digits] > 1
                and (
                    self.tally[digits] == 1
                    or self.tally[digits] * self.dead_ends[chosen]
                    < self.tally[chosen_digits] * self.dead_ends[cell]
                )
            ):
                chosen = cell
                chosen_digits = digits
        if chosen < 0:
            self.found.append([self.grid[cell] for cell in range(self.cells)])
            return len(self.found) < 2
        for digit in range(1, self.size + 1):
            if chosen_digits >> digit & 1:
                if self.steps >= self.max_steps:
                    return False
                self.steps += 1
                self._toggle(chosen, digit)
                went_on = self.fill()
                self._toggle(chosen, digit)
                if not went_on:
                    return False
        return True

    def _test_against(self, cell: int, neighbour: int, test_start: int) -> None:
        slot = 4 * cell + self.slots_used[cell]
        self.neighbour[slot] = neighbour
        self.test_start[slot] = test_start
        self.slots_used[cell] += 1

    def _legal_digits(self, cell: int) -> int:
        taken = self.in_row[self.row_of[cell]] | self.in_col[self.col_of[cell]]
        digits = ((2 << self.size) - 2) & ~taken
        for slot in range(4 * cell, 4 * cell + self.slots_used[cell]):
            digits &= self.passing[self.test_start[slot] + self.grid[self.neighbour[slot]]]
        return digits

    def _toggle(self, cell: int, digit: int) -> None:
        self.grid[cell] ^= digit
        self.in_row[self.row_of[cell]] ^= 1 << digit
        self.in_col[self.col_of[cell]] ^= 1 << digit


def solve_by_placing(
    puzzle: DigitPuzzle, max_steps: int, sign: Test, bare: Test | None = None
) -> Verdict:
    """With no `bare`, any digits may stand across an unsigned edge."""
    solver = Placing(puzzle, max_steps, sign, bare)
    givens_fit = all(solver.give(cell, digit) for cell, digit in enumerate(puzzle.givens) if digit)
    exhausted = not givens_fit or solver.fill()
    found = [in_rows(digits, puzzle.size) for digits in solver.found]
    return verdict_from_count(found, solver.steps, exhausted=exhausted)
