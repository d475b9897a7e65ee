"""Signs, which a player can see on the board, that an unfinished chain is past saving."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from samegrid_games.chain.board import ChainBoard, close_fault, next_stops
from samegrid_games.chain.lattice import distance, neighbours
from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.game import Cell


class Flaw(NamedTuple):
    name: str
    points: tuple[Cell, ...]


def flaw_of(puzzle: ChainPuzzle, board: ChainBoard, *, circuit: bool) -> Flaw | None:
    """The plainest one, in a chain that has its start.

    For the open goal, a chain with a flaw may yet be saved by ending it with a closing rod.
    """
    return next(_flaws(puzzle, board, circuit), None)


def dead_ends(points: set[Cell]) -> list[Cell]:
    """Those with a single way in."""
    return _in_rows({at for at in points if len(points.intersection(neighbours(at))) == 1})


def _flaws(puzzle: ChainPuzzle, board: ChainBoard, circuit: bool) -> Iterator[Flaw]:
    free = set(puzzle.points) - board.covered
    start, tip = board.stops[0], board.stops[-1]
    if board.closed:
        yield Flaw("closed_early", tuple(_in_rows(free)))
    if not free:
        if circuit and close_fault(puzzle, board):
            yield Flaw("no_way_home", (start,))
        return
    if _closes_over(puzzle, board):
        return
    if not next_stops(puzzle, board):
        yield Flaw("stuck", (tip,))
    if lost := _cut_off(free, tip):
        yield Flaw("cut_off", tuple(_in_rows(lost)))
    if circuit and not free.intersection(neighbours(start)):
        yield Flaw("no_way_home", (start,))
    ways = free | {tip, start} if circuit else free | {tip}
    ends = [point for point in dead_ends(ways) if point in free]
    if len(ends) > (0 if circuit else 1):
        yield Flaw("dead_ends", tuple(ends))
    if board.rods and not _adds_up(len(free) + circuit, distance(*board.rods[-1])):
        yield Flaw("lengths", tuple(_in_rows(free)))


def _closes_over(puzzle: ChainPuzzle, board: ChainBoard) -> bool:
    closed = board._replace(closed=True)
    return close_fault(puzzle, board) is None and len(closed.covered) == len(puzzle.points)


def _cut_off(free: set[Cell], tip: Cell) -> set[Cell]:
    """All but the largest of the groups that the chain could go on into."""
    entries = [point for point in neighbours(tip) if point in free]
    return free - max((_group(free, entry) for entry in entries), key=len)


def _group(free: set[Cell], seed: Cell) -> set[Cell]:
    group, edge = {seed}, [seed]
    while edge:
        more = free.intersection(neighbours(edge.pop())) - group
        group |= more
        edge += more
    return group


@cache
def _adds_up(points: int, last: int) -> bool:
    """Whether any run of lengths after a rod of `last` covers just that many points."""
    lengths = [length for length in (last - 1, last + 1) if 1 <= length <= points]
    return not points or any(_adds_up(points - length, length) for length in lengths)


def _in_rows(points: set[Cell]) -> list[Cell]:
    return sorted(points, key=lambda point: point[::-1])
