"""The second solver: place digits one cell at a time, testing row, column and signs directly.

It keeps no candidates and infers nothing, so that it cannot share a mistake with the first solver.
A step is one digit placed.
"""

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_solvers.verdict import Verdict, in_rows, verdict_from_count

_TALLY = [digits.bit_count() for digits in range(1024)]


class Placing:
    """A set of digits has bit `d` for digit `d`. List lengths are those of the C arrays."""

    def __init__(self, puzzle: DigitPuzzle, max_steps: int) -> None:
        self.size = puzzle.size
        self.cells = puzzle.size**2
        self.max_steps = max_steps
        self.steps = 0
        self.found: list[list[int]] = []
        self.tally = _TALLY
        self.grid = [0] * 81
        self.row_of = [cell // puzzle.size for cell in range(81)]
        self.col_of = [cell % puzzle.size for cell in range(81)]
        self.in_row = [0] * 9
        self.in_col = [0] * 9
        self.dead_ends = [1] * 81
        # Four slots a cell, for the neighbours that a sign makes smaller or larger than it.
        self.smaller = [0] * 324
        self.larger = [0] * 324
        self.smaller_count = [0] * 81
        self.larger_count = [0] * 81
        for low, high in puzzle.signs:
            self.smaller[4 * high + self.smaller_count[high]] = low
            self.smaller_count[high] += 1
            self.larger[4 * low + self.larger_count[low]] = high
            self.larger_count[low] += 1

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

    def _legal_digits(self, cell: int) -> int:
        """A blank neighbour across a sign will hold at least 1 and at most `size`."""
        floor = 0
        ceiling = self.size + 1
        for slot in range(self.smaller_count[cell]):
            other = self.grid[self.smaller[4 * cell + slot]]
            floor = max(floor, other or 1)
        for slot in range(self.larger_count[cell]):
            other = self.grid[self.larger[4 * cell + slot]]
            ceiling = min(ceiling, other or self.size)
        return (
            ((1 << ceiling) - 1)
            & -(2 << floor)
            & ~(self.in_row[self.row_of[cell]] | self.in_col[self.col_of[cell]])
        )

    def _toggle(self, cell: int, digit: int) -> None:
        self.grid[cell] ^= digit
        self.in_row[self.row_of[cell]] ^= 1 << digit
        self.in_col[self.col_of[cell]] ^= 1 << digit


def solve(puzzle: DigitPuzzle, max_steps: int) -> Verdict:
    solver = Placing(puzzle, max_steps)
    givens_fit = all(solver.give(cell, digit) for cell, digit in enumerate(puzzle.givens) if digit)
    exhausted = not givens_fit or solver.fill()
    found = [in_rows(digits, puzzle.size) for digits in solver.found]
    return verdict_from_count(found, solver.steps, exhausted=exhausted)
