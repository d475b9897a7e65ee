"""How far up the ladder a puzzle makes a person go."""

from collections.abc import Sequence
from typing import NamedTuple

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.budget import Budget, Refused
from samegrid_solvers.compass.ladder.chains import settled
from samegrid_solvers.compass.ladder.position import Board, Position
from samegrid_solvers.compass.ladder.rungs import Rule, rules_of
from samegrid_solvers.compass.ladder.what_if import refuted, suppositions
from samegrid_solvers.grades import GRADES, SEARCH, Grade

WHAT_IF_STEPS = 40_000
"""A what-if spends a step for each region and each deduction. Past this, deduction gives up."""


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
    budget = Budget(WHAT_IF_STEPS)
    before = None
    try:
        while at.empty and at is not before:
            before = at
            for supposed in suppositions(at):
                if (rule := refuted(at, supposed, rules, budget)) and (found := rule.tried(at)):
                    at = settled(at.after(found), rules, at.changed_by(found))
    except Refused:
        pass
    return at
