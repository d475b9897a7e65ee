"""Which of a log's entries were reasoned, guessed or wrong.

A cell is judged once, when it first gets its right value: whoever has seen it there knows it. So a
log of any length takes no more deduction than the board has cells.
"""

from collections.abc import Iterator, Sequence

from samegrid_games.game import Cell
from samegrid_solvers.grades import SEARCH
from samegrid_solvers.human.mind import Entry, Kind, Log
from samegrid_solvers.human.sheet import Sheet
from samegrid_solvers.human.workings import (
    BEYOND_SIGHT,
    IN_SIGHT,
    Opening,
    Rank,
    Values,
    Workings,
    in_reach,
)

MISTAKE = "mistake"


class _Outlook:
    """The entries in reach of one position, worked out only as far as they are asked for."""

    def __init__(self, workings: Workings) -> None:
        self.workings = workings
        self._rest = in_reach(workings)
        self._found: list[Opening] = []

    def __iter__(self) -> Iterator[Opening]:
        yield from self._found
        for opening in self._rest:
            self._found.append(opening)
            yield opening

    def first_of(self, cells: Sequence[int]) -> Opening | None:
        return next((opening for opening in self if opening.cell in cells), None)


class GridReader:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._known = list(sheet.givens)
        self._ranks: dict[int, Rank] = {}
        """Of the cells that were reasoned."""
        self._outlook = _Outlook(sheet.workings())
        self._remembered: Workings | None = None
        """What was ruled out for earlier hard steps, which the player still knows."""

    def read(self, log: Log) -> Iterator[Entry]:
        sheet, history = self._sheet, self._sheet.start
        before = sheet.givens
        for seq, (_, move) in enumerate(log, 1):
            history = history.play(move)
            after = sheet.values(history.board)
            if after != before and move["op"] not in ("undo", "redo"):
                entered = [at for at, value in enumerate(after) if value not in (None, before[at])]
                if right := [at for at in entered if after[at] == sheet.answers[at]]:
                    yield self._right(seq, right, before)
                if wrong := [at for at in entered if at not in right]:
                    yield Entry(
                        seq, Kind.MISTAKE, self._places(wrong), MISTAKE, self._missed(wrong)
                    )
            before = after

    def _right(self, seq: int, cells: Sequence[int], board: Values) -> Entry:
        """The cells of a stroke may follow from each other, in any order."""
        new = [cell for cell in cells if self._known[cell] is None]
        guessed: list[int] = []
        missed, leaps = None, 0
        while new:
            if opening := self._reasoned(new) or self._believed(new, board):
                self._ranks[opening.cell] = opening.rank
            else:
                missed = missed or self._missed(new)
                guessed.append(new[0])
            leaps += opening.is_leap if opening else 1
            cell = opening.cell if opening else new[0]
            new.remove(cell)
            self._learn(cell)
        if guessed:
            return Entry(seq, Kind.GUESS, self._places(guessed), SEARCH, missed, leaps)
        hardest = max((self._ranks[cell] for cell in cells if cell in self._ranks), default=None)
        lesson = hardest.name if hardest else None
        return Entry(seq, Kind.REASONED, self._places(cells), lesson or SEARCH, lesson)._replace(
            leaps=leaps
        )

    def _reasoned(self, cells: Sequence[int]) -> Opening | None:
        """From the board alone, or else with what earlier hard steps ruled out."""
        opening = self._outlook.first_of(cells)
        if opening and opening.rank.grade not in BEYOND_SIGHT:
            return opening
        if self._remembered:
            recalled = _Outlook(self._remembered.copy())
            if again := recalled.first_of(cells):
                self._remembered = recalled.workings
                return opening or again._replace(is_leap=True)
        if opening:
            self._remembered = self._outlook.workings.copy()
        return opening

    def _learn(self, cell: int) -> None:
        self._known[cell] = value = self._sheet.answers[cell]
        self._outlook = _Outlook(self._outlook.workings.afresh(self._known))
        if self._remembered:
            self._remembered.write(cell, value)

    def _believed(self, cells: Sequence[int], board: Values) -> Opening | None:
        """Sound reasoning from a wrong entry often comes out right, and is no guess."""
        answers = self._sheet.answers
        if all(value in (None, answers[at]) or at in cells for at, value in enumerate(board)):
            return None
        believed = [None if at in cells else value for at, value in enumerate(board)]
        openings = in_reach(self._outlook.workings.afresh(believed), IN_SIGHT)
        return next((o for o in openings if o.cell in cells and o.value == answers[o.cell]), None)

    def _missed(self, cells: Sequence[int]) -> str | None:
        """What would have given one of the cells, or failing that, another."""
        ranks = (self._ranks[cell] for cell in cells if cell in self._ranks)
        own = (opening.rank for opening in self._outlook if opening.cell in cells)
        other = (opening.rank for opening in self._outlook)
        rank = next(ranks, None) or next(own, None) or next(other, None)
        return rank.name if rank else None

    def _places(self, cells: Sequence[int]) -> tuple[Cell, ...]:
        return tuple(map(self._sheet.place, cells))
