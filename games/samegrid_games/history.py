"""Undo, redo, restart and score, for any game.

A history is immutable and shares its stacks with its ancestors, so a move costs the same however
long the log has grown.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from samegrid_games.errors import MalformedMove
from samegrid_games.fields import quote
from samegrid_games.game import AnyGame, Json, Progress

_HISTORY_OPS = ("undo", "redo", "restart")


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class _Stack:
    """The board on the far side of one step, what that step counted, and the steps beyond."""

    board: Any
    submissions: int
    rest: "_Stack | None"


def canonical_move(game: AnyGame, data: object) -> Json:
    """A move as it is stored and compared, without unknown keys. Raises MalformedMove."""
    if not isinstance(data, Mapping):
        raise MalformedMove(f"a move must be an object, not {quote(data)}")
    if data.get("op") in _HISTORY_OPS:
        return {"op": data["op"]}
    return game.write_move(game.read_move(data))


class History(NamedTuple):
    game: AnyGame
    puzzle: Any
    board: Any
    submissions: int = 0
    """Those that count: made and not undone, before a restart too."""
    undone: int = 0
    """Submissions undone and not redone."""
    past: _Stack | None = None
    future: _Stack | None = None

    @classmethod
    def start(cls, game: AnyGame, puzzle: Any) -> "History":
        return cls(game, puzzle, game.start(puzzle))

    def play(self, move: Mapping[str, Any]) -> "History":
        """Raises MalformedMove or IllegalMove. A move that changes nothing is no undo step."""
        match move.get("op"):
            case "undo":
                return self._undo()
            case "redo":
                return self._redo()
            case "restart":
                return self._replace(board=self.game.start(self.puzzle), past=None, future=None)
        board, counted = self.game.apply(self.puzzle, self.board, self.game.read_move(move))
        if board == self.board:
            return self
        return self._replace(
            board=board,
            submissions=self.submissions + counted,
            past=_Stack(self.board, counted, self.past),
            future=None,
        )

    def replay(self, moves: Iterable[Mapping[str, Any]]) -> "History":
        history = self
        for move in moves:
            history = history.play(move)
        return history

    @property
    def score(self) -> int:
        return self.game.score(self.board, self.submissions)

    @property
    def progress(self) -> Progress:
        return self.game.progress(self.puzzle, self.board)

    def is_finished(self, goal: str) -> bool:
        return self.game.is_finished(self.puzzle, self.board, goal)

    def write_board(self) -> list[Any]:
        return self.game.write_board(self.puzzle, self.board)

    def _undo(self) -> "History":
        if (step := self.past) is None:
            return self
        return self._replace(
            board=step.board,
            submissions=self.submissions - step.submissions,
            undone=self.undone + step.submissions,
            past=step.rest,
            future=_Stack(self.board, step.submissions, self.future),
        )

    def _redo(self) -> "History":
        if (step := self.future) is None:
            return self
        return self._replace(
            board=step.board,
            submissions=self.submissions + step.submissions,
            undone=self.undone - step.submissions,
            past=_Stack(self.board, step.submissions, self.past),
            future=step.rest,
        )
