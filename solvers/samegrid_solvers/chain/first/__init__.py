"""The first solver: walk the chain from one end, rod by rod, by branch and bound."""

from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.chain.rules import CHAIN, CIRCUIT
from samegrid_solvers.chain.first.walk import Walk
from samegrid_solvers.verdict import Status, Verdict


def solve(puzzle: ChainPuzzle, max_steps: int) -> Verdict:
    walk = Walk(puzzle.points, max_steps)
    chain, circuit = walk.shortest_chain(), walk.shortest_circuit()
    if walk.gave_up:
        return Verdict(Status.UNDECIDED, walk.steps)
    found = {CHAIN: chain, CIRCUIT: circuit}
    return Verdict(
        Status.SOLVED if chain else Status.NONE,
        walk.steps,
        {goal: [list(puzzle.points[at]) for at in stops] for goal, stops in found.items() if stops},
        facts={
            "minimum": len(chain) - 1 if chain else None,
            "closed_minimum": len(circuit) if circuit else None,
        },
    )
