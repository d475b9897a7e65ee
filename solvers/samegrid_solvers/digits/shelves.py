"""Choosing a digit game's atlas from the first seeds of its graded generator."""

from collections import Counter
from collections.abc import Callable, Iterator

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_solvers.chart import Recipe
from samegrid_solvers.digits.deduction.ladder import Ladder, candidates_of
from samegrid_solvers.engine import Engine
from samegrid_solvers.grades import GRADES

SEEDS = range(1, 101)
GENERATOR = 1


def fill_shelves(
    engine: Engine[DigitPuzzle], ladder: Ladder, count: int, suits: Callable[[DigitPuzzle], bool]
) -> Iterator[Recipe]:
    """`count` charts of each size and no twins: as many of each grade, from the least effort up."""
    taken: set[str] = set()
    for size in engine.shelf_sizes:
        grades = engine.grading.offered[size]
        for grade in grades:
            pool: dict[str, tuple[tuple[int, ...], int]] = {}
            for seed in SEEDS:
                puzzle = engine.grading.generators[GENERATOR](size, seed, grade)
                if suits(puzzle) and (mark := engine.game.fingerprint(puzzle)) not in taken:
                    pool.setdefault(mark, (effort(ladder, puzzle), seed))
            for mark in _strides(sorted(pool, key=pool.__getitem__), count // len(grades)):
                taken.add(mark)
                yield Recipe(engine.game.name, size, pool[mark][1], GENERATOR, grade.value)


def _strides(ranked: list[str], count: int) -> list[str]:
    """Evenly from the first, and short of the last, which is apt to be a slog."""
    if len(ranked) < count:
        raise ValueError(f"{count} charts are wanted, and only {len(ranked)} suit")
    return [ranked[place * len(ranked) // count] for place in range(count)]


def effort(ladder: Ladder, puzzle: DigitPuzzle) -> tuple[int, ...]:
    """How many passes the techniques of each grade make, the hardest grade first."""
    board = candidates_of(puzzle, puzzle.givens)
    passes: Counter[str] = Counter()
    while board.blanks:
        passes[next(rung.grade for rung in ladder.rungs if rung.apply(board))] += 1
    return tuple(passes[grade] for grade in reversed(GRADES))


def is_balanced(puzzle: DigitPuzzle) -> bool:
    """Whether signs run both ways, and clues reach every row, column and quarter of the board."""
    across = sum(abs(high - low) == 1 for low, high in puzzle.signs)
    if 4 * min(across, len(puzzle.signs) - across) < len(puzzle.signs):
        return False
    touched = {puzzle.cell(index) for sign in puzzle.signs for index in sign}
    touched |= {puzzle.cell(index) for index, digit in enumerate(puzzle.givens) if digit}
    if any(len(set(lines)) < puzzle.size for lines in zip(*touched, strict=True)):
        return False
    half = puzzle.size // 2
    ends = (range(half), range(puzzle.size - half, puzzle.size))
    return all(
        sum(row in rows and col in cols for row, col in touched) >= half
        for rows in ends
        for cols in ends
    )
