"""Chain's two exact searches."""

from itertools import combinations

import pytest
from hypothesis import given, settings

from samegrid_solvers.chain.engine import ENGINE
from samegrid_solvers.chain.first.walk import Walk
from samegrid_solvers.proof import require_agreement
from samegrid_solvers.verdict import Status, Verdict
from tests.support.chain_boards import (
    board_of,
    every_rod_count,
    hexagon,
    laid_boards,
    rhombus,
    triangle,
    walled_boards,
)
from tests.support.uncompiled import run_uncompiled

SOLVERS = [ENGINE.first, ENGINE.second]
each_solver = pytest.mark.parametrize("solver", SOLVERS, ids=lambda solver: solver.name)

# The last boards use the 64th bit, the most rods, and the longest ones.
PRINT_VERDICTS = """
from samegrid_games.chain.puzzle import checked_puzzle
from samegrid_solvers.chain.engine import ENGINE
for width, height in [(1, 1), (3, 2), (5, 4), (64, 1), (1, 64), (32, 2), (8, 8)]:
    puzzle = checked_puzzle([(q, r) for q in range(width) for r in range(height)], [])
    print(ENGINE.first.run(puzzle, 4000), ENGINE.second.run(puzzle, 4000))
"""


def agreed(puzzle):
    """Par and the shortest circuit, once both searches have found them with legal solutions."""
    verdicts = [solver.run(puzzle, solver.open_steps) for solver in SOLVERS]
    require_agreement(ENGINE.game, puzzle, *verdicts)
    par, closed = verdicts[0].facts["minimum"], verdicts[0].facts["closed_minimum"]
    for verdict in verdicts:
        assert verdict.status is (Status.NONE if par is None else Status.SOLVED)
        assert len(verdict.solutions.get("chain", [])) == (0 if par is None else par + 1)
        assert len(verdict.solutions.get("circuit", [])) == (closed or 0)
    return par, closed


def check_against_brute_force(puzzle):
    chains, circuits = every_rod_count(puzzle)
    assert agreed(puzzle) == (min(chains, default=None), min(circuits, default=None))
    longest = Walk(puzzle.points, 10**6).longest_chain(at_least=0)
    assert len(longest) - 1 == max(chains, default=-1)
    return bool(chains), bool(circuits)


@pytest.mark.parametrize(
    ("puzzle", "par"),
    [
        *zip(map(triangle, range(3, 10)), [None, 5, None, 8, 13, 13, 19], strict=True),
        *zip(map(hexagon, range(2, 5)), [None, None, 19], strict=True),
        (rhombus(5, 5), None),
    ],
)
def test_classic_shapes_have_their_known_par(puzzle, par):
    assert agreed(puzzle)[0] == par


def test_the_rhombus_of_side_six_has_par_17_and_a_circuit_of_24():
    assert agreed(rhombus(6, 6)) == (17, 24)


@settings(max_examples=200)
@given(walled_boards() | laid_boards())
def test_both_searches_agree_with_brute_force(puzzle):
    check_against_brute_force(puzzle)


def test_both_searches_agree_with_brute_force_on_every_part_of_a_small_board():
    points = rhombus(4, 3).points
    parts = (part for count in range(1, 13) for part in combinations(points, count))
    outcomes = {check_against_brute_force(board_of(part)) for part in parts}
    assert outcomes >= {(False, False), (True, False), (True, True)}


def test_a_circuit_can_be_shorter_than_par():
    assert agreed(board_of(set(rhombus(4, 3).points) - {(1, 1), (2, 1)})) == (5, 4)


@pytest.mark.parametrize(
    ("points", "par"),
    [
        ([(5, 5)], 0),
        ([(-1000, 1000), (1000, -1000)], None),
        ([(3 * q, -1000) for q in range(64)], None),
        ([(1000 - q, q - 1000) for q in range(64)], 1),
    ],
    ids=["one point", "far apart", "64 islands", "64 in a line"],
)
def test_odd_boards_are_decided(points, par):
    assert agreed(board_of(points)) == (par, None)


@each_solver
def test_a_search_stopped_at_any_step_claims_nothing(solver):
    puzzle = rhombus(4, 3)
    full = solver.run(puzzle, solver.open_steps)
    assert solver.run(puzzle, full.steps) == full
    for limit in range(full.steps):
        assert solver.run(puzzle, limit) == Verdict(Status.UNDECIDED, limit)


@pytest.mark.slow
def test_verdicts_and_step_counts_are_the_same_without_a_compiler(tmp_path, capsys):
    exec(PRINT_VERDICTS, {})
    printed = capsys.readouterr().out
    assert printed.count("\n") == 7
    assert run_uncompiled(PRINT_VERDICTS, tmp_path) == printed
