"""Seeded Compass boards of 8×8 to 12×12, of kinds that the generator never makes."""

from dataclasses import replace
from functools import partial
from itertools import compress, product

from samegrid_games.compass.puzzle import Compass, CompassPuzzle
from samegrid_solvers.budget import Budget, Refused
from samegrid_solvers.compass.generator import is_unique, with_dash
from samegrid_solvers.compass.regions import grow
from samegrid_solvers.rng import Rng
from tests.benchmarks.outside import Named

SIDES = (8, 10, 12)
COMPASSES = (3, 6, 12, 24)
PERCENTS_PRINTED = (25, 50, 75, 100)
THINNED = ((8, 6), (9, 12), (10, 12), (12, 20), (12, 26))
"""Sides and compasses at which a full print often has one solution."""
TIGHT_COMPASSES = (3, 4, 6, 8)
TIGHT_DRAWS = 4


def sparse(seed):
    """Most have several solutions. A twin of each has one count moved, which may leave none."""
    for side, count, percent in product(SIDES, COMPASSES, PERCENTS_PRINTED):
        rng = Rng(seed, side, count, percent)
        puzzle = _printed(side, count, rng)
        for clue in rng.shuffled(range(4 * count))[4 * count * percent // 100 :]:
            puzzle = with_dash(puzzle, *divmod(clue, 4))
        name = f"{side}×{side}, {count} compasses, {percent}% printed, seed {seed}"
        yield Named(name, puzzle)
        yield Named(f"{name}, miscounted", _miscounted(puzzle, rng))


def thinned(seed):
    """Each has one solution, and no count that a long search can spare. And a twin, as above."""
    for side, count in THINNED:
        rng = Rng(seed, side, count)
        puzzle = _printed(side, count, rng)
        while not _is_proved(puzzle, 30_000):
            puzzle = _printed(side, count, rng)
        for clue in rng.shuffled(range(4 * count)):
            if _is_proved(thinner := with_dash(puzzle, *divmod(clue, 4)), 400_000):
                puzzle = thinner
        name = f"{side}×{side}, {count} compasses, thinned, seed {seed}"
        yield Named(name, puzzle)
        yield Named(f"{name}, miscounted", _miscounted(puzzle, rng))


def tight(seed):
    """A few large regions with all their counts, which only just fit. Many have one solution."""
    for side, count, draw in product(SIDES, TIGHT_COMPASSES, range(TIGHT_DRAWS)):
        rng = Rng(seed, side, count, draw)
        board = CompassPuzzle(side, side, ())
        regions = grow(board, count, rng)
        blanks = [Compass(*board.cell(rng.choice(region)), ()) for region in regions]
        _trade(board, blanks, regions, rng)
        compasses = sorted(map(partial(_counted, board), blanks, regions))
        name = f"{side}×{side}, {count} compasses, tight, seed {seed}.{draw}"
        yield Named(name, replace(board, compasses=tuple(compasses)))


def _trade(board, blanks, regions, rng):
    """Puts a price on each count, and moves cells to neighbours that pay more while any will."""
    cells = range(board.rows * board.cols)
    offers = []
    for blank in blanks:
        prices = [rng.below(100) for _ in range(4)]
        offers.append([sum(compress(prices, blank.sees(board.cell(cell)))) for cell in cells])
    owners = {cell: owner for owner, region in enumerate(regions) for cell in region}
    homes = replace(board, compasses=tuple(blanks)).homes()
    is_settled = False
    while not is_settled:
        is_settled = True
        for cell in rng.shuffled(cell for cell in cells if cell not in homes):
            seller = owners[cell]
            offer, buyer = max(
                (offers[owners[at]][cell], owners[at]) for at in board.neighbours(cell)
            )
            rest = [other for other in regions[seller] if other != cell]
            if offer > offers[seller][cell] and len(list(board.parts(rest))) == 1:
                regions[seller], owners[cell], is_settled = rest, buyer, False
                regions[buyer].append(cell)


def _is_proved(puzzle, steps):
    try:
        return is_unique(puzzle, Budget(steps))
    except Refused:
        return False


def _printed(side, count, rng):
    board = CompassPuzzle(side, side, ())
    compasses = [
        _counted(board, Compass(*board.cell(rng.choice(region)), ()), region)
        for region in grow(board, count, rng)
    ]
    return replace(board, compasses=tuple(sorted(compasses)))


def _counted(board, blank, region):
    views = [blank.sees(board.cell(cell)) for cell in region]
    return blank._replace(counts=tuple(map(sum, zip(*views, strict=True))))


def _clues(puzzle):
    return [
        (region, direction)
        for region, compass in enumerate(puzzle.compasses)
        for direction, count in enumerate(compass.counts)
        if count is not None
    ]


def _miscounted(puzzle, rng):
    region, direction = rng.choice(_clues(puzzle))
    compasses = list(puzzle.compasses)
    counts = list(compasses[region].counts)
    counts[direction] = abs(counts[direction] + rng.choice((-3, -2, -1, 1, 2, 3)))
    compasses[region] = compasses[region]._replace(counts=tuple(counts))
    return replace(puzzle, compasses=tuple(compasses))
