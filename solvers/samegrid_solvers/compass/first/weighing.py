# cython: initializedcheck=False
"""A slower search that also weighs the counts, for puzzles whose counts only just fit, or not.

Give each count a weight. Every solution weighs the same: the sum of weight times number. If that
is not reached even when each cell goes to the region where it weighs most, it is a dead end. Such
weights are sought as a perceptron would: add what each count then lacks.
"""

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.compass.first.search import Search
from samegrid_solvers.compass.first.trail import zeros

ROUNDS = 5
ROUNDS_BEFORE_GUESSING = 300
MOST_WEIGHT = 20_000
"""Keeps the weight of all the counts within a C integer."""
OPTIONS_A_STEP = 200
"""Weighing this many takes about as long as a step of the search."""


class Weighing(Search):
    def __init__(self, puzzle: CompassPuzzle) -> None:
        # At `quota + 1`, so that a claim in no quota finds a weight of 0.
        self.sides = 4 * len(puzzle.compasses) + 1
        self.numbers = zeros(self.sides)
        self.weights = zeros(self.sides)
        self.lacking = zeros(self.sides)
        for region, compass in enumerate(puzzle.compasses):
            for direction, number in enumerate(compass.counts):
                self.numbers[4 * region + direction + 1] = number or 0
        cells = puzzle.rows * puzzle.cols
        # Cell by cell, the two sides on which each claim that may be true counts.
        self.options = zeros(2 * cells * len(puzzle.compasses))
        self.options_from = zeros(cells + 1)
        self.heaviest = zeros(cells)
        self.spread = 0  # The most by which two options of one cell differ.
        Search.__init__(self, puzzle)

    def deduce(self) -> bool:
        while Search.deduce(self):
            before = self.settled
            if not self._weigh():
                return False
            if self.settled == before:
                return True
        return False

    def _weigh(self) -> bool:
        """False at a dead end."""
        self._list_options()
        for _ in range(ROUNDS if self.depth else ROUNDS_BEFORE_GUESSING):
            self.steps += 1 + self.options_from[self.cells] // OPTIONS_A_STEP
            slack = self._share_out()
            if slack < 0:
                self._because_of_weights(-slack - 1)
                return False
            if slack < self.spread:
                self._drop_light(slack)
                return True
            self._adjust()
        return True

    def _list_options(self) -> None:
        end = 0
        for cell in range(self.cells):
            for region in range(self.regions):
                claim = region * self.cells + cell
                if not self.holds[2 * claim + 1]:
                    self.options[end] = self.quota_of(claim, 0) + 1
                    self.options[end + 1] = self.quota_of(claim, 1) + 1
                    end += 2
            self.options_from[cell + 1] = end

    def _share_out(self) -> int:
        """Gives each cell to the region where it weighs most. By how much that beats a solution."""
        for side in range(self.sides):
            self.lacking[side] = self.numbers[side]
        self.spread = 0
        for cell in range(self.cells):
            best = self.options_from[cell]
            most = least = self.weights[self.options[best]] + self.weights[self.options[best + 1]]
            for at in range(best + 2, self.options_from[cell + 1], 2):
                weight = self.weights[self.options[at]] + self.weights[self.options[at + 1]]
                least = min(least, weight)
                if weight > most:
                    best = at
                    most = weight
            self.heaviest[cell] = most
            self.spread = max(self.spread, most - least)
            self.lacking[self.options[best]] -= 1
            self.lacking[self.options[best + 1]] -= 1
        slack = 0
        for side in range(1, self.sides):
            slack -= self.weights[side] * self.lacking[side]
        return slack

    def _adjust(self) -> None:
        for side in range(1, self.sides):
            weight = self.weights[side] + self.lacking[side]
            self.weights[side] = max(-MOST_WEIGHT, min(weight, MOST_WEIGHT))

    def _weight_of(self, claim: int) -> int:
        return self.weights[self.quota_of(claim, 0) + 1] + self.weights[self.quota_of(claim, 1) + 1]

    def _drop_light(self, slack: int) -> None:
        """Rules out each claim that would lose more weight than can be spared."""
        self._because_of_weights(0)
        for cell in range(self.cells):
            for region in range(self.regions):
                claim = region * self.cells + cell
                if self.heaviest[cell] - self._weight_of(claim) > slack:
                    self.conclude(2 * claim + 1)

    def _because_of_weights(self, spare: int) -> None:
        """Starts a reason with the false claims that would add weight, but for `spare` of it."""
        self.new_reason()
        for cell in range(self.cells):
            most = self.heaviest[cell]
            for region in range(self.regions):
                claim = region * self.cells + cell
                gain = self._weight_of(claim) - most
                if gain > 0 and self.depth_of[claim]:
                    if gain > spare:
                        self.because(2 * claim + 1)
                    else:
                        spare -= gain
                        most += gain
