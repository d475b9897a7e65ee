"""Compass's deductions, and the grades and graded charts that come from them."""

import hashlib
import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samegrid_games.compass.rules import GAME
from samegrid_solvers.budget import Budget, Refused
from samegrid_solvers.chart import Recipe, generate_chart
from samegrid_solvers.compass import graded
from samegrid_solvers.compass.deduction import what_if
from samegrid_solvers.compass.deduction.chains import follow, settled
from samegrid_solvers.compass.deduction.grid import Grid, singles
from samegrid_solvers.compass.deduction.ladder import climb, grade
from samegrid_solvers.compass.deduction.position import Board, Position
from samegrid_solvers.compass.deduction.rungs import rules_of
from samegrid_solvers.compass.engine import ENGINE
from samegrid_solvers.compass.tutor import TUTOR
from samegrid_solvers.grades import GRADES, SEARCH, Grade
from tests.support.compass_boards import drawn, solved_puzzles
from tests.support.uncompiled import run_uncompiled

# Links and stored charts rely on these. A change to the ladder that moves them is a new version.
DIGESTS = {
    4: "b2727facbf175dc2299d821f3f561a11",
    5: "e7caefcd0a307086afdd987a8138cb40",
    6: "f56c5c0d488e727272fdbfbe45787a9a",
    7: "5258dcd0477aaf415547b5633b675b4f",
}

PRINT_CHARTS = """
from samegrid_solvers.compass.graded import generate
from samegrid_solvers.grades import GRADES
print([generate(5, 2**53 - 1, grade) for grade in GRADES])
"""


@cache
def charts(size):
    recipes = [Recipe("compass", size, seed, 1, asked) for asked in GRADES for seed in range(3)]
    return [generate_chart(ENGINE, recipe) for recipe in recipes]


def part_solved(puzzle, solution, random):
    """A position on the way to the solution, and the solution's regions."""
    board = Board(puzzle)
    regions, has, share = [0] * len(board.homes), board.homes[:], random.choice((0, 0.2, 0.5))
    for row, col in board.grid.listed(board.grid.whole):
        cell = board.grid.bits([(row, col)])
        regions[solution[row][col]] |= cell
        has[solution[row][col]] |= cell * (random.random() < share)
    return Position.of(board, has), regions


def every_rule(board):
    return [rule for level in GRADES for rule in rules_of(board, level)]


def agrees(finding, regions):
    lost = any(finding.loses & regions[region] for region in finding.losers)
    return not (finding.broken or lost or finding.takes & ~regions[finding.region])


@settings(max_examples=300)
@given(solved_puzzles(most_compasses=8, sides=(1, 7)), st.randoms(use_true_random=True))
def test_no_technique_contradicts_any_solution(solved, random):
    at, regions = part_solved(*solved, random)
    # Out of order, the harder techniques also meet positions that the easier would have settled.
    rules = every_rule(at.board)
    random.shuffle(rules)
    for link in follow(at, rules):
        assert agrees(link.finding, regions), link.rule.rung.name


@settings(max_examples=40)
@given(solved_puzzles(most_compasses=6, sides=(3, 6)), st.randoms(use_true_random=True))
def test_a_what_if_refutes_only_what_is_false_and_is_short(solved, random):
    at, regions = part_solved(*solved, random)
    rules = every_rule(at.board)
    at = settled(at, rules)
    for supposed in what_if.suppositions(at)[:40]:
        links = what_if.course(at, supposed, rules, Budget(what_if.STEPS))
        if rule := what_if.refutation(supposed, links):
            assert agrees(rule.tried(at), regions)
            assert len(rule.subject.chain) <= 6


@given(st.integers(1, 8), st.integers(5, 7), st.randoms(use_true_random=True))
def test_walks_in_a_machine_word_match_those_on_a_board_too_large_for_one(rows, cols, random):
    small, large = Grid(rows, cols), Grid(12, cols)
    room, tolls, start = (
        sum(cell for cell in singles(small.whole) if random.random() < share)
        for share in (0.75, 0.4, 0.05)
    )
    assert small.beside(room) == large.beside(room) & small.whole
    assert small.joined(start, room) == large.joined(start, room)
    assert small.afforded(start, room, tolls, 3) == large.afforded(start, room, tolls, 3)
    assert small.narrows(room) == large.narrows(room)
    assert small.shores(room) == large.shores(room)


@given(st.integers(1, 12), st.integers(1, 12), st.randoms(use_true_random=True))
def test_narrows_hold_every_cell_that_splits_a_room_and_shores_obey_eulers_formula(
    rows, cols, random
):
    grid = Grid(rows, cols)
    room = sum(cell for cell in singles(grid.whole) if random.random() < 0.75)
    room = max(grid.pieces(room), key=int.bit_count, default=0)
    splitting = sum(cell for cell in singles(room) if len(grid.pieces(room ^ cell)) > 1)
    assert splitting & ~grid.narrows(room) == 0
    across, down = room & room >> 1, room & room >> grid.stride
    faces = 2 - room.bit_count() + across.bit_count() + down.bit_count()
    blocks = (across & across >> grid.stride).bit_count()
    assert len(grid.shores(room)) == (faces - blocks if across else 0)


@pytest.mark.parametrize("size", ENGINE.sizes)
def test_a_seed_and_grade_give_the_chart_that_they_always_have(size):
    text = json.dumps([chart.puzzle for chart in charts(size)])
    assert hashlib.sha256(text.encode()).hexdigest()[:32] == DIGESTS[size]


def test_compiled_and_uncompiled_give_the_same_graded_charts(tmp_path, capsys):
    exec(PRINT_CHARTS, {})
    assert run_uncompiled(PRINT_CHARTS, tmp_path) == capsys.readouterr().out


@pytest.mark.parametrize("size", ENGINE.sizes)
def test_a_graded_chart_is_finished_at_its_grade_and_at_none_below(size):
    for chart in charts(size):
        puzzle, asked = GAME.read_puzzle(chart.puzzle), chart.recipe.difficulty
        assert chart.difficulty == asked
        assert all(climb(puzzle, top).grade == SEARCH for top in GRADES[: GRADES.index(asked)])


def test_a_seed_that_finds_no_chart_of_its_grade_is_refused(monkeypatch):
    monkeypatch.setattr(graded, "CANDIDATES", 1)
    with pytest.raises(Refused, match="came out hard"):
        graded.generate(7, 1, Grade.HARD)


def test_a_puzzle_with_two_solutions_is_never_finished():
    assert grade(drawn("+ . +")) == SEARCH


def test_what_ifs_stop_when_their_steps_run_out(monkeypatch):
    puzzle = GAME.drawing.read(TUTOR.examples["what_if"].drawing.splitlines())
    assert grade(puzzle) == Grade.EXPERT
    monkeypatch.setattr(what_if, "STEPS", 0)
    assert grade(puzzle) == SEARCH
