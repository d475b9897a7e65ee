"""A puzzle as clauses and at-most limits: all of the rules but full connectivity."""

from collections.abc import Iterable, Iterator
from itertools import count, product
from typing import TypeAlias

from samegrid_games.compass.puzzle import Compass, CompassPuzzle
from samegrid_games.game import Cell

Clause: TypeAlias = list[int]
Limit: TypeAlias = tuple[list[int], int]
"""Literals, and how many of them may be true."""
Claims: TypeAlias = dict[int, int]
"""The variable of each cell that one region might own."""


def any_of(claims: Claims, cells: Iterable[int]) -> Clause:
    return [claims[cell] for cell in cells if cell in claims]


class Encoding:
    def __init__(self, puzzle: CompassPuzzle) -> None:
        self.puzzle = puzzle
        self.cells = range(puzzle.rows * puzzle.cols)
        self.homes = puzzle.homes()
        self.beside = [puzzle.neighbours(cell) for cell in self.cells]
        self.plain = [cell for cell in self.cells if cell not in self.homes]
        self.variables = variables = count(1)
        self.regions: list[Claims] = []
        for compass, home in zip(puzzle.compasses, self.homes, strict=True):
            cells = [cell for cell in self.plain if _in_range(compass, puzzle.cell(cell))]
            self.regions.append({cell: next(variables) for cell in (home, *cells)})
        self.leads = {
            (cell, near): next(variables) for cell in self.plain for near in self.beside[cell]
        }
        """True if the way from a cell to its compass goes on through that neighbour."""

    def limits(self) -> Iterator[Limit]:
        for cell in self.cells:
            yield from _exactly([claims[cell] for claims in self.regions if cell in claims], 1)
        spare = len(self.cells)
        uncounted: list[int] = []
        for compass, claims in zip(self.puzzle.compasses, self.regions, strict=True):
            sides = {
                side: [
                    claims[cell] for cell in claims if compass.sees(self.puzzle.cell(cell))[side]
                ]
                for side, number in enumerate(compass.counts)
                if number is not None
            }
            numbers = [number or 0 for number in compass.counts]
            for side, variables in sides.items():
                yield from _exactly(variables, numbers[side])
            # Opposite sides share no cell, so a pair from each compass leaves a known rest.
            pair = (0, 2) if sum(numbers[::2]) >= sum(numbers[1::2]) else (1, 3)
            spare -= sum(numbers[side] for side in pair)
            counted = {variable for side in pair for variable in sides.get(side, ())}
            uncounted += [variable for variable in claims.values() if variable not in counted]
        yield uncounted, spare

    def clauses(self) -> Iterator[Clause]:
        """What connectivity implies at short range. It spares the search most cuts."""
        yield from self._ways_home()
        yield from self._lines_crossed()
        yield from self._no_crossings()

    def _ways_home(self) -> Iterator[Clause]:
        for cell in self.plain:
            yield [self.leads[cell, near] for near in self.beside[cell]]
        for (cell, near), lead in self.leads.items():
            if cell < near and (near, cell) in self.leads:
                yield [-lead, -self.leads[near, cell]]
            for claims in self.regions:
                for one, other in ((cell, near), (near, cell)):
                    if one in claims:
                        yield [-lead, -claims[one], *any_of(claims, [other])]

    def _lines_crossed(self) -> Iterator[Clause]:
        """A region that reaches a row or column has a cell in the one before it."""
        cols = self.puzzle.cols
        for compass, claims in zip(self.puzzle.compasses, self.regions, strict=True):
            for cell, variable in claims.items():
                row, col = self.puzzle.cell(cell)
                if abs(row - compass.row) > 1:
                    row += 1 if row < compass.row else -1
                    yield [-variable, *any_of(claims, self.cells[row * cols : (row + 1) * cols])]
                if abs(col - compass.col) > 1:
                    col += 1 if col < compass.col else -1
                    yield [-variable, *any_of(claims, self.cells[col::cols])]

    def _no_crossings(self) -> Iterator[Clause]:
        """Two regions cannot take a diagonal each of a 2×2 block: one would split the other."""
        cols = self.puzzle.cols
        for row, col in product(range(self.puzzle.rows - 1), range(cols - 1)):
            corner = row * cols + col
            falling = self._pairs(corner, corner + cols + 1)
            rising = self._pairs(corner + 1, corner + cols)
            for one, other in product(falling, rising):
                if one != other:
                    yield falling[one] + rising[other]

    def _pairs(self, first: int, second: int) -> dict[int, Clause]:
        """For each region that might own both cells, the clause that says it does not."""
        return {
            region: [-claims[first], -claims[second]]
            for region, claims in enumerate(self.regions)
            if first in claims and second in claims
        }

    def owners(self, model: list[int]) -> list[int]:
        owners = {
            cell: region
            for region, claims in enumerate(self.regions)
            for cell, variable in claims.items()
            if model[variable - 1] > 0
        }
        return [owners[cell] for cell in self.cells]

    def other_than(self, owners: list[int]) -> Clause:
        return [-self.regions[region][cell] for cell, region in enumerate(owners)]


def _in_range(compass: Compass, cell: Cell) -> bool:
    """A path to a cell that lies some rows north has a cell in each of them, and so on round.

    A path into a corner sets out along one side, and that side counts all of it.
    """
    row, col = cell
    north, east, south, west = compass.counts
    rows, upright = abs(row - compass.row), north if row < compass.row else south
    cols, level = abs(col - compass.col), west if col < compass.col else east
    if upright is None or level is None:
        return (upright is None or rows <= upright) and (level is None or cols <= level)
    return rows <= upright and cols <= level and rows + cols <= max(upright, level)


def _exactly(variables: list[int], number: int) -> Iterator[Limit]:
    yield variables, number
    yield [-variable for variable in variables], len(variables) - number
