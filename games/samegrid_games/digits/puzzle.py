"""A digit game's puzzle: givens, and signs that put two neighbours in order."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from typing import Any, TypeAlias

from samegrid_games.errors import PuzzleError
from samegrid_games.fields import required, rows_of, whole_in
from samegrid_games.game import Cell
from samegrid_games.symmetry import turns
from samegrid_games.texts import Text

MIN_SIZE = 3
MAX_SIZE = 9

SIGN_PLACE = Text("a sign's row"), Text("a sign's column")
_GIVEN_PLACE = Text("a given's row"), Text("a given's column")
_GIVEN_DIGIT = Text("a given's digit")

Sign: TypeAlias = tuple[int, int]
"""The cell with the smaller digit, then its neighbour with the larger."""


@dataclass(frozen=True, slots=True)
class DigitPuzzle:
    """Cells are numbered in row order."""

    size: int
    givens: tuple[int, ...]
    """A digit for each cell, 0 where there is none."""
    signs: tuple[Sign, ...]
    """Sorted."""

    def cell(self, index: int) -> Cell:
        return divmod(index, self.size)


@cache
def neighbour_pairs(size: int) -> tuple[tuple[int, int], ...]:
    """Each cell with the one to its right and the one below it, in row order."""
    pairs = []
    for index in range(size * size):
        if index % size < size - 1:
            pairs.append((index, index + 1))
        if index // size < size - 1:
            pairs.append((index, index + size))
    return tuple(pairs)


def unsigned_pairs(size: int, signs: Iterable[Sign]) -> list[tuple[int, int]]:
    """The neighbours with no sign between them."""
    signed = set(signs)
    return [
        (a, b) for a, b in neighbour_pairs(size) if (a, b) not in signed and (b, a) not in signed
    ]


def read_size(data: Mapping[str, Any]) -> int:
    return whole_in(required(data, "size"), '"size"', MIN_SIZE, MAX_SIZE)


def read_cell(row: object, col: object, size: int, names: tuple[Text, Text]) -> int:
    return size * whole_in(row, names[0], 0, size - 1) + whole_in(col, names[1], 0, size - 1)


def read_givens(data: Mapping[str, Any], size: int) -> tuple[int, ...]:
    givens = [0] * (size * size)
    for row, col, value in rows_of(data, "givens", ("row", "col", "digit")):
        index = read_cell(row, col, size, _GIVEN_PLACE)
        digit = whole_in(value, _GIVEN_DIGIT, 1, size)
        if givens[index] not in (0, digit):
            raise PuzzleError(
                Text("the cell {cell} has two different givens", cell=str([row, col]))
            )
        givens[index] = digit
    return tuple(givens)


def write_givens(puzzle: DigitPuzzle) -> list[list[int]]:
    return [[*puzzle.cell(index), digit] for index, digit in enumerate(puzzle.givens) if digit]


def sorted_signs(signs: Iterable[Sign], size: int) -> tuple[Sign, ...]:
    """Without repeats. Raises PuzzleError if two signs share an edge."""
    distinct = set(signs)
    for low, high in sorted(distinct):
        if (high, low) in distinct:
            raise PuzzleError(
                Text(
                    "the cells {first} and {second} have two opposite signs between them",
                    first=str(list(divmod(low, size))),
                    second=str(list(divmod(high, size))),
                )
            )
    return tuple(sorted(distinct))


def twins(puzzle: DigitPuzzle) -> Iterator[DigitPuzzle]:
    """The puzzle turned and mirrored, each also with its digits reversed."""
    size = puzzle.size
    reversed_givens = [digit and size + 1 - digit for digit in puzzle.givens]
    for place, rearrange in _layouts(size):
        signs = [(place[low], place[high]) for low, high in puzzle.signs]
        yield DigitPuzzle(size, rearrange(puzzle.givens), tuple(sorted(signs)))
        reversed_signs = [(high, low) for low, high in signs]
        yield DigitPuzzle(size, rearrange(reversed_givens), tuple(sorted(reversed_signs)))


@cache
def _layouts(size: int) -> list[tuple[list[int], Callable[[Sequence[int]], tuple[int, ...]]]]:
    """For each turn: where each cell goes, and a function that takes every cell's value there."""
    cells = [divmod(index, size) for index in range(size * size)]
    places = [
        [row * size + col for row, col in map(turn.moved, cells)] for turn in turns(size, size)
    ]
    return [(place, itemgetter(*map(place.index, range(len(cells))))) for place in places]
