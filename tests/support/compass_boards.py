"""Compass puzzles for tests, and a brute-force solver that uses none of the product's logic."""

from itertools import product

from hypothesis import strategies as st

from samegrid_games.compass.puzzle import Compass, CompassPuzzle
from samegrid_games.compass.rules import GAME


def drawn(text):
    return GAME.drawing.read(text.split("/"))


def _beside(cell):
    row, col = cell
    return [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]


def counts_of(home, region):
    return (
        sum(row < home[0] for row, _ in region),
        sum(col > home[1] for _, col in region),
        sum(row > home[0] for row, _ in region),
        sum(col < home[1] for _, col in region),
    )


def _fits(compass, region):
    reached = [compass[:2]]
    for cell in reached:
        reached += [near for near in _beside(cell) if near in region and near not in reached]
    actual = counts_of(compass[:2], region)
    return len(reached) == len(region) and all(
        count in (None, found) for count, found in zip(compass.counts, actual, strict=True)
    )


def all_solutions(puzzle):
    """Tries every subset of the cells left over as each compass's region in turn."""

    def divide(number, free, owners):
        if number == len(puzzle.compasses):
            yield [[owners[row, col] for col in range(puzzle.cols)] for row in range(puzzle.rows)]
            return
        compass = puzzle.compasses[number]
        choices = (True,) if number == len(puzzle.compasses) - 1 else (False, True)
        for taken in product(choices, repeat=len(free)):
            region = {compass[:2], *(cell for cell, take in zip(free, taken, strict=True) if take)}
            if _fits(compass, region):
                rest = [cell for cell in free if cell not in region]
                yield from divide(number + 1, rest, owners | dict.fromkeys(region, number))

    homes = [compass[:2] for compass in puzzle.compasses]
    cells = product(range(puzzle.rows), range(puzzle.cols))
    return list(divide(0, [cell for cell in cells if cell not in homes], {}))


@st.composite
def solved_puzzles(draw, sides=(1, 12), most_compasses=26):
    """A puzzle, its compasses in any order, and one of its solutions."""
    rows, cols = draw(st.integers(*sides)), draw(st.integers(*sides))
    random = draw(st.randoms(use_true_random=True))
    cells = list(product(range(rows), range(cols)))
    homes = random.sample(cells, random.randint(1, min(most_compasses, len(cells))))
    owners = {home: number for number, home in enumerate(homes)}
    edge = list(homes)
    while edge:
        cell = random.choice(edge)
        if free := [near for near in _beside(cell) if near in cells and near not in owners]:
            edge.append(random.choice(free))
            owners[edge[-1]] = owners[cell]
        else:
            edge.remove(cell)
    printed = random.choice((0.2, 0.5, 0.8, 1))
    compasses = []
    for number, home in enumerate(homes):
        counts = counts_of(home, [cell for cell in cells if owners[cell] == number])
        kept = tuple(count if random.random() < printed else None for count in counts)
        compasses.append(Compass(*home, kept))
    solution = [[owners[row, col] for col in range(cols)] for row in range(rows)]
    return CompassPuzzle(rows, cols, tuple(compasses)), solution


@st.composite
def puzzles(draw, sides=(1, 12), most_compasses=26):
    """Half of them have one count overwritten, which mostly leaves no solution."""
    puzzle, _ = draw(solved_puzzles(sides, most_compasses))
    compasses = list(puzzle.compasses)
    if draw(st.booleans()):
        number = draw(st.integers(0, len(compasses) - 1))
        counts = list(compasses[number].counts)
        counts[draw(st.integers(0, 3))] = draw(st.integers(0, 5))
        compasses[number] = compasses[number]._replace(counts=tuple(counts))
    return CompassPuzzle(puzzle.rows, puzzle.cols, tuple(compasses))
