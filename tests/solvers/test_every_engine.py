"""What holds for every game's engine and atlas."""

from dataclasses import replace

import pytest

from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.budget import Refused
from samegrid_solvers.chart import generate_chart
from samegrid_solvers.registry import engine_named
from samegrid_solvers.verdict import Status, Verdict

pytestmark = pytest.mark.parametrize("game", GAME_NAMES)


def with_a_wrong_solution(verdict):
    solutions = {goal: [*rows[1:], rows[0]] for goal, rows in verdict.solutions.items()}
    return replace(verdict, solutions=solutions)


FAULTS = {
    "a wrong solution": with_a_wrong_solution,
    "no solution": lambda verdict: Verdict(Status.NONE, verdict.steps),
    "a second solution": lambda verdict: replace(verdict, status=Status.MULTIPLE),
    "no answer": lambda verdict: Verdict(Status.UNDECIDED, verdict.steps),
    "a wrong par": lambda verdict: replace(verdict, facts={**verdict.facts, "minimum": 1}),
}


def planted(solver, fault):
    return replace(solver, run=lambda puzzle, limit: fault(solver.run(puzzle, limit)))


@pytest.mark.parametrize("which", ["first", "second"])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_planted_in_either_solver_gets_the_chart_refused(game, which, fault):
    engine, recipe = engine_named(game), atlas_of(game)[0].recipe
    assert generate_chart(engine, recipe)
    faulty = replace(engine, **{which: planted(getattr(engine, which), FAULTS[fault])})
    with pytest.raises(Refused):
        generate_chart(faulty, recipe)


def test_the_rules_catch_a_wrong_solution_that_both_solvers_agree_on(game):
    engine = engine_named(game)
    faulty = replace(
        engine,
        first=planted(engine.first, with_a_wrong_solution),
        second=planted(engine.second, with_a_wrong_solution),
    )
    with pytest.raises(Refused, match="breaks the rules"):
        generate_chart(faulty, atlas_of(game)[0].recipe)


@pytest.mark.slow
def test_every_atlas_chart_is_made_and_proved_again_from_its_seed(game):
    for shipped in atlas_of(game):
        again = generate_chart(engine_named(game), shipped.recipe)
        # A SAT library's step count is its own to change.
        assert replace(again, proofs=again.proofs[0]) == replace(shipped, proofs=shipped.proofs[0])


def test_the_atlas_has_equal_shelves_in_order_and_no_twins(game):
    atlas, sizes = atlas_of(game), engine_named(game).shelf_sizes
    assert len(atlas) == {"chain": 48}.get(game, 96)
    assert [chart.size for chart in atlas] == sorted([*sizes] * (len(atlas) // len(sizes)))
    assert len({chart.fingerprint for chart in atlas}) == len(atlas)
