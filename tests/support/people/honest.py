"""People who work the answer out, all but the ordinary ones at a champion's speed."""

from typing import NamedTuple

# A champion's seconds on a board of 25 cells. All but the hand's grow with the board's side.
READ = 2.0
"""To take in the board."""
HAND = 0.35
SPOT = 0.45
"""To see the next cell that has one value left."""
LOOK = 0.8
"""To go once over the clues, when no cell is ready."""
TRIAL = 5.0
"""To find and follow a supposition in the head."""
GUESS = 0.5
LONGEST_TRIAL = 8


class Deed(NamedTuple):
    thought: float
    move: dict


class Solver:
    """When stuck it tries a value: in its head, or if it `guesses`, on the board."""

    def __init__(self, grid, rng, *, guesses=False):
        self.grid, self.rng, self.guesses = grid, rng, guesses
        self.left, self.written = grid.start(), set(grid.givens)
        self.deeds, self.thought, self.last = [], READ, rng.choice(grid.cells)

    def solve(self):
        while len(self.written) < len(self.left):
            if not self._advance():
                self._try()
        return self.deeds

    def _advance(self):
        """Writes one cell if plain reasoning gives one."""
        self.left = self.grid.narrowed(self.left, self.written)
        while all(self.left) and not (ready := self._with(1)):
            self.thought += LOOK
            before, self.left = self.left, self.grid.narrowed(self.left, self.written)
            if self.left == before:
                return False
        if not all(self.left):
            return False
        cell = min(ready, key=lambda at: self.grid.distance(at, self.last) + 3 * self.rng.random())
        self._write(cell, min(self.left[cell]), SPOT)
        return True

    def _with(self, count):
        blanks = (at for at in self.grid.cells if at not in self.written)
        return [at for at in blanks if len(self.left[at]) == count]

    def _write(self, cell, value, thought):
        self.left[cell] = {value}
        self.written.add(cell)
        self.deeds.append(Deed(self.thought + thought, self.grid.move([cell], value)))
        self.thought, self.last = 0.0, cell

    def _try(self):
        """Every trial is taken to settle its cell, however deep the fault lies. That is quicker
        than life, and leaves entries that no hint would give."""
        cell = self.rng.choice(next(filter(None, map(self._with, range(2, 27)))))
        value, answer = self.rng.choice(sorted(self.left[cell])), self.grid.answers[cell]
        if not self.guesses:
            self.thought += TRIAL
            self.left[cell] = {answer}
        elif value == answer:
            self._write(cell, value, GUESS)
        else:
            left, written = [set(values) for values in self.left], set(self.written)
            self._write(cell, value, GUESS)
            for _ in range(LONGEST_TRIAL):
                if len(self.written) + 1 >= len(left) or not self._advance():
                    break
            self.deeds += [Deed(0, {"op": "undo"})] * len(self.written - written)
            self.left, self.written, self.thought = left, written, self.thought + LOOK
            self.left[cell].remove(value)


def timed(grid, deeds, rng, slowness):
    log, now = [], 0.0
    for thought, move in deeds:
        now += slowness * (HAND + thought * grid.cols / 5) * rng.lognormvariate(0, 0.35)
        log.append((round(1000 * now), move))
    return log


def champion(grid, reasoned, rng):
    return timed(grid, reasoned, rng, rng.uniform(1, 1.5))


def ordinary(grid, reasoned, rng):
    return timed(grid, reasoned, rng, rng.uniform(2, 10))


def thinker(grid, reasoned, rng):
    """Solves it all first, as fast as a champion who writes, then enters it by rows."""
    now = champion(grid, reasoned, rng)[-1][0]
    gap = rng.randint(200, 400)
    moves = [grid.move([cell], grid.answers[cell]) for cell in grid.blanks()]
    return [(now + gap * count, move) for count, move in enumerate(moves, 1)]


def leaper(grid, reasoned, rng):
    """A champion who sees up to four entries at a time, and writes those in any order."""
    deeds, rest = [], list(reasoned)
    while rest:
        count = rng.randint(1, 4)
        seen, rest = rest[:count], rest[count:]
        first, *others = rng.sample([move for _, move in seen], len(seen))
        deeds += [Deed(sum(deed.thought for deed in seen), first), *(Deed(0, m) for m in others)]
    return champion(grid, deeds, rng)


def guesser(grid, reasoned, rng):
    """As quick as a champion, and never stops to think."""
    return champion(grid, Solver(grid, rng, guesses=True).solve(), rng)


def note_taker(grid, reasoned, rng):
    """Pencils values in ahead of entering them. In Compass that is painting and clearing a cell."""
    deeds = []
    for place, deed in enumerate(reasoned):
        if rng.random() < 0.3:
            later, value = rng.choice(reasoned[place:]).move, rng.choice(grid.values)
            if grid.has_notes:
                deeds.append(Deed(0, {**later, "op": "note", "digit": value}))
            else:
                deeds += [Deed(0, {**later, "region": value}), Deed(0, {**later, "region": None})]
        deeds.append(deed)
    return champion(grid, deeds, rng)


def cut_off(grid, reasoned, rng):
    """Any of the others, whose moves from some point on arrive together, maybe all of them."""
    log = rng.choice([champion, thinker, leaper, guesser])(grid, reasoned, rng)
    lost = rng.choice([0, rng.randrange(len(log))])
    back = rng.choice([len(log), rng.randint(lost + 1, len(log))])
    arrival = log[back - 1][0]
    return [(arrival if lost <= at < back else ms, move) for at, (ms, move) in enumerate(log)]


HONEST = (champion, ordinary, thinker, leaper, guesser, note_taker, cut_off)
