"""A chain in progress, and which rods it may take next."""

from itertools import pairwise
from typing import NamedTuple

from samegrid_games.chain.lattice import distance, in_line, span
from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.game import Cell
from samegrid_games.texts import AnyOf, Text


class ChainBoard(NamedTuple):
    stops: tuple[Cell, ...] = ()
    """The start, then the end of each rod. A closed chain does not repeat its start."""
    closed: bool = False

    @property
    def rods(self) -> list[tuple[Cell, Cell]]:
        return list(pairwise(self.stops + self.stops[:1] if self.closed else self.stops))

    @property
    def covered(self) -> set[Cell]:
        return {*self.stops[:1], *(point for rod in self.rods for point in span(*rod))}


def step_fault(puzzle: ChainPuzzle, board: ChainBoard, to: Cell) -> Text | None:
    """Why the chain cannot start at `to` or go on to it; None if it can."""
    if board.closed:
        return Text("The circuit is closed. Reopen it to change the chain.")
    if to in puzzle.walls:
        return Text("That point is a wall.")
    if to not in puzzle.points:
        return Text("That point is not on the board.")
    if not board.stops:
        return None
    tip = board.stops[-1]
    if to == tip:
        return Text("The chain already ends there.")
    if to == board.stops[0]:
        return Text("Only “Finish loop” can lay a rod back to the start.")
    if not in_line(tip, to):
        return Text("A rod must run straight along a line of the grid.")
    return _path_fault(puzzle, board, span(tip, to)) or _length_fault(board, distance(tip, to))


def close_fault(puzzle: ChainPuzzle, board: ChainBoard) -> Text | None:
    """Why an open chain cannot be closed; None if it can."""
    if len(board.stops) < 4:
        return Text("Lay at least three rods before closing the circuit.")
    start, tip = board.stops[0], board.stops[-1]
    if not in_line(tip, start):
        return Text("The end of the chain is not in line with its start.")
    length, first = distance(tip, start), distance(start, board.stops[1])
    fault = _path_fault(puzzle, board, span(tip, start)[:-1]) or _length_fault(board, length)
    if fault is None and abs(length - first) != 1:
        return Text(
            "The first rod is {first} long, so the closing rod must be {allowed} long, "
            "not {length}.",
            first=first,
            allowed=_one_off(first),
            length=length,
        )
    return fault


def next_stops(puzzle: ChainPuzzle, board: ChainBoard) -> list[Cell]:
    return [point for point in puzzle.points if step_fault(puzzle, board, point) is None]


def _path_fault(puzzle: ChainPuzzle, board: ChainBoard, path: list[Cell]) -> Text | None:
    covered = board.covered
    for point in path:
        if point in covered:
            return Text("That rod would touch a point that is already covered.")
        if point in puzzle.walls:
            return Text("That rod would hit a wall.")
        if point not in puzzle.points:
            return Text("That rod would leave the board.")
    return None


def _length_fault(board: ChainBoard, length: int) -> Text | None:
    if len(board.stops) < 2:
        return None
    last = distance(*board.stops[-2:])
    if abs(length - last) == 1:
        return None
    return Text(
        "The last rod is {last} long, so this one must be {allowed} long, not {length}.",
        last=last,
        allowed=_one_off(last),
        length=length,
    )


def _one_off(length: int) -> AnyOf:
    return AnyOf([2] if length == 1 else [length - 1, length + 1])
