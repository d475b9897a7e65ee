# cython: initializedcheck=False
"""The search: deduce, guess the claim most to blame for recent dead ends, and restart often."""

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.compass.first.paths import Paths

DEAD_ENDS_A_RUN = 40
MEMORY = 30_000
"""The room for new lessons, in integers, between one forgetting and the next."""


class Search(Paths):
    def __init__(self, puzzle: CompassPuzzle) -> None:
        Paths.__init__(self, puzzle)
        self.found: list[list[int]] = []
        self.memory = MEMORY
        self.run_ends = DEAD_ENDS_A_RUN
        self.alive = self.begin() and self.deduce()

    def run(self, max_steps: int) -> bool:
        """Puts up to two solutions in `found`, and says whether every case was seen.

        If it stopped at `max_steps`, a call with more carries on.
        """
        while self.steps <= max_steps:
            if not self.alive:
                if not self.learn(False):
                    return True
            elif self.settled == self.claims:
                self._record()
                if len(self.found) == 2:
                    return False
                if not self.learn(True):
                    return True
            elif self.dead_ends >= self.run_ends:
                self._restart()
            else:
                self.guess(self._most_blamed())
            self.alive = self.deduce()
        return False

    def _restart(self) -> None:
        self.run_ends = self.dead_ends + DEAD_ENDS_A_RUN
        self.retreat(0)
        if self.lessons_end > self.memory:
            self.forget()
            self.memory = self.lessons_end + MEMORY

    def deduce(self) -> bool:
        region = 0
        while self.count():
            if not self.changed:
                return True
            while not self.changed >> region & 1:
                region = (region + 1) % self.regions
            self.changed ^= 1 << region
            if not self.connect(region):
                break
            region = (region + 1) % self.regions
        return False

    def _most_blamed(self) -> int:
        best = 0
        most = -1
        for claim in range(self.claims):
            if self.blame[claim] > most and self.is_open(2 * claim):
                best = claim
                most = self.blame[claim]
        return 2 * best

    def _record(self) -> None:
        """Keeps the solution, then makes its guesses a dead end so that it is not found again."""
        owners = [0] * self.cells
        for claim in range(self.claims):
            if self.holds[2 * claim]:
                owners[claim % self.cells] = claim // self.cells
        self.found.append(owners)
        self.new_reason()
        for depth in range(self.depth):
            self.because(self.facts[self.facts_before[depth]])
