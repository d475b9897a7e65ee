"""The second solver: a SAT encoding, with connectivity added as cuts when a model breaks it.

A long search is given sums, which shorten proofs. A longer one takes turns with funnels, in which
solutions are easy to find if they are many.

A step is one call of the SAT solver or one conflict within it. The counts depend on the version
of python-sat, so this solver only ever confirms: nothing that shapes a chart may consult it.
"""

from random import Random

from pysat.solvers import Gluecard4

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_solvers.compass.second.cuts import cuts
from samegrid_solvers.compass.second.encoding import Encoding
from samegrid_solvers.compass.second.funnels import funnel
from samegrid_solvers.compass.second.sums import sums
from samegrid_solvers.verdict import Verdict, in_rows, verdict_from_count

PLAIN_TURN = 1_000
"""The steps before sums are added. Most charts need fewer, and would only wait for the clauses."""
FIRST_TURN = 10_000
"""The further steps before any funnel is tried: enough for most puzzles that have one solution."""
TURN = 1_000
MODELS_A_TURN = 60
FUNNEL_STEPS = 500
"""Making a funnel takes about as long as this many conflicts."""


def solve(puzzle: CompassPuzzle, max_steps: int) -> Verdict:
    encoding = Encoding(puzzle)
    with Gluecard4() as sat:
        for literals, most in encoding.limits():
            if most < 0:
                return verdict_from_count([], 0, exhausted=True)
            sat.add_atmost(literals, most)
        sat.append_formula(encoding.clauses())
        hunt = _Hunt(encoding, sat, max_steps)
        hunt.search_freely(PLAIN_TURN)
        if hunt.is_on():
            sat.append_formula(sums(encoding))
            hunt.search_freely(FIRST_TURN)
        while hunt.is_on():
            hunt.search_a_funnel(TURN)
            # The longer funnels fail, the likelier it is that what is left to do is a proof.
            hunt.search_freely(TURN + hunt.steps // 50)
    solutions = [in_rows(owners, puzzle.cols) for owners in hunt.found]
    exhausted = hunt.exhausted and hunt.steps <= max_steps
    return verdict_from_count(solutions, min(hunt.steps, max_steps), exhausted=exhausted)


class _Hunt:
    def __init__(self, encoding: Encoding, sat: Gluecard4, max_steps: int) -> None:
        self.found: list[list[int]] = []
        self.exhausted = False
        self.steps = 0
        self._encoding = encoding
        self._sat = sat
        self._max_steps = max_steps
        self._owners: list[int] = []
        self._random = Random(0)

    def is_on(self) -> bool:
        return not self.exhausted and len(self.found) < 2 and self.steps < self._max_steps

    def search_freely(self, steps: int) -> None:
        until = self.steps + steps
        for _ in range(MODELS_A_TURN):
            if not self.is_on() or self.steps >= until:
                return
            self.exhausted = self._call(until, []) is False

    def search_a_funnel(self, steps: int) -> None:
        """Its clauses bind only while `switch` is assumed, so a failure here proves nothing."""
        switch = next(self._encoding.variables)
        for clause in funnel(self._encoding, self._owners, self._random):
            self._sat.add_clause([-switch, *clause])
        self.steps += FUNNEL_STEPS
        has_model: bool | None = True
        while has_model and self.is_on():
            has_model = self._call(self.steps + steps, [switch])
        self._sat.add_clause([-switch])

    def _call(self, until: int, assumed: list[int]) -> bool | None:
        """Whether there is a model, or None if the steps ran out. No model comes twice."""
        before = self._sat.accum_stats()["conflicts"]
        self._sat.conf_budget(min(until, self._max_steps) - self.steps)
        outcome: bool | None = self._sat.solve_limited(assumed)
        self.steps += 1 + self._sat.accum_stats()["conflicts"] - before
        if outcome:
            self._owners = owners = self._encoding.owners(self._sat.get_model())
            if broken := list(cuts(self._encoding, owners)):
                self._sat.append_formula(broken)
            else:
                self.found.append(owners)
                self._sat.add_clause(self._encoding.other_than(owners))
        return outcome
