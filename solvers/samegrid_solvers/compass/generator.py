"""Version 1: grow regions, print every count, then turn counts to dashes while one solution stays.

It asks the first solver only whether a puzzle has one solution, so a quicker or differently
ordered search makes the same charts.
"""

from dataclasses import replace

from samegrid_games.compass.puzzle import Compass, CompassPuzzle
from samegrid_solvers.budget import Budget, Refused
from samegrid_solvers.compass.first.search import Search
from samegrid_solvers.compass.regions import grow, is_varied
from samegrid_solvers.rng import Rng

REGIONS = {4: (3, 4), 5: (4, 5, 6), 6: (6, 7, 8), 7: (8, 9, 10)}
CANDIDATES = 500
STEPS = 20_000_000


def generate(size: int, seed: int) -> CompassPuzzle:
    rng = Rng(seed, size)
    budget = Budget(STEPS)
    count = rng.choice(REGIONS[size])
    for _ in range(CANDIDATES):
        puzzle = fully_printed(size, count, rng)
        if puzzle and is_unique(puzzle, budget):
            return _thin(puzzle, rng, budget)
    raise Refused(f"none of its {CANDIDATES} candidates had a single solution")


def fully_printed(size: int, count: int, rng: Rng) -> CompassPuzzle | None:
    """Random regions with all their counts, or None if they came out too alike."""
    board = CompassPuzzle(size, size, ())
    regions = grow(board, count, rng)
    if not is_varied(board, regions):
        return None
    compasses = sorted(_place_compass(board, region, rng) for region in regions)
    return replace(board, compasses=tuple(compasses))


def _place_compass(board: CompassPuzzle, region: list[int], rng: Rng) -> Compass:
    # On the board's edge a compass has a direction with nothing to count, so prefer the inside.
    home = max(rng.choice(region), rng.choice(region), key=lambda at: len(board.neighbours(at)))
    blank = Compass(*board.cell(home), ())
    views = [blank.sees(board.cell(cell)) for cell in region]
    return blank._replace(counts=tuple(map(sum, zip(*views, strict=True))))


def _thin(puzzle: CompassPuzzle, rng: Rng, budget: Budget) -> CompassPuzzle:
    for clue in rng.shuffled(range(4 * len(puzzle.compasses))):
        thinner = with_dash(puzzle, *divmod(clue, 4))
        if is_unique(thinner, budget):
            puzzle = thinner
    return puzzle


def with_dash(puzzle: CompassPuzzle, region: int, direction: int) -> CompassPuzzle:
    compasses = list(puzzle.compasses)
    counts = list(compasses[region].counts)
    counts[direction] = None
    compasses[region] = compasses[region]._replace(counts=tuple(counts))
    return replace(puzzle, compasses=tuple(compasses))


def is_unique(puzzle: CompassPuzzle, budget: Budget) -> bool:
    """By the search alone, since its steps decide which seeds are refused."""
    search = Search(puzzle)
    exhausted = search.run(budget.left)
    budget.spend(search.steps)
    return exhausted and len(search.found) == 1
