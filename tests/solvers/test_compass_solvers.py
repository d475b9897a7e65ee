"""Compass's two solvers."""

from itertools import chain, compress
from unittest.mock import patch

import pytest
from hypothesis import example, given, settings
from pysat.solvers import Gluecard4

from samegrid_games.compass.puzzle import twins
from samegrid_games.compass.rules import GAME
from samegrid_games.game import SOLVE
from samegrid_solvers.compass import first, second
from samegrid_solvers.compass.engine import ENGINE
from samegrid_solvers.compass.first.drift import Drift
from samegrid_solvers.compass.first.search import Search
from samegrid_solvers.compass.first.weighing import Weighing
from samegrid_solvers.compass.second.encoding import Encoding
from samegrid_solvers.compass.second.sums import sums
from samegrid_solvers.proof import require_agreement
from samegrid_solvers.verdict import Status
from tests.support.compass_boards import all_solutions, drawn, puzzles, solved_puzzles
from tests.support.uncompiled import run_uncompiled

# Only plain Python lets a test reach in and make the search forget at every turn.
FORGETFUL = """
from samegrid_solvers.compass.first import search
from samegrid_solvers.compass.engine import ENGINE
from samegrid_solvers.atlas import atlas_of
search.MEMORY, search.DEAD_ENDS_A_RUN = 20, 2
forget, calls = search.Search.forget, []
search.Search.forget = lambda self: calls.append(forget(self))
for chart in atlas_of("compass")[-12:]:
    verdict = ENGINE.first.run(ENGINE.game.read_puzzle(chart.puzzle), 10**6)
    assert (verdict.status, verdict.solutions) == ("unique", chart.solutions)
print(len(calls))
"""

each_solver = pytest.mark.parametrize(
    "solver", [ENGINE.first, ENGINE.second], ids=lambda solver: solver.name
)


def solve(solver, puzzle):
    return solver.run(puzzle, solver.open_steps)


def verdicts_of(puzzle):
    return solve(ENGINE.first, puzzle), solve(ENGINE.second, puzzle)


def verdicts_in_short_turns(puzzle):
    """So that a small board meets all that a long search does."""
    with (
        patch.multiple(first, STEPS_A_TURN=1, TRIES_A_STEP=100, SHORT_PROOF=0),
        patch.multiple(second, PLAIN_TURN=0, FIRST_TURN=0, MODELS_A_TURN=1),
    ):
        return verdicts_of(puzzle)


def solutions_in(verdict):
    return [found for found in (verdict.solutions.get(SOLVE), verdict.other_solution) if found]


@settings(max_examples=400)
@given(puzzles(sides=(1, 4), most_compasses=4))
@example(drawn("+"))
@example(drawn("N1"))
@example(drawn("E0 ."))
@example(drawn("+ . +"))
@example(drawn("E143 ./. +"))
@example(drawn("S0 + ./+ . ./. . ."))
def test_both_solvers_agree_with_brute_force(puzzle):
    expected = all_solutions(puzzle)
    for verdict in (*verdicts_of(puzzle), *verdicts_in_short_turns(puzzle)):
        assert verdict.status is (Status.NONE, Status.UNIQUE, Status.MULTIPLE)[len(expected[:2])]
        found = solutions_in(verdict)
        assert len([solution for solution in expected if solution in found]) == len(expected[:2])


@settings(max_examples=150)
@given(puzzles(sides=(5, 7), most_compasses=12))
def test_the_solvers_agree_on_boards_too_large_for_brute_force(puzzle):
    require_agreement(GAME, puzzle, *verdicts_of(puzzle))


@settings(max_examples=200)
@given(puzzles(sides=(1, 4), most_compasses=4))
def test_drifting_finds_only_solutions_and_weighing_misses_none(puzzle):
    expected = [list(chain(*solution)) for solution in all_solutions(puzzle)]
    drift, weighing = Drift(puzzle), Weighing(puzzle)
    drift.run(20_000)
    assert weighing.run(10**6) is (len(expected) < 2)
    assert len(weighing.found) == len(expected[:2])
    for found in (drift.found, weighing.found):
        assert len([owners for owners in expected if owners in found]) == len(found)


@pytest.mark.parametrize("seed", range(12))
def test_weighing_keeps_a_charts_one_solution_through_many_dead_ends(seed):
    puzzle = ENGINE.generators[1](7, seed)
    search, weighing = Search(puzzle), Weighing(puzzle)
    assert search.run(10**7)
    assert weighing.run(10**7)
    assert weighing.found == search.found


def test_taking_turns_changes_no_solution_and_adds_no_step_to_a_proof():
    for seed in range(10):
        puzzle = ENGINE.generators[1](6, seed)
        search = Search(puzzle)
        assert search.run(ENGINE.first.chart_steps)
        verdicts = verdicts_in_short_turns(puzzle)
        assert verdicts[0].steps <= search.steps
        for verdict in verdicts:
            assert [list(chain(*found)) for found in solutions_in(verdict)] == search.found


