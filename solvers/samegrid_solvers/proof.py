"""The double proof: two solvers that share no code must agree, and the rules must too."""

from dataclasses import dataclass
from typing import Any

from samegrid_games.errors import IllegalMove
from samegrid_games.game import AnyGame, Solution
from samegrid_solvers.budget import Refused
from samegrid_solvers.engine import AnyEngine
from samegrid_solvers.verdict import Status, Verdict


@dataclass(frozen=True, slots=True)
class Proof:
    solver: str
    steps: int


class Unproved(Refused):
    """The puzzle is no chart: it has no solution, has several, or is too hard to decide."""

    def __init__(self, message: str, verdict: Verdict) -> None:
        super().__init__(message, verdict)
        self.verdict = verdict

    def __str__(self) -> str:
        return str(self.args[0])


class SolversDisagree(Refused):
    """One of the solvers has a fault."""


_REASONS = {
    Status.NONE: "it has no solution",
    Status.MULTIPLE: "it has more than one solution",
    Status.UNDECIDED: "a solver reached its step limit",
}


def prove(
    engine: AnyEngine, puzzle: Any, *, generated: bool = True
) -> tuple[Verdict, tuple[Proof, Proof]]:
    """Raises Unproved or SolversDisagree. A puzzle that was not `generated` gets more steps."""
    first, second = engine.first, engine.second
    verdict = first.run(puzzle, first.chart_steps if generated else first.open_steps)
    if verdict.status in _REASONS:
        raise Unproved(_REASONS[verdict.status], verdict)
    check = second.run(puzzle, second.chart_steps if generated else second.open_steps)
    if check.status is Status.UNDECIDED:
        raise Unproved(_REASONS[check.status], check)
    require_agreement(engine.game, puzzle, verdict, check)
    return verdict, (Proof(first.name, verdict.steps), Proof(second.name, check.steps))


def require_agreement(game: AnyGame, puzzle: Any, first: Verdict, second: Verdict) -> None:
    """Raises SolversDisagree unless two decided verdicts say the same and obey the rules."""
    if first.status is not second.status:
        raise SolversDisagree(f"the solvers disagree: {first.status} against {second.status}")
    if first.facts != second.facts or first.solutions.keys() != second.solutions.keys():
        raise SolversDisagree(f"the solvers disagree: {first.facts} against {second.facts}")
    if first.status is Status.UNIQUE and first.solutions != second.solutions:
        raise SolversDisagree("the solvers found different solutions")
    others = [each for each in second.solutions.items() if each not in first.solutions.items()]
    for goal, solution in (*first.solutions.items(), *others):
        if not _finishes(game, puzzle, solution, goal):
            raise SolversDisagree("a solver's solution breaks the rules")


def _finishes(game: AnyGame, puzzle: Any, solution: Solution, goal: str) -> bool:
    board = game.start(puzzle)
    try:
        for move in game.moves_to(puzzle, solution, goal):
            board, _ = game.apply(puzzle, board, move)
    except IllegalMove:
        return False
    return game.is_finished(puzzle, board, goal)
