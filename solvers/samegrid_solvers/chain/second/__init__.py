"""The second solver: piece the chain together as an exact cover, tightest point first."""

from collections.abc import Sequence

from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.chain.rules import CHAIN, CIRCUIT
from samegrid_games.game import Cell, Solution
from samegrid_solvers.chain.second.piecing import Piecing
from samegrid_solvers.chain.second.stock import Stock
from samegrid_solvers.verdict import Status, Verdict

LONG_FIRST_FROM = 43
"""Points. Generated charts have fewer, and keep the step counts of their published proofs."""


def solve(puzzle: ChainPuzzle, max_steps: int) -> Verdict:
    long_first = len(puzzle.points) >= LONG_FIRST_FROM
    piecing = Piecing(Stock(puzzle.points, pair_off=long_first), max_steps, long_first=long_first)
    path = piecing.shortest(closed=False)
    ring = piecing.shortest(closed=True)
    if piecing.stopped:
        return Verdict(Status.UNDECIDED, piecing.steps)
    solutions = {}
    facts = {}
    for goal, fact, rods in ((CHAIN, "minimum", path), (CIRCUIT, "closed_minimum", ring)):
        facts[fact] = None if rods is None else len(rods)
        if rods is not None:
            solutions[goal] = _thread(puzzle.points, rods)
    status = Status.NONE if path is None else Status.SOLVED
    return Verdict(status, piecing.steps, solutions, facts=facts)


def _thread(points: Sequence[Cell], rods: list[tuple[int, int]]) -> Solution:
    """Puts the stops of a heap of rods in order, from an end if there is one."""
    tips = [tip for rod in rods for tip in rod]
    links = rods + [(head, tail) for tail, head in rods]
    order = [min(tips, key=tips.count, default=0)]
    while onward := [far for near, far in links if near == order[-1] and far not in order]:
        order.append(onward[0])
    return [list(points[stop]) for stop in order]
