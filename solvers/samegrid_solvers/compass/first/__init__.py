"""The first solver: deduce from counts and connectivity, guess when stuck, learn from dead ends.

Each layer extends the one before: `trail`, `lessons`, `counts`, `paths`, `search`. A step is one
fact settled, by deduction or by a guess: that a cell is in a region, or that it is not.

A long search takes turns with `drift`, which can end it early with two solutions, and `weighing`,
which can end it with any verdict. Their work is in step with its own, and only its own is counted.
"""

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.compass.first.drift import Drift
from samegrid_solvers.compass.first.search import Search
from samegrid_solvers.compass.first.weighing import Weighing
from samegrid_solvers.verdict import Verdict, in_rows, verdict_from_count

STEPS_A_TURN = 4_000
TRIES_A_STEP = 6
SHORT_PROOF = 80_000
"""Once a solution is known, weighing rests until this many steps: it would slow most proofs."""
_MOST_STEPS = 2**34
"""Keeps the search's C counters from overflowing."""


def solve(puzzle: CompassPuzzle, max_steps: int) -> Verdict:
    search = Search(puzzle)
    found, exhausted = _take_turns(puzzle, search, min(max_steps, _MOST_STEPS))
    solutions = [in_rows(owners, puzzle.cols) for owners in found]
    return verdict_from_count(solutions, min(search.steps, max_steps), exhausted=exhausted)


def _take_turns(puzzle: CompassPuzzle, search: Search, limit: int) -> tuple[list[list[int]], bool]:
    """The solutions found, and whether there can be no others."""
    drift = weighing = None
    while not search.run(min(search.steps + STEPS_A_TURN, limit)):
        if len(search.found) == 2 or search.steps > limit:
            return search.found, False
        drift = drift or Drift(puzzle)
        drift.run(TRIES_A_STEP * search.steps)
        if len(found := _distinct(search.found + drift.found)) > 1:
            return found, False
        if search.steps < SHORT_PROOF and (found or (weighing and weighing.found)):
            continue
        weighing = weighing or Weighing(puzzle)
        if weighing.run(search.steps // 2):
            return weighing.found, True
        if len(found := _distinct(found + weighing.found)) > 1:
            return found, False
    return search.found, True


def _distinct(found: list[list[int]]) -> list[list[int]]:
    return [owners for at, owners in enumerate(found) if owners not in found[:at]]
