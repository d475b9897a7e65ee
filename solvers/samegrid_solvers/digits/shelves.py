"""Choosing a digit game's atlas from the first seeds of its generator."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_solvers.engine import Engine

T = TypeVar("T")


def survey(
    engine: Engine[DigitPuzzle], size: int, seeds: int, suits: Callable[[DigitPuzzle], bool]
) -> dict[int, DigitPuzzle]:
    """The puzzles of seeds 1 to `seeds` that suit an atlas, by seed, with no two of them twins."""
    distinct: dict[str, tuple[int, DigitPuzzle]] = {}
    for seed in range(1, seeds + 1):
        puzzle = engine.generators[engine.latest_generator](size, seed)
        if suits(puzzle):
            distinct.setdefault(engine.game.fingerprint(puzzle), (seed, puzzle))
    return dict(distinct.values())


def is_balanced(puzzle: DigitPuzzle) -> bool:
    """Whether signs run both ways, and some clue touches every row, column and corner."""
    across = sum(high - low in (1, -1) for low, high in puzzle.signs)
    if 3 * min(across, len(puzzle.signs) - across) < len(puzzle.signs):
        return False
    touched = {puzzle.cell(index) for sign in puzzle.signs for index in sign}
    touched |= {puzzle.cell(index) for index, digit in enumerate(puzzle.givens) if digit}
    half = puzzle.size // 2
    ends = (range(half), range(puzzle.size - half, puzzle.size))
    return all(len(set(lines)) == puzzle.size for lines in zip(*touched, strict=True)) and all(
        sum(row in rows and col in cols for row, col in touched) >= half
        for rows in ends
        for cols in ends
    )


def evenly(items: Sequence[T], count: int) -> list[T]:
    """`count` of the items, from the first to the last in even strides."""
    if len(items) < count:
        raise ValueError(f"{count} charts are wanted, and only {len(items)} suit")
    return [items[place * (len(items) - 1) // (count - 1)] for place in range(count)]
