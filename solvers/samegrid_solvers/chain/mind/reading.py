"""A log's rods. Trying is how Chain is played, so none is a guess.

A rod is a mistake if it leaves a flaw that was there to be seen, when another would not have.
"""

from collections.abc import Iterator
from functools import cache

from samegrid_games.chain.board import ChainBoard
from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.chain.rules import GAME
from samegrid_games.game import Cell
from samegrid_games.history import History
from samegrid_solvers.chain.mind.sight import Position, Sight
from samegrid_solvers.human.mind import Entry, Kind, Log


def technique_of_start(sight: Sight, at: Position) -> str:
    return "loose_point" if sight.dead_ends(at.free | at.tip) & at.tip else "good_start"


def technique_after(sight: Sight, at: Position) -> str:
    """What it takes to choose the next rod."""
    if not sight.rods(at)[1:]:
        return "only_rod"
    return "safe_rod" if len(sight.safe_rods(at)) == 1 else "best_rod"


class ChainReader:
    def __init__(self, puzzle: ChainPuzzle, sight: Sight) -> None:
        self._puzzle = puzzle
        self._sight = sight
        self._position = cache(self._position_of)

    def read(self, log: Log) -> Iterator[Entry]:
        history = History.start(GAME, self._puzzle)
        for seq, (_, move) in enumerate(log, 1):
            history = history.play(move)
            board: ChainBoard = history.board
            if move["op"] == "step":
                kind, technique = self._step(board.stops)
                yield Entry(seq, kind, board.stops[-1:], technique, technique)
            elif move["op"] == "close" and board.closed:
                if self._sight.closes(self._position(board.stops)):
                    yield Entry(seq, Kind.REASONED, board.stops[:1], "closing_rod", None)
                else:
                    yield Entry(seq, Kind.MISTAKE, board.stops[:1], "closed_early", None)

    def _step(self, stops: tuple[Cell, ...]) -> tuple[Kind, str]:
        sight, at = self._sight, self._position(stops)
        before = self._position(stops[:-1]) if stops[1:] else None
        flaw = sight.flaw(at)
        if flaw and (before is None or sight.safe_rods(before)):
            return Kind.MISTAKE, flaw
        technique = technique_after(sight, before) if before else technique_of_start(sight, at)
        return Kind.REASONED, technique

    def _position_of(self, stops: tuple[Cell, ...]) -> Position:
        tip = self._sight.bits[stops[-1]]
        if not stops[1:]:
            return self._sight.begun(tip)
        return next(at for at in self._sight.rods(self._position(stops[:-1])) if at.tip == tip)
