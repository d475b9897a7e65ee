"""Compass, for the model of a human solver."""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_games.compass.rules import GAME, Owners, Paint
from samegrid_games.game import Json, Solution
from samegrid_solvers.budget import Budget, Refused
from samegrid_solvers.compass.deduction import counting, joining, what_if
from samegrid_solvers.compass.deduction.grid import singles
from samegrid_solvers.compass.deduction.position import Board, Finding, Position
from samegrid_solvers.compass.deduction.rungs import RUNGS, rules_of
from samegrid_solvers.grades import GRADES, Grade
from samegrid_solvers.human.grid import GridMind
from samegrid_solvers.human.mind import Mind
from samegrid_solvers.human.sheet import Sheet
from samegrid_solvers.human.workings import Opening, Rank, Sweep, Values, Workings

WHAT_IF_STEPS = 8 * what_if.STEPS
"""For one whole solve or log. Past it the model goes on by trial and error."""

_RANKS = {rung: Rank(at, rung.name, rung.grade) for at, rung in enumerate(RUNGS)}
_WHAT_IF = Rank(len(RUNGS), what_if.WHAT_IF.name, what_if.WHAT_IF.grade)
_WRITERS = (counting.just_enough, counting.only_region, joining.one_exit)


def mind_of(puzzle: CompassPuzzle, goal: str, solution: Solution, difficulty: str) -> Mind:
    return GridMind(CompassSheet(puzzle, solution))


class CompassSheet(Sheet):
    has_strokes = True

    def __init__(self, puzzle: CompassPuzzle, solution: Solution) -> None:
        super().__init__(GAME, puzzle, solution)
        self.board = board = Board(puzzle)
        self.bits = [board.grid.bits([self.place(cell)]) for cell in range(len(self.answers))]
        self.cells = {bit: cell for cell, bit in enumerate(self.bits)}
        self.rules = [rule for grade in GRADES for rule in rules_of(board, grade)]
        aimed = [(rank, rung.find, rung.subjects(board)) for rung, rank in _RANKS.items()]
        self.writers = [each for each in aimed if each[1] in _WRITERS]
        self.sweepers = [each for each in aimed if each[1] not in _WRITERS]

    def values(self, board: Owners) -> Values:
        return board

    def move(self, cells: Sequence[int], value: int) -> Json:
        return GAME.write_move(Paint(tuple(map(self.place, cells)), value))

    def workings(self) -> Workings:
        return _CompassWorkings(self, self.givens, Budget(WHAT_IF_STEPS))


class _CompassWorkings(Workings):
    def __init__(self, sheet: CompassSheet, values: Values, budget: Budget) -> None:
        self._sheet = sheet
        self._budget = budget
        has = [0] * len(sheet.board.homes)
        for bit, region in zip(sheet.bits, values, strict=True):
            if region is not None:
                has[region] |= bit
        self._at = Position.of(sheet.board, has)

    def afresh(self, values: Values) -> Workings:
        return _CompassWorkings(self._sheet, values, self._budget)

    def copy(self) -> Workings:
        return copy(self)

    def write(self, cell: int, value: int) -> None:
        self._at = self._at.after(Finding(value, takes=self._sheet.bits[cell]))

    def openings(self) -> list[Opening]:
        openings, seen = [], 0
        for rank, find, subjects in self._sheet.writers:
            for subject, _ in subjects:
                if (found := find(self._at, subject)) and not found.broken:
                    cells = [self._sheet.cells[bit] for bit in singles(found.takes & ~seen)]
                    openings += [Opening(cell, found.region, rank) for cell in cells]
                    seen |= found.takes
        return openings

    def sweep(self, top: Grade) -> Sweep | None:
        for rank, find, subjects in self._sheet.sweepers:
            if GRADES.index(rank.grade) > GRADES.index(top):
                return None
            if finds := sum(self._note(find(self._at, subject)) for subject, _ in subjects):
                return Sweep(rank, finds)
        finds = sum(map(self._note, self._what_ifs())) if top is Grade.EXPERT else 0
        return Sweep(_WHAT_IF, finds) if finds else None

    def goes_with(self, rank: Rank, needed: Rank | None) -> bool:
        return GRADES.index(rank.grade) <= GRADES.index(needed.grade if needed else Grade.EASY)

    def _what_ifs(self) -> list[Finding]:
        found = []
        with suppress(Refused):
            for supposed in what_if.suppositions(self._at):
                links = what_if.course(self._at, supposed, self._sheet.rules, self._budget)
                if what_if.refutation(supposed, links):
                    found.append(what_if.opposite(supposed))
        return found

    def _note(self, found: Finding | None) -> bool:
        """Whether it is news. A cell that a region takes stays empty, with no other to take it."""
        if not found or found.broken:
            return False
        before = self._at
        self._at = Position(before.board, before.has, before.after(found).may)
        return self._at.may != before.may
