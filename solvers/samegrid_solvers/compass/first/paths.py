# cython: initializedcheck=False
"""Deductions from connectivity: every cell of a region has a path to its compass.

The walks go from claim to claim within one region, through those not known to be false.
"""

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.compass.first.counts import Counts
from samegrid_solvers.compass.first.trail import zeros


class Paths(Counts):
    def __init__(self, puzzle: CompassPuzzle) -> None:
        Counts.__init__(self, puzzle)
        # Four neighbours for each cell; past the board's edge, the cell itself.
        self.beside = zeros(4 * self.cells)
        self.order = zeros(self.cells)
        self.visited = zeros(self.cells)
        self.cited = zeros(self.cells)
        self.cost = zeros(self.cells)
        self.base = self.walked = 0
        self._list_neighbours()

    def _list_neighbours(self) -> None:
        cols = self.cols
        for cell in range(self.cells):
            self.beside[4 * cell] = cell - cols if cell >= cols else cell
            self.beside[4 * cell + 1] = cell + 1 if (cell + 1) % cols else cell
            self.beside[4 * cell + 2] = cell + cols if cell + cols < self.cells else cell
            self.beside[4 * cell + 3] = cell - 1 if cell % cols else cell

    def connect(self, region: int) -> bool:
        """Stops at the first kind of deduction that settles anything. False at a dead end."""
        self.base = region * self.cells
        home = self.homes[region] - self.base
        before = self.settled
        self._forget_walk()
        self._explore(home)
        if not self._drop_unreached():
            return False
        for quota in range(4 * region, 4 * region + 4):
            if self.settled == before and self.room[2 * quota] and not self._ration(quota, home):
                return False
        return True

    def _forget_walk(self) -> None:
        self.walked = 0
        for cell in range(self.cells):
            self.order[cell] = 0

    def _visit(self, cell: int) -> None:
        self.visited[self.walked] = cell
        self.walked += 1
        self.order[cell] = self.walked

    def _explore(self, cell: int) -> int:
        """Walks depth first, claiming each cell that is the sole way to one that is needed.

        Gives the earliest place in the walk that the cells from here on touch.
        """
        self._visit(cell)
        earliest = self.walked
        for side in range(4 * cell, 4 * cell + 4):
            near = self.beside[side]
            if self.order[near]:
                earliest = min(earliest, self.order[near])
            elif not self.holds[2 * (self.base + near) + 1]:
                start = self.walked
                touched = self._explore(near)
                if touched >= self.order[cell] and not self.holds[2 * (self.base + cell)]:
                    self._claim_if_needed(cell, start)
                earliest = min(earliest, touched)
        return earliest

    def _claim_if_needed(self, gate: int, start: int) -> None:
        """`gate` is the only way into the pocket of cells walked from `start` on."""
        for place in range(start, self.walked):
            fact = 2 * (self.base + self.visited[place])
            if self.holds[fact]:
                self._because_of_rim(start)
                self.because(fact)
                self.conclude(2 * (self.base + gate))
                return
        for slot in range(2):
            quota = self.quota_of(self.base + gate, slot)
            if quota < 0:
                continue
            lost = 1
            for place in range(start, self.walked):
                lost += self.quota_of(self.base + self.visited[place], slot) == quota
            if lost > self.room[2 * quota + 1]:
                self._because_of_rim(start)
                self.because_of(2 * quota + 1)
                self.conclude(2 * (self.base + gate))
                return

    def _because_of_rim(self, start: int) -> None:
        """Starts a reason with the false claims around the cells walked from `start` on."""
        self.new_reason()
        for cell in range(self.cells):
            self.cited[cell] = 0
        for place in range(start, self.walked):
            cell = self.visited[place]
            for side in range(4 * cell, 4 * cell + 4):
                near = self.beside[side]
                if self.holds[2 * (self.base + near) + 1] and not self.cited[near]:
                    self.cited[near] = 1
                    self.because(2 * (self.base + near) + 1)

    def _drop_unreached(self) -> bool:
        """Rules out each island that the walk from the compass missed."""
        for first in range(self.cells):
            if self.order[first] or self.holds[2 * (self.base + first) + 1]:
                continue
            start = place = self.walked
            self._visit(first)
            while place < self.walked:
                cell = self.visited[place]
                place += 1
                for side in range(4 * cell, 4 * cell + 4):
                    near = self.beside[side]
                    if not self.order[near] and not self.holds[2 * (self.base + near) + 1]:
                        self._visit(near)
            self._because_of_rim(start)
            for place in range(start, self.walked):
                if self.holds[2 * (self.base + self.visited[place])]:
                    return self.conclude(2 * (self.base + self.visited[place]) + 1)
            for place in range(start, self.walked):
                self.conclude(2 * (self.base + self.visited[place]) + 1)
        return True

    def _price(self, cell: int, quota: int) -> int:
        claim = self.base + cell
        return self.quota_of(claim, quota & 1) == quota and not self.holds[2 * claim]

    def _ration(self, quota: int, home: int) -> bool:
        """Rules out the cells to which every path takes more of a count than is left."""
        left = self.room[2 * quota]
        reachable = self.walked
        self._forget_walk()
        self._spread(home, 0, quota)
        place = 0
        while place < self.walked and self.cost[self.visited[place]] < left:
            cell = self.visited[place]
            place += 1
            for side in range(4 * cell, 4 * cell + 4):
                near = self.beside[side]
                if not self.order[near] and not self.holds[2 * (self.base + near) + 1]:
                    self._spread(near, self.cost[cell] + 1, quota)
        if self.walked == reachable:
            return True
        self.new_reason()
        self.because_of(2 * quota)
        for cell in range(self.cells):
            if self.holds[2 * (self.base + cell) + 1]:
                for side in range(4 * cell, 4 * cell + 4):
                    near = self.beside[side]
                    if self.order[near] and self.cost[near] + self._price(cell, quota) <= left:
                        self.because(2 * (self.base + cell) + 1)
                        break
        for cell in range(self.cells):
            if not self.order[cell] and self.holds[2 * (self.base + cell)]:
                return self.conclude(2 * (self.base + cell) + 1)
        for cell in range(self.cells):
            if not self.order[cell]:
                self.conclude(2 * (self.base + cell) + 1)
        return True

    def _spread(self, cell: int, cost: int, quota: int) -> None:
        """Visits `cell` and all that can be reached from it at no further cost."""
        self._visit(cell)
        self.cost[cell] = cost
        for side in range(4 * cell, 4 * cell + 4):
            near = self.beside[side]
            if not (
                self.order[near]
                or self.holds[2 * (self.base + near) + 1]
                or self._price(near, quota)
            ):
                self._spread(near, cost, quota)
