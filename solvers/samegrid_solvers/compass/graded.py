"""Version 1 for a grade: print every count, then turn counts to dashes while the ladder finishes.

A puzzle that the ladder finishes has one solution, so only an expert chart needs a solver, to
spare the what-ifs from puzzles that have two.
"""

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.budget import Budget, Refused
from samegrid_solvers.compass.deduction.ladder import climb
from samegrid_solvers.compass.generator import REGIONS, STEPS, fully_printed, is_unique, with_dash
from samegrid_solvers.grades import GRADES, SEARCH, Grade
from samegrid_solvers.rng import Rng

CANDIDATES = 5_000
EXPERT_DASHES = 2
"""How many counts an expert chart loses after the hard techniques can spare no more."""


def generate(size: int, seed: int, grade: Grade) -> CompassPuzzle:
    level = GRADES.index(grade)
    rng = Rng(seed, size, level)
    budget = Budget(STEPS)
    top = Grade.HARD if grade is Grade.EXPERT else grade
    for _ in range(CANDIDATES):
        puzzle = fully_printed(size, rng.choice(REGIONS[size]), rng)
        if not puzzle or climb(puzzle, top).grade == SEARCH:
            continue
        puzzle = _thin(puzzle, top, rng)
        if grade is Grade.EXPERT:
            puzzle = _thin_past_hard(puzzle, rng, budget)
        if level == 0 or climb(puzzle, GRADES[level - 1]).grade == SEARCH:
            return puzzle
    raise Refused(f"none of its {CANDIDATES:,} candidates came out {grade}")


def _printed(puzzle: CompassPuzzle, rng: Rng) -> list[tuple[int, int]]:
    return rng.shuffled(
        (region, direction)
        for region, compass in enumerate(puzzle.compasses)
        for direction, count in enumerate(compass.counts)
        if count is not None
    )


def _thin(puzzle: CompassPuzzle, top: Grade, rng: Rng) -> CompassPuzzle:
    counts = _printed(puzzle, rng)
    if top is Grade.EASY:  # Counts to spare give a beginner more than one way forward.
        del counts[len(counts) // 2 :]
    for count in counts:
        thinner = with_dash(puzzle, *count)
        if climb(thinner, top).grade != SEARCH:
            puzzle = thinner
    return puzzle


def _thin_past_hard(puzzle: CompassPuzzle, rng: Rng, budget: Budget) -> CompassPuzzle:
    dashes = 0
    for count in _printed(puzzle, rng):
        thinner = with_dash(puzzle, *count)
        if is_unique(thinner, budget) and climb(thinner).grade != SEARCH:
            puzzle, dashes = thinner, dashes + 1
            if dashes == EXPERT_DASHES:
                break
    return puzzle
