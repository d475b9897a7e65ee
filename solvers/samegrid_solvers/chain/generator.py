"""Version 1: lay a random chain or loop and wall the rest, or wall a frame symmetrically.

Each test of a board has one exact answer, so a faster search would choose the same boards.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.game import Cell
from samegrid_solvers.budget import Refused
from samegrid_solvers.chain.first.walk import Walk
from samegrid_solvers.chain.laying import Layer
from samegrid_solvers.chain.rarity import grade_of
from samegrid_solvers.chain.shapes import (
    is_handsome,
    random_frame,
    symmetric_shape,
    upright,
    walled,
)
from samegrid_solvers.chain.small_loops import handsome_loops
from samegrid_solvers.grades import Grade
from samegrid_solvers.rng import Rng

GOOD_SLACK = 3
FRAMES = 5000
STEPS_A_SHAPE = 50_000_000
LARGEST_DEALT = 17
"""Up to this size, loops are dealt from a deck of them all."""

_Maker = Callable[[tuple[Cell, ...], int, Rng], set[Cell] | None]


def laid_chain(frame: tuple[Cell, ...], count: int, rng: Rng) -> set[Cell] | None:
    return Layer(frame).lay(count, rng, closed=False)


def laid_loop(frame: tuple[Cell, ...], count: int, rng: Rng) -> set[Cell] | None:
    return Layer(frame).lay(count, rng, closed=True)


_ROTA: tuple[_Maker, ...] = (
    *(laid_loop, laid_chain, laid_chain, laid_chain),
    *(laid_loop, laid_chain, symmetric_shape, laid_chain),
    *(laid_loop, laid_chain, laid_chain),
)
"""Seeds take turns, so that any run of them has its share of each kind."""


def generate(size: int, seed: int) -> ChainPuzzle:
    rng = Rng(seed, size)
    make, dealt = turn_of(seed)
    if make is laid_loop and size <= LARGEST_DEALT:
        deck = loop_deck(size)
        return upright(deck[dealt % len(deck)], rng)
    # Few small boards have good slack, so insisting on it there would give twins.
    finalists = islice(solvable_boards(make, size, rng), min(3, size // 8))
    return upright(best_of(finalists), rng)


def turn_of(seed: int) -> tuple[_Maker, int]:
    """Its kind of board, and how many lower seeds are of that kind."""
    rounds, turn = divmod(seed, len(_ROTA))
    make = _ROTA[turn]
    return make, rounds * _ROTA.count(make) + _ROTA[:turn].count(make)


@cache
def loop_deck(size: int) -> list[ChainPuzzle]:
    """Every board near this size that has a circuit and will do, in a fixed shuffle."""
    boards = [walled(set(shape)) for count in _counts(size) for shape in handsome_loops(count)]
    return Rng(0, size).shuffled(board for board in boards if slack_of(board) is not None)


def slack_of(puzzle: ChainPuzzle) -> int | None:
    """How many rods over par the longest chain has; None if the board will not do."""
    walk = Walk(puzzle.points, STEPS_A_SHAPE)
    slack = None
    chain = walk.shortest_chain()
    par = len(chain) - 1
    # A circuit covers the board too, so a short one would beat par.
    if chain and not 0 < len(walk.shortest_circuit()) < par:
        slack = len(walk.longest_chain(at_least=par)) - len(chain)
    if walk.gave_up:
        raise Refused(f"the generator used up its {STEPS_A_SHAPE:,} steps")
    return slack


def _counts(size: int) -> range:
    """The numbers of open points that a board of this size may have."""
    return range(size - size // 10, size + min(2, size // 10) + 1)


def best_of(boards: Iterator[tuple[ChainPuzzle, int]]) -> ChainPuzzle:
    best = None
    most_slack = -1
    for puzzle, slack in boards:
        if slack > most_slack:
            best, most_slack = puzzle, slack
        if slack >= GOOD_SLACK:
            break
    if best is None:
        raise Refused("none of its candidates could be solved")
    return best


def solvable_boards(
    make: _Maker, size: int, rng: Rng, grade: Grade | None = None
) -> Iterator[tuple[ChainPuzzle, int]]:
    """Each with its slack."""
    for _ in range(FRAMES):
        count = rng.choice(_counts(size))
        frame = random_frame(count, rng)
        shape = make(frame, count, rng)
        if not shape or not is_handsome(shape):
            continue
        puzzle = walled(shape)
        # Boards with few walls are few, and would keep turning up inside larger frames.
        if count + len(puzzle.walls) < len(frame):
            continue
        if grade and grade_of(puzzle) != grade:
            continue
        # A small board with a circuit has its own turn in the deck.
        if size <= LARGEST_DEALT and Walk(puzzle.points, STEPS_A_SHAPE).shortest_circuit():
            continue
        if (slack := slack_of(puzzle)) is not None:
            yield puzzle, slack
