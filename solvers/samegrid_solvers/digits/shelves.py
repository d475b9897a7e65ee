"""Choosing a digit game's atlas from the first seeds of its generator."""

from collections.abc import Callable

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_solvers.chart import Recipe
from samegrid_solvers.engine import Engine

SEEDS = range(1, 1001)
GENERATOR = 1


def fill_shelf(
    engine: Engine[DigitPuzzle],
    size: int,
    count: int,
    suits: Callable[[DigitPuzzle], bool],
    effort: Callable[[DigitPuzzle], tuple[int, ...]],
) -> list[Recipe]:
    """`count` charts, no two of them twins, in even strides from the least effort to the most."""
    by_fingerprint: dict[str, tuple[tuple[int, ...], int]] = {}
    for seed in SEEDS:
        puzzle = engine.generators[GENERATOR](size, seed)
        if suits(puzzle):
            by_fingerprint.setdefault(engine.game.fingerprint(puzzle), (effort(puzzle), seed))
    seeds = [seed for _, seed in sorted(by_fingerprint.values())]
    if len(seeds) < count:
        raise ValueError(f"{count} charts of size {size} are wanted, and only {len(seeds)} suit")
    return [
        Recipe(engine.game.name, size, seeds[place * (len(seeds) - 1) // (count - 1)], GENERATOR)
        for place in range(count)
    ]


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
