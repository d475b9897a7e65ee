"""The first solver: deduce from counts and connectivity, guess when stuck, learn from dead ends.

Each layer extends the one before: `trail`, `lessons`, `counts`, `paths`, `search`. A step is one
fact settled, by deduction or by a guess: that a cell is in a region, or that it is not.
"""

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.compass.first.search import Search
from samegrid_solvers.verdict import Verdict, in_rows, verdict_from_count

_MOST_STEPS = 2**34
"""Keeps the search's C counters from overflowing."""


def solve(puzzle: CompassPuzzle, max_steps: int) -> Verdict:
    search = Search(puzzle)
    exhausted = search.run(min(max_steps, _MOST_STEPS))
    found = [in_rows(owners, puzzle.cols) for owners in search.found]
    return verdict_from_count(found, min(search.steps, max_steps), exhausted=exhausted)
