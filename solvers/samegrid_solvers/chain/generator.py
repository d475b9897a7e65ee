"""Version 1: of a few random boards that can be solved, the one on which par is most of a prize.

Each test of a board has one exact answer, so a faster search would choose the same boards.
"""

from collections.abc import Iterator
from itertools import islice

from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_solvers.budget import Refused
from samegrid_solvers.chain.first.walk import Walk
from samegrid_solvers.chain.shapes import (
    free_shape,
    is_handsome,
    random_frame,
    symmetric_shape,
    upright,
)
from samegrid_solvers.rng import Rng

GOOD_SLACK = 3
FINALISTS = 3
FRAMES = 200
PICKY_FRAMES = 30
"""After these a seed's wishes are dropped, since a size may have no board that meets them."""
SHAPES_A_FRAME = 60
STEPS_A_SHAPE = 50_000_000


def generate(size: int, seed: int) -> ChainPuzzle:
    rng = Rng(seed, size)
    best = None
    most_slack = -1
    for puzzle, slack in islice(_solvable_boards(size, rng), FINALISTS):
        if slack > most_slack:
            best, most_slack = puzzle, slack
        if slack >= GOOD_SLACK:
            break
    if best is None:
        raise Refused("none of its candidates could be solved")
    return upright(best, rng)


def slack_of(puzzle: ChainPuzzle, *, needs_circuit: bool = False) -> int | None:
    """How many rods over par the longest chain has; None if the board will not do."""
    walk = Walk(puzzle.points, STEPS_A_SHAPE)
    slack = None
    circuit = walk.shortest_circuit()
    chain = walk.shortest_chain() if circuit or not needs_circuit else []
    par = len(chain) - 1
    # A circuit covers the board too, so a short one would beat par.
    if chain and not 0 < len(circuit) < par:
        slack = len(walk.longest_chain(at_least=par)) - len(chain)
    if walk.gave_up:
        raise Refused(f"the generator used up its {STEPS_A_SHAPE:,} steps")
    return slack


def _solvable_boards(size: int, rng: Rng) -> Iterator[tuple[ChainPuzzle, int]]:
    """Each with its slack, and at most one from a frame."""
    wants_symmetry = rng.below(4) == 0
    wants_circuit = rng.below(4) == 0
    found_one = False
    for number in range(FRAMES):
        is_picky = number < PICKY_FRAMES
        if found_one and not is_picky:
            return
        for puzzle in _boards(size, rng, symmetric=wants_symmetry and is_picky):
            slack = slack_of(puzzle, needs_circuit=wants_circuit and is_picky)
            if slack is not None:
                found_one = True
                yield puzzle, slack
                break


def _boards(size: int, rng: Rng, *, symmetric: bool) -> Iterator[ChainPuzzle]:
    frame = random_frame(size, rng)
    seen = []
    for _ in range(SHAPES_A_FRAME):
        shape = (symmetric_shape if symmetric else free_shape)(frame, size, rng)
        if shape is not None and shape not in seen and is_handsome(shape, frame):
            seen.append(shape)
            yield ChainPuzzle(tuple(sorted(shape)), tuple(sorted(set(frame) - shape)))
