"""Chain's moves, goals and score."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from samegrid_games.chain.board import ChainBoard, close_fault, next_stops, step_fault
from samegrid_games.chain.drawing import ChainDrawing
from samegrid_games.chain.lattice import SYMMETRIES, image
from samegrid_games.chain.puzzle import MAX_COORDINATE, ChainPuzzle, read_puzzle
from samegrid_games.errors import IllegalMove, MalformedMove
from samegrid_games.fields import is_whole, quote
from samegrid_games.game import TOP_SCORE, Cell, Game, Json, Progress, Solution, Violation
from samegrid_games.symmetry import fingerprint_of
from samegrid_games.texts import Text

CHAIN = "chain"
CIRCUIT = "circuit"


class ChainMove(NamedTuple):
    to: Cell | None
    """The next stop, or None to close or reopen."""


CLOSE = ChainMove(None)


class Chain(Game[ChainPuzzle, ChainBoard, ChainMove]):
    name = "chain"
    said_title = Text("game::Chain")
    fewest = Text("Fewest rods")
    goals = (CHAIN, CIRCUIT)
    said_goals: Mapping[str, Text] = MappingProxyType(
        {CHAIN: Text("goal::Chain"), CIRCUIT: Text("goal::Circuit")}
    )
    drawing = ChainDrawing()

    def read_puzzle(self, data: Mapping[str, Any]) -> ChainPuzzle:
        return read_puzzle(data)

    def write_puzzle(self, puzzle: ChainPuzzle) -> Json:
        return {
            "game": self.name,
            "points": [list(point) for point in puzzle.points],
            "walls": [list(wall) for wall in puzzle.walls],
        }

    def size(self, puzzle: ChainPuzzle) -> int:
        return len(puzzle.points)

    def fingerprint(self, puzzle: ChainPuzzle) -> str:
        # A wall stops a rod just as the rim does, so the open points are the whole puzzle.
        forms = (sorted(image(puzzle.points, symmetry)) for symmetry in SYMMETRIES)
        return fingerprint_of(self.name, forms)

    def start(self, puzzle: ChainPuzzle) -> ChainBoard:
        return ChainBoard()

    def read_move(self, data: Mapping[str, Any]) -> ChainMove:
        op, to = data.get("op"), data.get("to")
        if op == "close":
            return CLOSE
        if op != "step":
            raise MalformedMove(f"{self.title} has no move {quote(op)}")
        if not isinstance(to, list | tuple) or len(to) != 2 or not all(map(is_whole, to)):
            raise MalformedMove(f'"to" must be two whole numbers [q, r], not {quote(to)}')
        # A huge number is kept small, and still off every board.
        q, r = (max(-MAX_COORDINATE - 1, min(value, MAX_COORDINATE + 1)) for value in to)
        return ChainMove((q, r))

    def write_move(self, move: ChainMove) -> Json:
        return {"op": "close"} if move.to is None else {"op": "step", "to": list(move.to)}

    def apply(
        self, puzzle: ChainPuzzle, board: ChainBoard, move: ChainMove
    ) -> tuple[ChainBoard, int]:
        if move.to is not None:
            if fault := step_fault(puzzle, board, move.to):
                raise IllegalMove(fault)
            return ChainBoard((*board.stops, move.to)), 1 if board.stops else 0
        if board.closed:
            return ChainBoard(board.stops), 0
        if fault := close_fault(puzzle, board):
            raise IllegalMove(fault)
        return ChainBoard(board.stops, closed=True), 1

    def violations(self, puzzle: ChainPuzzle, board: ChainBoard) -> list[Violation]:
        left = set(puzzle.points) - board.covered
        if not left:
            return []
        if board.closed:
            return [Violation("closed_early", tuple(sorted(left)))]
        if next_stops(puzzle, board) or close_fault(puzzle, board) is None:
            return []
        return [Violation("stuck", board.stops[-1:])]

    def is_finished(self, puzzle: ChainPuzzle, board: ChainBoard, goal: str) -> bool:
        return len(board.covered) == len(puzzle.points) and (board.closed or goal != CIRCUIT)

    def progress(self, puzzle: ChainPuzzle, board: ChainBoard) -> Progress:
        return Progress(len(board.covered), len(puzzle.points))

    def write_board(self, puzzle: ChainPuzzle, board: ChainBoard) -> list[Any]:
        return [list(stop) for stop in board.stops]

    def moves_to(self, puzzle: ChainPuzzle, solution: Solution, goal: str) -> list[ChainMove]:
        steps = [ChainMove((q, r)) for q, r in solution]
        return [*steps, CLOSE] if goal == CIRCUIT else steps

    def score(self, board: ChainBoard, submissions: int) -> int:
        return TOP_SCORE - len(board.rods)


GAME = Chain()
