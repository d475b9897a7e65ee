"""The second solver: a SAT encoding, with connectivity added as cuts when a model breaks it.

A step is one call of the SAT solver or one conflict within it. The counts depend on the version
of python-sat, so this solver only ever confirms: nothing that shapes a chart may consult it.
"""

from pysat.solvers import Gluecard4

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.compass.second.cuts import cuts
from samegrid_solvers.compass.second.encoding import Encoding
from samegrid_solvers.verdict import Verdict, in_rows, verdict_from_count

_MOST_CONFLICTS = 2**31 - 1
"""The library takes its budget as a C integer."""


def solve(puzzle: CompassPuzzle, max_steps: int) -> Verdict:
    encoding = Encoding(puzzle)
    found: list[list[int]] = []
    calls = steps = 0
    outcome = None
    with Gluecard4() as sat:
        for literals, most in encoding.limits():
            if most < 0:
                return verdict_from_count([], 0, exhausted=True)
            sat.add_atmost(literals, most)
        sat.append_formula(encoding.clauses())
        while len(found) < 2 and steps < max_steps:
            sat.conf_budget(min(max_steps - steps, _MOST_CONFLICTS))
            outcome = sat.solve_limited()
            calls += 1
            steps = calls + sat.accum_stats()["conflicts"]
            if not outcome:
                break
            owners = encoding.owners(sat.get_model())
            if broken := list(cuts(encoding, owners)):
                sat.append_formula(broken)
            else:
                found.append(owners)
                sat.add_clause(encoding.other_than(owners))
    solutions = [in_rows(owners, puzzle.cols) for owners in found]
    exhausted = outcome is False and steps <= max_steps
    return verdict_from_count(solutions, min(steps, max_steps), exhausted=exhausted)
