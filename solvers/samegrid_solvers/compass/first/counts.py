# cython: initializedcheck=False
"""Deductions by counting: a cell has one region, and a printed count is met exactly.

Each is a quota: a list of claims, of which a set number are true. Claim `region * cells + cell`
is in up to four, one a slot: its compass's north or south, its east or west, its cell's, and the
board's quota of spare cells.
"""

from collections.abc import Sequence

from samegrid_games.compass.puzzle import Compass, CompassPuzzle
from samegrid_solvers.compass.first.lessons import Lessons
from samegrid_solvers.compass.first.trail import zeros

NONE = -1
SLOTS = 4
CELL_SLOT = 2
SPARE_SLOT = 3


class Counts(Lessons):
    def __init__(self, puzzle: CompassPuzzle) -> None:
        self.cols = puzzle.cols
        self.cells = puzzle.rows * puzzle.cols
        self.regions = len(puzzle.compasses)
        Lessons.__init__(self, self.regions * self.cells)
        # Quota `4 * region + direction` is a compass's; those of the cells follow, then the spare.
        self.quotas = 4 * self.regions + self.cells + 1
        self.members = zeros(SLOTS * self.claims)
        self.members_from = zeros(self.quotas + 1)
        self.quotas_of = zeros(SLOTS * self.claims)
        # How many more of a quota's claims may be true (at `2 * quota`), and how many false.
        self.room = zeros(2 * self.quotas)
        self.homes = zeros(self.regions)
        self.changed = (1 << self.regions) - 1
        self.counted = self.listed = 0
        self._list_quotas(puzzle.compasses)

    def _list_quotas(self, compasses: Sequence[Compass]) -> None:
        for claim in range(SLOTS * self.claims):
            self.quotas_of[claim] = NONE
        for region, (row, col, counts) in enumerate(compasses):
            self.homes[region] = region * self.cells + row * self.cols + col
            for direction, count in enumerate(counts):
                if count is not None:
                    self._list_side(region, row, col, direction)
                self._close_quota(4 * region + direction, count or 0)
        for cell in range(self.cells):
            for region in range(self.regions):
                self._list(region * self.cells + cell, 4 * self.regions + cell, CELL_SLOT)
            self._close_quota(4 * self.regions + cell, 1)
        self._list_spare()

    def _list_spare(self) -> None:
        """Opposite counts share no cell, so a pair from each compass leaves a known rest."""
        spare = self.cells
        for region in range(self.regions):
            north = 8 * region
            upright = self.room[north] + self.room[north + 4]
            level = self.room[north + 2] + self.room[north + 6]
            spare -= max(upright, level)
            for claim in range(region * self.cells, (region + 1) * self.cells):
                if self.quota_of(claim, level > upright) == NONE:
                    self._list(claim, self.quotas - 1, SPARE_SLOT)
        self._close_quota(self.quotas - 1, spare)

    def _list_side(self, region: int, row: int, col: int, direction: int) -> None:
        for cell in range(self.cells):
            ahead = cell % self.cols - col if direction & 1 else cell // self.cols - row
            if ahead > 0 if direction in (1, 2) else ahead < 0:
                self._list(region * self.cells + cell, 4 * region + direction, direction & 1)

    def _list(self, claim: int, quota: int, slot: int) -> None:
        self.members[self.listed] = claim
        self.listed += 1
        self.quotas_of[SLOTS * claim + slot] = quota

    def _close_quota(self, quota: int, count: int) -> None:
        self.members_from[quota + 1] = self.listed
        self.room[2 * quota] = count
        self.room[2 * quota + 1] = self.listed - self.members_from[quota] - count

    def begin(self) -> bool:
        """Settles what the puzzle gives outright. False if that is already a dead end."""
        self.new_reason()
        for region in range(self.regions):
            self.conclude(2 * self.homes[region])
        for limit in range(2 * self.quotas):
            if self.room[limit] <= 0 and not self._fill(limit):
                return False
        return True

    def count(self) -> bool:
        """Follows up each new fact in its quotas and lessons. False at a dead end."""
        while self.counted < self.settled:
            fact = self.facts[self.counted]
            self.counted += 1
            self.changed |= 1 << ((fact >> 1) // self.cells)
            self._tally(fact, -1)
            for slot in range(SLOTS):
                quota = self.quota_of(fact >> 1, slot)
                limit = 2 * quota + (fact & 1)
                if quota != NONE and self.room[limit] <= 0 and not self._fill(limit):
                    return False
            if not self.recall(fact):
                return False
        return True

    def quota_of(self, claim: int, slot: int) -> int:
        return self.quotas_of[SLOTS * claim + slot]

    def _tally(self, fact: int, change: int) -> None:
        for slot in range(SLOTS):
            quota = self.quota_of(fact >> 1, slot)
            if quota != NONE:
                self.room[2 * quota + (fact & 1)] += change

    def _fill(self, limit: int) -> bool:
        """A quota has no room for more true claims, or false ones: the rest are the opposite."""
        if self.room[limit] == 0 and self.room[limit ^ 1] == 0:
            return True
        self.new_reason()
        self.because_of(limit)
        if self.room[limit] < 0:
            return False
        for place in range(self.members_from[limit >> 1], self.members_from[(limit >> 1) + 1]):
            fact = 2 * self.members[place] + (limit & 1)
            if not self.holds[fact]:
                self.conclude(fact ^ 1)
        return True

    def because_of(self, limit: int) -> None:
        """Cites the facts that have taken up a quota's room."""
        for place in range(self.members_from[limit >> 1], self.members_from[(limit >> 1) + 1]):
            fact = 2 * self.members[place] + (limit & 1)
            if self.holds[fact]:
                self.because(fact)

    def retreat(self, depth: int) -> None:
        if depth < self.depth:
            while self.counted > self.facts_before[depth]:
                self.counted -= 1
                self._tally(self.facts[self.counted], 1)
            self.changed = 0
            Lessons.retreat(self, depth)
