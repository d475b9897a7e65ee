"""How far up the ladder a puzzle makes a person go."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.budget import Budget, Refused
from samegrid_solvers.compass.deduction import what_if
from samegrid_solvers.compass.deduction.chains import settled
from samegrid_solvers.compass.deduction.position import Board, Position
from samegrid_solvers.compass.deduction.rungs import Rule, rules_of
from samegrid_solvers.grades import GRADES, SEARCH, Grade


class Climb(NamedTuple):
    grade: str
    """The lowest that finishes the puzzle, or SEARCH."""
    stuck: tuple[int, ...]
    """The cells still empty when each lower grade had no more to say."""


def climb(puzzle: CompassPuzzle, top: Grade = Grade.EXPERT) -> Climb:
    """Of a puzzle that has a solution, using nothing above `top`."""
    board = Board(puzzle)
    at = Position.of(board, board.homes)
    rules: list[Rule] = []
    stuck: list[int] = []
    for level in GRADES[: GRADES.index(top) + 1]:
        rules += rules_of(board, level)
        at = _with_what_ifs(at, rules) if level is Grade.EXPERT else settled(at, rules)
        if not at.empty:
            return Climb(level, tuple(stuck))
        stuck.append(at.empty.bit_count())
    return Climb(SEARCH, tuple(stuck))


def grade(puzzle: CompassPuzzle) -> str:
    return climb(puzzle).grade


def _with_what_ifs(at: Position, rules: Sequence[Rule]) -> Position:
    budget = Budget(what_if.STEPS)
    with suppress(Refused):
        while at.empty and (further := _try_each(at, rules, budget)) is not at:
            at = further
    return at


def _try_each(at: Position, rules: Sequence[Rule], budget: Budget) -> Position:
    # What followed from a supposition that met no fault is not worth supposing in its turn.
    taken, lost = [0] * len(at.has), [0] * len(at.has)
    for supposed in what_if.suppositions(at):
        followed = supposed.takes & taken[supposed.region] or supposed.loses & lost[supposed.region]
        if followed or not what_if.is_open(at, supposed):
            continue
        links = what_if.course(at, supposed, rules, budget)
        if what_if.refutation(supposed, links):
            found = what_if.opposite(supposed)
            at = settled(at.after(found), rules, at.changed_by(found))
        elif links and not links[-1].finding.broken:
            end = links[-1].after
            taken = [cells | has for cells, has in zip(taken, end.has, strict=True)]
            lost = [cells | ~may for cells, may in zip(lost, end.may, strict=True)]
    return at
