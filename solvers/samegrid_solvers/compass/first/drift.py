# cython: initializedcheck=False
"""Finding solutions by letting borders drift: it is quick where they are many, and proves nothing.

The board is always divided into connected regions, and only the counts are wrong. A try offers a
cell to the region beside it, and mostly succeeds if that brings the counts nearer. A count that
stays wrong builds up pressure, until it has its way at the cost of others.
"""

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.compass.first.trail import zeros
from samegrid_solvers.rng import Rng

NOBODY = -1
TRIES_A_ROUND = 1_000
ROUNDS_A_START = 300
MISS = 1_000
"""What it costs for a count to be one further from its number."""
PRESSURE_A_ROUND = 300
HALVING = 350
"""Each such rise in cost halves a try's chance."""


class Drift:
    """A frame of nobody's cells surrounds the board, so every cell has eight round it."""

    def __init__(self, puzzle: CompassPuzzle) -> None:
        self.found: list[list[int]] = []
        self.rng = Rng(0)
        self.rounds = self.walks = 0
        width = puzzle.cols + 2
        self.places = (puzzle.rows + 2) * width
        self.cells = puzzle.rows * puzzle.cols
        self.regions = len(puzzle.compasses)
        self.place_of = zeros(self.cells)
        for cell in range(self.cells):
            self.place_of[cell] = (cell // puzzle.cols + 1) * width + cell % puzzle.cols + 1
        # Clockwise from north and on to north again, with the sides at the even indexes.
        self.around = zeros(9)
        turns = (-width, 1 - width, 1, width + 1, width, width - 1, -1, -width - 1, -width)
        for turn, offset in enumerate(turns):
            self.around[turn] = offset
        self.owner = zeros(self.places)
        self.walked = zeros(self.places)
        self.queue = zeros(self.places)
        self.homes = zeros(self.regions)
        # Count `4 * region + direction + 1` is a compass's. Count 0 stands for none.
        self.counts_of = zeros(2 * self.regions * self.places)
        self.numbers = zeros(4 * self.regions + 1)
        self.excess = zeros(4 * self.regions + 1)
        self.pressure = zeros(4 * self.regions + 1)
        self.misses = 0
        for region, (row, col, numbers) in enumerate(puzzle.compasses):
            self.homes[region] = self.place_of[row * puzzle.cols + col]
            for direction, number in enumerate(numbers):
                if number is not None:
                    self._list_count(region, direction, number, width)

    def _list_count(self, region: int, direction: int, number: int, width: int) -> None:
        count, home = 4 * region + direction + 1, self.homes[region]
        self.numbers[count] = number
        for place in range(self.places):
            ahead = (
                place % width - home % width if direction & 1 else place // width - home // width
            )
            if ahead > 0 if direction in (1, 2) else ahead < 0:
                self.counts_of[2 * (region * self.places + place) + (direction & 1)] = count

    def run(self, tries: int) -> None:
        """Goes on until `found` has two solutions, or it has made that many tries in all."""
        while len(self.found) < 2 and (self.rounds + 1) * TRIES_A_ROUND <= tries:
            if not self.rounds % ROUNDS_A_START:
                self._start()
            self.rounds += 1
            for _ in range(TRIES_A_ROUND):
                if self._try() and not self.misses and self._record():
                    return
            self._press()

    def _start(self) -> None:
        """Grows all the regions at random."""
        self.misses = 0
        for count in range(4 * self.regions + 1):
            self.excess[count] = -self.numbers[count]
            self.misses += self.numbers[count]
            self.pressure[count] = 0
        self.walks = 0
        for place in range(self.places):
            self.owner[place] = NOBODY
            self.walked[place] = 0
        for region in range(self.regions):
            self.owner[self.homes[region]] = region
        free = self.cells - self.regions
        while free:
            place = self.place_of[self.rng.below(self.cells)]
            region = self.owner[place + self.around[2 * self.rng.below(4)]]
            if self.owner[place] == NOBODY and region != NOBODY:
                self.owner[place] = region
                self._tally(region, place, 1)
                free -= 1

    def _try(self) -> bool:
        """Whether any cell changed hands."""
        drawn = self.rng.next()
        place = self.place_of[(drawn >> 32) * self.cells >> 32]
        giver, taker = self.owner[place], self.owner[place + self.around[2 * (drawn & 3)]]
        if taker in (NOBODY, giver) or place == self.homes[giver]:
            return False
        allowed = drawn >> 4 & 0xFF
        luck = drawn >> 12 & 0xFFFFF
        while luck & 1:
            allowed += HALVING
            luck >>= 1
        if self._cost(giver, place, -1) + self._cost(taker, place, 1) > allowed:
            return False
        if self._may_split(place):
            # Finding out takes a walk, so only a quarter of such tries go on.
            return not drawn & 12 and self._give_branch(place, taker, allowed)
        self._give(place, taker)
        return True

    def _cost(self, region: int, place: int, change: int) -> int:
        """Of a region's gaining the cell (1) or losing it (-1)."""
        cost = 0
        for axis in range(2):
            count = self.counts_of[2 * (region * self.places + place) + axis]
            if count:
                cost += change * self.pressure[count]
                cost += -MISS if change * self.excess[count] < 0 else MISS
        return cost

    def _tally(self, region: int, place: int, change: int) -> None:
        for axis in range(2):
            count = self.counts_of[2 * (region * self.places + place) + axis]
            if count:
                self.misses += -1 if change * self.excess[count] < 0 else 1
                self.excess[count] += change

    def _give(self, place: int, taker: int) -> None:
        self._tally(self.owner[place], place, -1)
        self._tally(taker, place, 1)
        self.owner[place] = taker

    def _may_split(self, place: int) -> bool:
        """False if the cell's neighbours in its region are joined round its corners."""
        region = self.owner[place]
        runs = 0
        for turn in range(0, 8, 2):
            runs += self.owner[place + self.around[turn]] == region and (
                self.owner[place + self.around[turn + 1]] != region
                or self.owner[place + self.around[turn + 2]] != region
            )
        return runs > 1

    def _give_branch(self, place: int, taker: int, allowed: int) -> bool:
        """Gives the cell and all that hangs from it, unless that costs too much."""
        giver = self.owner[place]
        self.walks += 1
        self.walked[place] = self.walks
        self._walk(self.homes[giver])
        length = self._walk(place)
        cost = 0
        for at in range(length):
            cost += self._cost(giver, self.queue[at], -1) + self._cost(taker, self.queue[at], 1)
            self._give(self.queue[at], taker)
        if cost <= allowed:
            return True
        for at in range(length):
            self._give(self.queue[at], giver)
        return False

    def _walk(self, start: int) -> int:
        """Queues the unwalked cells of a region that `start` leads to, and gives their number."""
        self.queue[0] = start
        self.walked[start] = self.walks
        at, length = 0, 1
        while at < length:
            for turn in range(0, 8, 2):
                near = self.queue[at] + self.around[turn]
                if self.owner[near] == self.owner[start] and self.walked[near] != self.walks:
                    self.walked[near] = self.walks
                    self.queue[length] = near
                    length += 1
            at += 1
        return length

    def _press(self) -> None:
        for count in range(1, 4 * self.regions + 1):
            self.pressure[count] -= self.pressure[count] >> 7
            if self.excess[count]:
                self.pressure[count] += (1 if self.excess[count] > 0 else -1) * PRESSURE_A_ROUND

    def _record(self) -> bool:
        """Whether it now has two."""
        owners = [self.owner[self.place_of[cell]] for cell in range(self.cells)]
        if owners not in self.found:
            self.found.append(owners)
        return len(self.found) == 2
