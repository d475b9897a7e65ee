"""The second solver: a SAT encoding, with connectivity added as cuts when a model breaks it.

A step is one call of the SAT solver or one conflict within it. The counts depend on the version
of python-sat, so this solver only ever confirms: nothing that shapes a chart may consult it.
"""

from collections.abc import Iterator
from itertools import product
from typing import Any, TypeAlias

from samegrid_games.compass.puzzle import Compass, CompassPuzzle
from samegrid_solvers.verdict import Verdict, in_rows, verdict_from_count

Claims: TypeAlias = list[dict[int, int]]
"""For each region, the SAT variable of each cell that it might own."""


def solve(puzzle: CompassPuzzle, max_steps: int) -> Verdict:
    from pysat.solvers import Gluecard4  # Slow to load, and most commands never need it.

    beside = [puzzle.neighbours(cell) for cell in range(puzzle.rows * puzzle.cols)]
    claims = _claims(puzzle)
    found: list[list[int]] = []
    calls = steps = 0
    outcome = None
    with Gluecard4() as sat:
        _encode(sat, puzzle, claims, beside)
        while len(found) < 2 and steps < max_steps:
            sat.conf_budget(max_steps - steps)
            outcome = sat.solve_limited()
            calls += 1
            steps = calls + sat.accum_stats()["conflicts"]
            if not outcome:
                break
            owners = _owners(sat.get_model(), claims)
            if cuts := list(_cuts(puzzle, claims, beside, owners)):
                sat.append_formula(cuts)
            else:
                found.append(owners)
                sat.add_clause([-claims[region][cell] for cell, region in enumerate(owners)])
    solutions = [in_rows(owners, puzzle.cols) for owners in found]
    return verdict_from_count(solutions, min(steps, max_steps), exhausted=outcome is False)


def _claims(puzzle: CompassPuzzle) -> Claims:
    homes = puzzle.homes()
    claims: Claims = []
    used = 0
    for compass, home in zip(puzzle.compasses, homes, strict=True):
        cells = [
            cell
            for cell in range(puzzle.rows * puzzle.cols)
            if cell == home or (cell not in homes and _in_range(compass, *puzzle.cell(cell)))
        ]
        claims.append({cell: used + place for place, cell in enumerate(cells, 1)})
        used += len(cells)
    return claims


def _in_range(compass: Compass, row: int, col: int) -> bool:
    """A path to a cell that lies some rows north has a cell in each of them, and so on round."""
    offsets = (compass.row - row, col - compass.col, row - compass.row, compass.col - col)
    return all(
        count is None or offset <= count
        for count, offset in zip(compass.counts, offsets, strict=True)
    )


def _encode(sat: Any, puzzle: CompassPuzzle, claims: Claims, beside: list[list[int]]) -> None:
    for cell in range(len(beside)):
        _exactly(sat, [claim[cell] for claim in claims if cell in claim], 1)
    for compass, home, claim in zip(puzzle.compasses, puzzle.homes(), claims, strict=True):
        views = [(variable, compass.sees(puzzle.cell(cell))) for cell, variable in claim.items()]
        for direction, count in enumerate(compass.counts):
            if count is not None:
                _exactly(sat, [variable for variable, seen in views if seen[direction]], count)
        for cell, variable in claim.items():
            if cell != home:
                sat.add_clause(
                    [-variable, *(claim[near] for near in beside[cell] if near in claim)]
                )


def _exactly(sat: Any, variables: list[int], count: int) -> None:
    if count > len(variables):
        sat.append_formula([[1], [-1]])
        return
    sat.add_atmost(variables, count)
    sat.add_atmost([-variable for variable in variables], len(variables) - count)


def _owners(model: list[int], claims: Claims) -> list[int]:
    owners = {
        cell: region
        for region, claim in enumerate(claims)
        for cell, variable in claim.items()
        if model[variable - 1] > 0
    }
    return [owners[cell] for cell in range(len(owners))]


def _cuts(
    puzzle: CompassPuzzle, claims: Claims, beside: list[list[int]], owners: list[int]
) -> Iterator[list[int]]:
    """Any region that has a cell in a part with no compass also has one on that part's rim."""
    homes = puzzle.homes()
    for region, home in enumerate(homes):
        for part in puzzle.parts([cell for cell, owner in enumerate(owners) if owner == region]):
            if home in part:
                continue
            rim = sorted({near for cell in part for near in beside[cell]}.difference(part))
            for claim, cell in product(claims, part):
                if cell in claim:
                    yield [-claim[cell], *(claim[near] for near in rim if near in claim)]
