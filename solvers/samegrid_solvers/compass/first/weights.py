# cython: initializedcheck=False
"""Proving that the counts cannot all be met, which a search is slow to see when they nearly can.

Give each count a weight. Every solution weighs the same: the sum of weight times number. So if
that is not reached even when each cell goes to the region where it weighs most, there is no
solution. Such weights are sought as a perceptron would: add what each count then lacks.
"""

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.compass.first.counts import Counts
from samegrid_solvers.compass.first.trail import zeros

MOST_ROUNDS = 1_000_000
"""A round moves a weight by 143 at most, so two weights together fit a C integer."""


class Weights:
    def __init__(self, puzzle: CompassPuzzle, counts: Counts) -> None:
        self.counts = counts
        self.rounds = self.work = 0
        # At `quota + 1`, so that a claim in no quota finds a weight of 0.
        self.sides = 4 * len(puzzle.compasses) + 1
        self.numbers = zeros(self.sides)
        self.weights = zeros(self.sides)
        self.lacking = zeros(self.sides)
        for region, compass in enumerate(puzzle.compasses):
            for direction, number in enumerate(compass.counts):
                self.numbers[4 * region + direction + 1] = number or 0
        # Cell by cell, the two sides on which each of its claims counts.
        self.options = zeros(2 * self.counts.claims)
        self.options_from = zeros(self.counts.cells + 1)

    def refute(self, work: int) -> bool:
        """True if there is no solution. It gives up when it has weighed `work` claims in all."""
        self._list_options()
        while self.work < work and self.rounds < MOST_ROUNDS:
            self.rounds += 1
            self.work += self.options_from[self.counts.cells] // 2
            self._share_out()
            shortfall = 0
            for side in range(1, self.sides):
                weight = self.weights[side]
                shortfall += weight * self.lacking[side]
                self.weights[side] += self.lacking[side]
            if shortfall > 0:
                return True
        return False

    def _list_options(self) -> None:
        """Leaves out the claims that were ruled out before any guess."""
        counts = self.counts
        end = 0
        for cell in range(counts.cells):
            for region in range(counts.regions):
                claim = region * counts.cells + cell
                if counts.depth_of[claim] or not counts.holds[2 * claim + 1]:
                    self.options[end] = counts.quota_of(claim, 0) + 1
                    self.options[end + 1] = counts.quota_of(claim, 1) + 1
                    end += 2
            self.options_from[cell + 1] = end

    def _share_out(self) -> None:
        """Gives each cell to the region where it weighs most, and notes what each count lacks."""
        for side in range(self.sides):
            self.lacking[side] = self.numbers[side]
        for cell in range(self.counts.cells):
            best = -1
            most = 0
            for at in range(self.options_from[cell], self.options_from[cell + 1], 2):
                weight = self.weights[self.options[at]] + self.weights[self.options[at + 1]]
                if best < 0 or weight > most:
                    best = at
                    most = weight
            if best >= 0:
                self.lacking[self.options[best]] -= 1
                self.lacking[self.options[best + 1]] -= 1
