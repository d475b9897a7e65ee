"""One puzzle's verdict, from one solver or from both."""

from typing import Any

from samegrid.puzzles._records import solution_fields
from samegrid_games.game import Json
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.engine import AnyEngine
from samegrid_solvers.proof import require_agreement
from samegrid_solvers.verdict import Status, Verdict

MAX_STEPS = 2**62
"""The compiled solvers count in 64 bits."""


def answer(
    engine: AnyEngine, puzzle: Any, *, proofs: bool, max_steps: int | None, grade: bool = False
) -> Json:
    """Raises SolversDisagree."""
    solvers = [engine.first, engine.second]
    verdicts = []
    for solver in solvers:
        verdicts.append(solver.run(puzzle, min(max_steps or solver.open_steps, MAX_STEPS)))
        if not proofs and (max_steps or verdicts[0].status is not Status.UNDECIDED):
            break
    decided = [verdict for verdict in verdicts if verdict.status is not Status.UNDECIDED]
    if len(decided) > 1:
        require_agreement(engine.game, puzzle, *decided)
    verdict = (decided or verdicts)[0]
    record = _record(engine, verdict)
    if grade:
        record |= _grading(engine, puzzle, verdict)
    if proofs:
        record["proofs"] = [
            {"solver": solver.name, "steps": verdict.steps, "status": verdict.status.value}
            for solver, verdict in zip(solvers, verdicts, strict=True)
        ]
    return record


def _grading(engine: AnyEngine, puzzle: Any, verdict: Verdict) -> Json:
    if verdict.status not in (Status.UNIQUE, Status.SOLVED):
        return {"difficulty": None, "typical_ms": None}
    difficulty, goal = str(engine.grading.grade(puzzle)), engine.game.goals[0]
    mind = engine.mind(puzzle, goal, verdict.solutions[goal], difficulty)
    return {"difficulty": difficulty, "typical_ms": mind.typical_ms}


def _record(engine: AnyEngine, verdict: Verdict) -> Json:
    record: Json = {"game": engine.game.name, "status": verdict.status.value}
    if verdict.status is Status.UNDECIDED:
        record |= _unknown_facts(engine)
    record |= {**verdict.facts, **solution_fields(engine, verdict.solutions)}
    return record | {"other_solution": verdict.other_solution} if verdict.other_solution else record


def _unknown_facts(engine: AnyEngine) -> Json:
    """Every answer of a game has the same keys. Its charts show which facts it has."""
    return dict.fromkeys(atlas_of(engine.game.name)[0].facts)
