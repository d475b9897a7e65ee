"""What the exact search can tell a player about a chain in progress."""

from itertools import pairwise
from typing import NamedTuple

from samegrid_games.chain.board import ChainBoard
from samegrid_games.chain.lattice import distance
from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.game import Cell
from samegrid_solvers.chain.first.walk import Walk

STEPS = 3_000_000
"""For all the searches of one hint."""


class Outlook(NamedTuple):
    finish: tuple[Cell, ...]
    """All the stops of the shortest finish found, or none. A closed one ends at its start."""
    is_certain: bool
    """That there is no shorter one, or none at all."""

    @property
    def rods(self) -> int:
        return len(self.finish) - 1


class Lookahead:
    """`best` is a shortest finish from the empty board, which spares searching its own stops."""

    def __init__(self, puzzle: ChainPuzzle, best: tuple[Cell, ...], *, circuit: bool) -> None:
        self._points = puzzle.points
        self._best = best + best[:1] if circuit else best
        self._circuit = circuit
        self._walk = Walk(puzzle.points, STEPS)

    @property
    def fewest_rods(self) -> int:
        return len(self._best) - 1

    def after(self, stops: tuple[Cell, ...]) -> Outlook:
        if stops == self._best[: len(stops)]:
            return Outlook(self._best, is_certain=True)
        covered = ChainBoard(stops).covered
        numbers = [self._points.index(stop) for stop in stops]
        lengths = [distance(*rod) for rod in pairwise(stops)]
        free = sum(1 << at for at, point in enumerate(self._points) if point not in covered)
        # A closing rod covers points too, so it can finish either goal.
        endings = (True,) if self._circuit else (False, True)
        found = [self._walk.shortest_from(numbers, lengths, free, closed) for closed in endings]
        finish = min(filter(None, found), key=len, default=[])
        return Outlook(tuple(self._points[at] for at in finish), not self._walk.gave_up)
