"""Chain's atlas: a shelf for each size, with a mix of boards, from easy to expert."""

from collections.abc import Callable
from typing import NamedTuple

from samegrid_games.chain.lattice import symmetries_of
from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_solvers.chain.engine import ENGINE
from samegrid_solvers.chain.first.walk import Walk
from samegrid_solvers.chain.generator import GOOD_SLACK, STEPS_A_SHAPE, generate, slack_of
from samegrid_solvers.chain.rarity import grade_at, rarity_of
from samegrid_solvers.chain.shapes import neighbour_counts
from samegrid_solvers.chart import Recipe
from samegrid_solvers.grades import GRADES, Grade

GENERATOR = 1
SEEDS = {16: 440, 24: 330, 32: 130, 40: 77}
"""How many to choose each shelf from."""
EACH_GRADE = 3
CIRCUITS = 1
SYMMETRIC = 1
"""Of each grade on a shelf, if the seeds give them."""
MOST_IN_ONE_FRAME = 2
FEW_WALLS = 5


class _Entry(NamedTuple):
    """Sorts best first."""

    loose_points: int
    slack_missing: int
    extra_walls: int
    seed: int
    grade: str
    rarity: float
    has_circuit: bool
    is_symmetric: bool
    fingerprint: str
    frame: str


def choose() -> list[Recipe]:
    return [
        Recipe(ENGINE.game.name, size, entry.seed, GENERATOR)
        for size in ENGINE.shelf_sizes
        for entry in sorted(_shelf(size), key=lambda entry: entry.rarity)
    ]


def _shelf(size: int) -> list[_Entry]:
    entries = sorted(_entry(size, seed) for seed in range(1, SEEDS[size] + 1))
    shelf: list[_Entry] = []

    def top_up(grade: Grade, wanted: int, kind: Callable[[_Entry], bool]) -> None:
        suitable = [entry for entry in entries if entry.grade == grade and kind(entry)]
        for entry in suitable:
            is_new = all(other.fingerprint != entry.fingerprint for other in shelf)
            has_room = sum(other.frame == entry.frame for other in shelf) < MOST_IN_ONE_FRAME
            if is_new and has_room and sum(other in suitable for other in shelf) < wanted:
                shelf.append(entry)

    for grade in GRADES:
        top_up(grade, CIRCUITS, lambda entry: entry.has_circuit)
        top_up(grade, SYMMETRIC, lambda entry: entry.is_symmetric)
        top_up(grade, EACH_GRADE, lambda entry: True)
    return shelf


def _entry(size: int, seed: int) -> _Entry:
    puzzle = generate(size, seed)
    rarity = rarity_of(puzzle)
    assert rarity
    return _Entry(
        loose_points=neighbour_counts(set(puzzle.points)).count(1),
        slack_missing=max(0, GOOD_SLACK - (slack_of(puzzle) or 0)),
        extra_walls=max(0, len(puzzle.walls) - FEW_WALLS),
        seed=seed,
        grade=grade_at(rarity),
        rarity=rarity,
        has_circuit=bool(Walk(puzzle.points, STEPS_A_SHAPE).shortest_circuit()),
        is_symmetric=len(symmetries_of(puzzle.points)) > 1,
        fingerprint=ENGINE.game.fingerprint(puzzle),
        frame=ENGINE.game.fingerprint(ChainPuzzle(puzzle.points + puzzle.walls)),
    )
