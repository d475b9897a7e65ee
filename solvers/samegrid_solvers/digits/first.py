"""The first solver: narrow each cell's candidates by signs and lines, and search when stuck.

A cell's candidates are a bit set, with bit `d − 1` for digit `d`. A step is one digit placed by
search: a guess, or a digit read off once narrowing has left one for every cell.
"""

from collections.abc import Callable, Sequence

from samegrid_games.digits.puzzle import DigitPuzzle, Sign, unsigned_pairs
from samegrid_solvers.verdict import Verdict, in_rows, verdict_from_count

COUNT = [options.bit_count() for options in range(512)]


class Relation:
    """For any candidates on one side of an edge, the digits that they leave for the other."""

    def __init__(self, holds: Callable[[int, int], bool]) -> None:
        digits = range(1, 10)
        lows, highs = [0], [0]
        for digit in digits:
            below = sum(1 << (low - 1) for low in digits if holds(low, digit))
            above = sum(1 << (high - 1) for high in digits if holds(digit, high))
            lows += [options | below for options in lows]
            highs += [options | above for options in highs]
        self.lows = lows
        self.highs = highs


class Narrowing:
    """Searches one set of givens, under any signs. With no `bare`, unsigned edges say nothing."""

    def __init__(
        self, size: int, givens: Sequence[int], sign: Relation, bare: Relation | None = None
    ) -> None:
        self.size = size
        self.cells = size * size
        self.across_sign = sign
        self.across_bare = bare
        start = [1 << (digit - 1) if digit else (1 << size) - 1 for digit in givens]
        # The lengths are those of the C arrays, which fit a 9×9 board.
        self.start = start + [0] * (81 - len(start))
        self.low = [0] * 144
        self.high = [0] * 144
        self.trouble = [0] * 81
        self.stack = [0] * 6723

    def search(self, signs: Sequence[Sign], wanted: int, max_steps: int) -> None:
        """Sets `found` (up to `wanted` solutions), `exhausted` and `steps`."""
        edges = [*signs, *unsigned_pairs(self.size, signs)] if self.across_bare else signs
        self.sign_count = len(signs)
        self.edge_count = len(edges)
        for edge in range(self.edge_count):
            self.low[edge], self.high[edge] = edges[edge]
        for cell in range(self.cells):
            self.stack[cell] = self.start[cell]
            self.trouble[cell] = 1
        self.wanted = wanted
        self.limit = min(max_steps, 1 << 62)
        self.steps = 0
        self.found: list[list[int]] = []
        self.exhausted = self._descend(0)

    def open_cells(self, signs: Sequence[Sign]) -> list[int]:
        """The cells that narrowing leaves unsettled, before any guess, in a solvable puzzle."""
        self.search(signs, 1, 0)
        return [cell for cell in range(self.cells) if COUNT[self.stack[cell]] > 1]

    def _descend(self, depth: int) -> bool:
        """Whether every case below the candidates at `depth` was seen."""
        base = depth * self.cells
        if not self._narrow(base):
            return True
        cell = self._most_constrained(base)
        if cell < 0:
            return self._record(depth)
        below = base + self.cells
        options = self.stack[base + cell]
        while options:
            if self.steps >= self.limit:
                return False
            self.steps += 1
            bit = options & -options
            options ^= bit
            for other in range(self.cells):
                self.stack[below + other] = self.stack[base + other]
            self.stack[below + cell] = bit
            if not self._descend(depth + 1):
                return False
        return True

    def _record(self, depth: int) -> bool:
        digits = []
        unguessed = -depth
        for cell in range(self.cells):
            digits.append(COUNT[self.stack[depth * self.cells + cell] - 1] + 1)
            unguessed += COUNT[self.start[cell]] > 1
        if self.steps + unguessed > self.limit:
            self.steps = self.limit
            return False
        self.steps += unguessed
        self.found.append(digits)
        return len(self.found) < self.wanted

    def _most_constrained(self, base: int) -> int:
        """The open cell with the fewest candidates for each dead end that it has been part of."""
        best = -1
        best_count = 0
        for cell in range(self.cells):
            count = COUNT[self.stack[base + cell]]
            if count > 1 and (
                best < 0 or count * self.trouble[best] < best_count * self.trouble[cell]
            ):
                best = cell
                best_count = count
        return best

    def _narrow(self, base: int) -> bool:
        """False at a dead end. Its helpers answer −1 for that, else whether they changed a cell."""
        changed = 1
        while changed:
            changed = self._narrow_edges(base, 0, self.sign_count, self.across_sign)
            if changed >= 0 and self.across_bare is not None:
                changed |= self._narrow_edges(
                    base, self.sign_count, self.edge_count, self.across_bare
                )
            if changed < 0:
                return False
            for line in range(self.size):
                outcome = self._narrow_line(base, line * self.size, 1)
                if outcome >= 0:
                    outcome |= self._narrow_line(base, line, self.size)
                if outcome < 0:
                    return False
                changed |= outcome
        return True

    def _narrow_edges(self, base: int, start: int, stop: int, relation: Relation) -> int:
        changed = 0
        for edge in range(start, stop):
            low = self.low[edge]
            high = self.high[edge]
            lows = self.stack[base + low]
            highs = self.stack[base + high]
            kept_lows = lows & relation.lows[highs]
            if not kept_lows:
                self.trouble[low] += 1
                self.trouble[high] += 1
                return -1
            kept_highs = highs & relation.highs[lows]
            if kept_lows != lows or kept_highs != highs:
                self.stack[base + low] = kept_lows
                self.stack[base + high] = kept_highs
                changed = 1
        return changed

    def _narrow_line(self, base: int, first: int, stride: int) -> int:
        """Strikes out settled digits, and settles each digit that has one place left."""
        settled = once = twice = changed = 0
        for place in range(self.size):
            options = self.stack[base + first + place * stride]
            if not options & (options - 1):
                if settled & options:
                    return self._blame_line(first, stride)
                settled |= options
            twice |= once & options
            once |= options
        if COUNT[once] < self.size:
            return self._blame_line(first, stride)
        if settled == once:
            return 0
        for place in range(self.size):
            cell = base + first + place * stride
            options = self.stack[cell]
            if options & (options - 1):
                lone = options & ~twice
                kept = lone or options & ~settled
                if not kept or lone & (lone - 1):
                    return self._blame_line(first, stride)
                if kept != options:
                    self.stack[cell] = kept
                    changed = 1
        return changed

    def _blame_line(self, first: int, stride: int) -> int:
        for place in range(self.size):
            self.trouble[first + place * stride] += 1
        return -1


def solve_by_narrowing(
    puzzle: DigitPuzzle, max_steps: int, sign: Relation, bare: Relation | None = None
) -> Verdict:
    solver = Narrowing(puzzle.size, puzzle.givens, sign, bare)
    solver.search(puzzle.signs, 2, max_steps)
    found = [in_rows(digits, puzzle.size) for digits in solver.found]
    return verdict_from_count(found, solver.steps, exhausted=solver.exhausted)