@each_solver
@pytest.mark.parametrize(
    "body",
    [
        "12/12/m....h.-2c.czx-1d.4.zzl...-22zp....j.0..q",
        "12/12/l...-1bk0.0.j...ezu....zzn8-128-11zoa00bq",
    ],
)
def test_a_large_sparse_board_is_soon_found_to_have_several_solutions(solver, body):
    puzzle = GAME.line_formats[0].read(body)
    verdict = solver.run(puzzle, 50_000)
    assert verdict.status is Status.MULTIPLE
    assert verdict.other_solution != verdict.solutions[SOLVE]
    for found in solutions_in(verdict):
        assert GAME.is_finished(puzzle, tuple(chain(*found)), SOLVE)


def test_counts_that_can_nearly_all_be_met_are_soon_found_to_leave_no_solution():
    puzzle = GAME.line_formats[0].read("10/10/l0f0fzzu-1c3aen-15-146-27zn")
    assert ENGINE.first.run(puzzle, 200_000).status is Status.NONE


@pytest.mark.parametrize(
    "body",
    [
        "10/10/k0000x6-16-200zj05000000g-1370-1dp0000s0000t-1800-1am",
        "10/10/p0000la275t0000vec-1b0zg0000hd8-180hd5-130n3308s",
    ],
)
def test_large_regions_whose_counts_only_just_fit_are_soon_proved_twice(body):
    puzzle = GAME.line_formats[0].read(body)
    verdicts = ENGINE.first.run(puzzle, 100_000), ENGINE.second.run(puzzle, 20_000)
    assert [verdict.status for verdict in verdicts] == [Status.UNIQUE] * 2
    require_agreement(GAME, puzzle, *verdicts)


@settings(max_examples=60)
@given(solved_puzzles(sides=(2, 9)))
def test_sums_allow_a_solution_and_forbid_it_one_counted_cell_more_or_less(solved):
    puzzle, solution = solved
    encoding, owners = Encoding(puzzle), list(chain(*solution))
    facts, counted = [], []
    for region, claims in enumerate(encoding.regions):
        compass = puzzle.compasses[region]
        for cell, variable in claims.items():
            facts.append(variable if owners[cell] == region else -variable)
            if any(compress(compass.counts, compass.sees(puzzle.cell(cell)))):
                counted.append(facts[-1])
    with Gluecard4(bootstrap_with=sums(encoding)) as sat:
        assert sat.solve(facts)
        for flipped in counted[::7]:
            assert not sat.solve([-fact if fact == flipped else fact for fact in facts])


@settings(max_examples=25)
@given(solved_puzzles(sides=(9, 12)))
def test_the_largest_boards_get_no_wrong_answer(solved):
    puzzle, solution = solved
    for verdict in (ENGINE.first.run(puzzle, 100_000), ENGINE.second.run(puzzle, 2_000)):
        assert verdict.status is not Status.NONE
        assert verdict.status is not Status.UNIQUE or verdict.solutions[SOLVE] == solution
        for found in solutions_in(verdict):
            assert GAME.is_finished(puzzle, tuple(chain(*found)), SOLVE)


@each_solver
def test_a_block_that_is_fenced_off_from_every_growing_region_leaves_no_solution(solver):
    board = ". . X ./. . X ./X X . ./. . . +".replace("X", "N0E0S0W0")
    assert solve(solver, drawn(board)).status is Status.NONE


@each_solver
def test_a_step_limit_gives_undecided_and_never_a_wrong_verdict(solver):
    puzzle = ENGINE.generators[1](6, 1)
    proved = solve(solver, puzzle)
    for limit in (0, 1, proved.steps // 2, proved.steps - 1):
        verdict = solver.run(puzzle, limit)
        assert (verdict.status, verdict.steps, verdict.solutions) == (Status.UNDECIDED, limit, {})
    assert solver.run(puzzle, 10**30) == proved


@each_solver
def test_twins_have_the_same_regions_turned(solver):
    def sizes(puzzle):
        verdict = solve(solver, puzzle)
        assert verdict.status is Status.UNIQUE
        return tuple(sorted(chain(*verdict.solutions[SOLVE])))

    assert len(set(map(sizes, twins(ENGINE.generators[1](6, 2))))) == 1


def test_a_search_through_thousands_of_dead_ends_finds_the_one_solution():
    puzzle = GAME.line_formats[0].read(
        "9/9/o2..5j.381q.52.i.02.h.015l2..2l.5.3l2...j1..1o.1.5m8...i"
    )
    search = Search(puzzle)
    assert search.run(ENGINE.first.open_steps)
    assert search.dead_ends > 2_000
    assert search.found == [list(chain(*solve(ENGINE.second, puzzle).solutions[SOLVE]))]


def test_forgetting_lessons_changes_no_verdict(tmp_path):
    assert int(run_uncompiled(FORGETFUL, tmp_path)) > 20
