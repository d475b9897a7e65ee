"""The counts once more, as sums of smaller counts that have variables of their own.

A limit lets the solver learn only about single cells, so it tries every way of picking three from
a corner. With these it can learn "at most three in this corner", once, for both sides that see it.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import TypeAlias

from samegrid_games.compass.puzzle import Compass
from samegrid_solvers.compass.second.encoding import Claims, Clause, Encoding

Number: TypeAlias = list[int]
"""In unary: its first variable is true if it is 1 or more, its second if 2 or more, and so on."""


def sums(encoding: Encoding) -> list[Clause]:
    adder = _Adder(encoding.variables)
    for compass, claims in zip(encoding.puzzle.compasses, encoding.regions, strict=True):
        printed = {side: number for side, number in enumerate(compass.counts) if number}
        parts: dict[int, list[Number]] = defaultdict(list)
        for sides, variables in _sectors(encoding, compass, claims).items():
            held = adder.total([[each] for each in variables], min(printed[side] for side in sides))
            for side in sides:
                parts[side].append(held)
        for side, number in printed.items():
            adder.clauses.append(adder.total(parts[side], number)[number - 1 :])
    return adder.clauses


def _sectors(
    encoding: Encoding, compass: Compass, claims: Claims
) -> dict[tuple[int, ...], list[int]]:
    """A region's variables, by the printed counts that they add to."""
    sectors = defaultdict(list)
    for cell, variable in claims.items():
        seen = compass.sees(encoding.puzzle.cell(cell))
        if sides := tuple(
            side for side, number in enumerate(compass.counts) if number and seen[side]
        ):
            sectors[sides].append(variable)
    return sectors


class _Adder:
    """Each number that it gives is bound by `clauses` to be the true sum, and at most `most`."""

    def __init__(self, variables: Iterator[int]) -> None:
        self.clauses: list[Clause] = []
        self._variables = variables

    def total(self, numbers: list[Number], most: int) -> Number:
        """None of `numbers` may be longer than `most`."""
        if len(numbers) < 2:
            return numbers[0] if numbers else []
        half = len(numbers) // 2
        return self._add(self.total(numbers[:half], most), self.total(numbers[half:], most), most)

    def _add(self, one: Number, other: Number, most: int) -> Number:
        total = [next(self._variables) for _ in range(min(len(one) + len(other), most))]
        for (i, under_i), (j, under_j) in product(_unders(one), _unders(other)):
            if 0 < i + j <= most + 1:
                self.clauses.append([*under_i, *under_j, *total[i + j - 1 : i + j]])
            if i + j < len(total):
                self.clauses.append([*one[i : i + 1], *other[j : j + 1], -total[i + j]])
        return total


def _unders(number: Number) -> Iterator[tuple[int, Clause]]:
    """Each value from 0 up, with the clause that says that `number` is less."""
    return enumerate([[], *([-variable] for variable in number)])
