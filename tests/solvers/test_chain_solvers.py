"""Chain's two exact searches."""

from contextlib import contextmanager, nullcontext
from itertools import combinations
from unittest.mock import patch

import pytest
from hypothesis import given, settings

from samegrid_games.chain.lattice import SYMMETRIES, image
from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_solvers.chain import first, second
from samegrid_solvers.chain.engine import ENGINE
from samegrid_solvers.chain.first.walk import Walk
from samegrid_solvers.chain.generator import _counts
from samegrid_solvers.chain.laying import Layer
from samegrid_solvers.proof import require_agreement
from samegrid_solvers.rng import Rng
from samegrid_solvers.verdict import Status, Verdict
from tests.support.chain_boards import (
    board_of,
    every_rod_count,
    hardest_boards,
    hexagon,
    laid_boards,
    large_boards,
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
from samegrid_solvers.chain import first, second
from samegrid_solvers.chain.engine import ENGINE
for width, height in [(1, 1), (3, 2), (5, 4), (64, 1), (1, 64), (32, 2), (8, 8)]:
    puzzle = checked_puzzle([(q, r) for q in range(width) for r in range(height)], [])
    print(ENGINE.first.run(puzzle, 4000), ENGINE.second.run(puzzle, 4000))
"""


@contextmanager
def as_if_large():
    """Both solvers search every board as they do those too large for a chart."""
    with patch.object(first, "MOST_WALKED", 0), patch.object(second, "LONG_FIRST_FROM", 0):
        yield


def agreed(puzzle):
    """Par and the shortest circuit, once both solvers have found them in both their ways."""
    answer = proved(puzzle)
    with as_if_large():
        assert proved(puzzle) == answer
    return answer


def proved(puzzle):
    verdicts = [solver.run(puzzle, solver.open_steps) for solver in SOLVERS]
    require_agreement(ENGINE.game, puzzle, *verdicts)
    par, closed = verdicts[0].facts["minimum"], verdicts[0].facts["closed_minimum"]
    for verdict in verdicts:
        assert verdict.status is (Status.NONE if par is None else Status.SOLVED)
        assert len(verdict.solutions.get("chain", [])) == (0 if par is None else par + 1)
        assert len(verdict.solutions.get("circuit", [])) == (closed or 0)
    return par, closed


def check_against_brute_force(puzzle, prove=agreed):
    chains, circuits = every_rod_count(puzzle)
    assert prove(puzzle) == (min(chains, default=None), min(circuits, default=None))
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


@pytest.mark.parametrize("prove", [proved, pytest.param(agreed, marks=pytest.mark.slow)])
def test_both_searches_agree_with_brute_force_on_every_part_of_a_small_board(prove):
    points = rhombus(4, 3).points
    parts = (part for count in range(1, 13) for part in combinations(points, count))
    outcomes = {check_against_brute_force(board_of(part), prove) for part in parts}
    assert outcomes >= {(False, False), (True, False), (True, True)}


@pytest.mark.parametrize("seeds", [range(40), pytest.param(range(40, 400), marks=pytest.mark.slow)])
def test_all_searches_agree_on_boards_with_room_for_long_rods(seeds):
    frames = [rhombus(6, 5), rhombus(8, 4), rhombus(10, 3), triangle(7), triangle(8), hexagon(4)]
    outcomes = set()
    for seed in seeds:
        rng = Rng(seed)
        points = rng.shuffled(rng.choice(frames).points)[rng.below(5) :]
        outcomes.add(tuple(rods is not None for rods in agreed(board_of(points))))
    assert outcomes >= {(False, False), (True, False), (True, True)}


@pytest.mark.slow
def test_a_board_of_sixty_points_is_proved_twice():
    assert proved(rhombus(10, 6)) == (21, 28)


@pytest.mark.slow
def test_the_first_solver_decides_large_boards_in_a_twentieth_of_its_steps():
    for name, puzzle in large_boards().items():
        assert (
            ENGINE.first.run(puzzle, ENGINE.first.open_steps // 20).status is not Status.UNDECIDED
        ), name


@pytest.mark.slow
def test_the_hardest_known_board_is_proved_twice():
    assert proved(hardest_boards()["a lopsided hexagon"]) == (31, 36)


@pytest.mark.parametrize(
    ("count", "closed"), [(57, False), (57, True), pytest.param(64, False, marks=pytest.mark.slow)]
)
def test_a_large_board_keeps_its_answer_however_it_is_turned_and_listed(count, closed):
    """The searches number points and rods by these, up to the last bit of a word."""
    rng, layer = Rng(count), Layer(rhombus(8, 8).points)
    while not (points := layer.lay(count, rng, closed=closed)):
        pass
    boards = [ChainPuzzle(tuple(rng.shuffled(image(points, way))), ()) for way in SYMMETRIES]
    ((par, circuit),) = {proved(board) for board in boards}
    assert par
    assert circuit or not closed


def test_every_generated_chart_is_searched_the_way_that_it_was_published():
    most = max(_counts(max(ENGINE.sizes)))
    assert most <= first.MOST_WALKED
    assert most < second.LONG_FIRST_FROM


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
@pytest.mark.parametrize(
    ("way", "puzzle"), [(nullcontext, rhombus(4, 3)), (as_if_large, rhombus(5, 3))]
)
def test_a_search_stopped_at_any_step_claims_nothing(solver, way, puzzle):
    with way():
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
