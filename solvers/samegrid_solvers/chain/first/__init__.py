"""The first solver: branch and bound, from one end of the chain or from its longest rods."""

from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.chain.rules import CHAIN, CIRCUIT
from samegrid_solvers.chain.first.scaffold import Scaffold
from samegrid_solvers.chain.first.walk import Walk
from samegrid_solvers.verdict import Status, Verdict

MOST_WALKED = 42
"""Points. No generated chart has more, and the walk chooses their published solutions."""


def solve(puzzle: ChainPuzzle, max_steps: int) -> Verdict:
    search = (Walk if len(puzzle.points) <= MOST_WALKED else Scaffold)(puzzle.points, max_steps)
    chain, circuit = search.shortest_chain(), search.shortest_circuit()
    if search.gave_up:
        return Verdict(Status.UNDECIDED, search.steps)
    found = {CHAIN: chain, CIRCUIT: circuit}
    return Verdict(
        Status.SOLVED if chain else Status.NONE,
        search.steps,
        {goal: [list(puzzle.points[at]) for at in stops] for goal, stops in found.items() if stops},
        facts={
            "minimum": len(chain) - 1 if chain else None,
            "closed_minimum": len(circuit) if circuit else None,
        },
    )
