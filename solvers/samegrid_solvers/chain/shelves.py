"""Chain's atlas: a shelf for each size, with a mix of boards, from low par to high."""

from collections.abc import Callable
from typing import NamedTuple

from samegrid_games.chain.lattice import symmetries_of
from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_solvers.chain.engine import ENGINE
from samegrid_solvers.chain.generator import GOOD_SLACK, generate, slack_of
from samegrid_solvers.chain.shapes import neighbour_counts
from samegrid_solvers.chart import Recipe

SEEDS = {16: 440, 24: 330, 32: 130, 40: 77}
"""How many to choose each shelf from."""
SHELF = 12
CIRCUITS = 3
SYMMETRIC = 5
MOST_IN_ONE_FRAME = 2
FEW_WALLS = 5


class _Entry(NamedTuple):
    """Sorts best first."""

    loose_points: int
    slack_missing: int
    extra_walls: int
    seed: int
    par: int
    has_circuit: bool
    is_symmetric: bool
    fingerprint: str
    frame: str


def choose() -> list[Recipe]:
    return [
        Recipe(ENGINE.game.name, size, entry.seed, 1)
        for size in ENGINE.shelf_sizes
        for entry in sorted(_shelf(size), key=lambda entry: (entry.par, entry.seed))
    ]


def _shelf(size: int) -> list[_Entry]:
    entries = sorted(_entry(size, seed) for seed in range(1, SEEDS[size] + 1))
    shelf: list[_Entry] = []

    def top_up(wanted: int, suits: Callable[[_Entry], bool]) -> None:
        for entry in filter(suits, entries):
            is_new = all(other.fingerprint != entry.fingerprint for other in shelf)
            has_room = sum(other.frame == entry.frame for other in shelf) < MOST_IN_ONE_FRAME
            if is_new and has_room and sum(map(suits, shelf)) < wanted:
                shelf.append(entry)

    top_up(CIRCUITS, lambda entry: entry.has_circuit)
    top_up(SYMMETRIC, lambda entry: entry.is_symmetric)
    top_up(SHELF, lambda entry: True)
    return shelf


def _entry(size: int, seed: int) -> _Entry:
    puzzle = generate(size, seed)
    facts = ENGINE.first.run(puzzle, ENGINE.first.chart_steps).facts
    return _Entry(
        loose_points=neighbour_counts(set(puzzle.points)).count(1),
        slack_missing=max(0, GOOD_SLACK - (slack_of(puzzle) or 0)),
        extra_walls=max(0, len(puzzle.walls) - FEW_WALLS),
        seed=seed,
        par=facts["minimum"] or 0,
        has_circuit=facts["closed_minimum"] is not None,
        is_symmetric=len(symmetries_of(puzzle.points)) > 1,
        fingerprint=ENGINE.game.fingerprint(puzzle),
        frame=ENGINE.game.fingerprint(ChainPuzzle(puzzle.points + puzzle.walls)),
    )
