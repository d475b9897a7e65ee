"""The fields of the JSON-shaped dicts that the API and the command give out."""

import json
from collections.abc import Mapping
from typing import Any

from samegrid_games.errors import PuzzleError
from samegrid_games.game import Json, Solution
from samegrid_games.reading import Found
from samegrid_solvers.engine import AnyEngine
from samegrid_solvers.grades import GRADES, SEARCH
from samegrid_solvers.proof import SolversDisagree, require_agreement
from samegrid_solvers.verdict import Status, Verdict


def solution_keys(engine: AnyEngine) -> dict[str, str]:
    """By goal."""
    return {engine.game.goals[0]: "solution", **engine.solution_keys}


def solution_fields(engine: AnyEngine, solutions: Mapping[str, Solution]) -> Json:
    return {key: solutions.get(goal) for goal, key in solution_keys(engine).items()}


def checked_solution(
    found: Found, record: Mapping[str, Any], key: str, goal: str
) -> Solution | None:
    """A caller's dict may hold anything under `key`. Raises PuzzleError."""
    solution: Solution | None = record.get(key)
    if solution is not None:
        claim = Verdict(Status.SOLVED, 0, {goal: solution})
        try:
            require_agreement(found.game, found.puzzle, claim, claim)
        except (SolversDisagree, LookupError, TypeError, ValueError):
            raise PuzzleError(f'"{key}" is not a solution of this puzzle') from None
    return solution


def difficulty_in(record: Mapping[str, Any]) -> str | None:
    """A puzzle from elsewhere may have a difficulty on some other scale, which is passed over."""
    difficulty = record.get("difficulty")
    return str(difficulty) if difficulty in (*GRADES, SEARCH) else None


def json_line(record: Mapping[str, Any]) -> str:
    return json.dumps(dict(record), separators=(",", ":"))
