"""Chain's measure of rarity, and its graded generator."""

import hashlib
import json
from fractions import Fraction

import pytest
from hypothesis import given, settings

from samegrid_games.chain.board import ChainBoard, next_stops
from samegrid_games.chain.lattice import image
from samegrid_solvers.budget import Refused
from samegrid_solvers.chain import generator, graded, rarity
from samegrid_solvers.chain.census import Census
from samegrid_solvers.chain.engine import ENGINE
from samegrid_solvers.chart import Recipe, generate_chart
from samegrid_solvers.grades import GRADES, SEARCH, Grade
from tests.support.chain_boards import board_of, laid_boards, rhombus, triangle, walled_boards
from tests.support.uncompiled import run_uncompiled

# Links and stored charts rely on these. A change of output, or of grading, is a new version.
DIGESTS = {
    12: "9142a934679abb88",
    15: "d980ed2f8af13da4",
    16: "8e81066140308f14",
    20: "d69c7e76f3836062",
    24: "a8a4bb61c979965b",
    32: "afee7764d1a6e4fb",
    40: "f15e354f3cefffa0",
}
LOOP, OPEN, SYMMETRIC = 0, 1, 6

PRINT_CHARTS = """
from itertools import product
from samegrid_solvers.chain import census, graded, rarity
for size, seed, grade in [(12, 1, "hard"), (18, 0, "easy"), (18, 2, "expert")]:
    puzzle = graded.generate(size, seed, grade)
    print(puzzle, rarity.rarity_of(puzzle))
for width, height in [(64, 1), (8, 8)]:
    print(census.Census(list(product(range(width), range(height))), 2000).chance())
"""


def blind_chance(puzzle, stops=()):
    """By playing every game, with nothing but the rules."""
    board = ChainBoard(stops)
    if len(board.covered) == len(puzzle.points):
        return Fraction(1)
    ways = next_stops(puzzle, board)
    return sum(blind_chance(puzzle, (*stops, stop)) / len(ways) for stop in ways) or Fraction(0)


@settings(max_examples=25)
@given((laid_boards() | walled_boards()).filter(lambda puzzle: len(puzzle.points) <= 14))
def test_the_census_gives_the_chance_that_blind_play_covers_a_board(puzzle):
    assert Census(puzzle.points, 10**6).chance() == pytest.approx(blind_chance(puzzle), rel=1e-12)


def test_twins_are_equally_rare():
    points = generator.generate(24, 1).points
    assert len({rarity.rarity_of(board_of(image(points, turn))) for turn in range(12)}) == 1


def test_a_corridor_is_easy_although_it_has_hardly_any_solutions():
    assert rarity.grade_of(board_of((q, 0) for q in range(24))) == Grade.EASY


def test_a_board_with_no_solution_or_too_many_ways_has_no_grade(monkeypatch):
    assert rarity.grade_of(triangle(5)) == SEARCH
    assert rarity.grade_of(rhombus(6, 6)) in GRADES
    monkeypatch.setattr(rarity, "STEPS", 1000)
    assert rarity.grade_of(rhombus(6, 6)) == SEARCH


@pytest.mark.parametrize("size", DIGESTS)
def test_graded_seeds_give_their_grade_and_the_charts_that_they_always_have(size):
    seeds = (LOOP, OPEN, SYMMETRIC) if size < 32 else (LOOP,) if size == 32 else (OPEN,)
    recipes = [
        Recipe("chain", size, seed, 1, grade)
        for grade in ENGINE.grading.offered[size]
        for seed in seeds
    ]
    charts = [generate_chart(ENGINE, recipe) for recipe in recipes]
    for chart in charts:
        assert chart.difficulty == chart.recipe.difficulty
        assert "circuit" in chart.solutions or chart.recipe.seed != LOOP
    text = json.dumps([chart.puzzle for chart in charts])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == DIGESTS[size]


@pytest.mark.parametrize("size", range(12, 17))
def test_every_grade_of_a_small_size_has_a_circuit(size):
    assert all(graded.graded_deck(size, grade) for grade in ENGINE.grading.offered[size])


def test_a_grade_with_one_circuit_does_not_deal_it_at_every_turn():
    [only] = graded.graded_deck(16, Grade.EXPERT)
    made = [graded.generate(16, seed, Grade.EXPERT) for seed in range(55)]
    assert list(map(ENGINE.game.fingerprint, made)).count(ENGINE.game.fingerprint(only)) == 3


def test_a_grade_that_does_not_turn_up_is_refused_and_never_swapped(monkeypatch):
    monkeypatch.setattr(generator, "FRAMES", 200)
    with pytest.raises(Refused):
        graded.generate(12, OPEN, Grade.EASY)


def test_graded_charts_are_the_same_without_a_compiler(tmp_path, capsys):
    exec(PRINT_CHARTS)
    printed = capsys.readouterr().out
    assert printed.count("\n") == 5
    assert run_uncompiled(PRINT_CHARTS, tmp_path) == printed
