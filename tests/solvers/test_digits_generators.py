"""The generators and atlases of Futoshiki and Sign In."""

import hashlib
import json
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.budget import Budget, Refused
from samegrid_solvers.chart import Recipe, generate_chart
from samegrid_solvers.digits.latin import random_latin_square
from samegrid_solvers.digits.shelves import effort, is_balanced
from samegrid_solvers.futoshiki import generator as futoshiki_generator
from samegrid_solvers.futoshiki import shelves as futoshiki_shelves
from samegrid_solvers.registry import engine_named
from samegrid_solvers.rng import Rng
from samegrid_solvers.sign_in import shelves as sign_in_shelves
from samegrid_solvers.sign_in.runs import runs_of
from samegrid_solvers.sign_in.shelves import foothold
from samegrid_solvers.verdict import Status
from tests.support.digit_puzzles import consecutive_edges, latin_squares
from tests.support.uncompiled import run_uncompiled

FUTOSHIKI, SIGN_IN = engine_named("futoshiki"), engine_named("sign-in")

# Links and stored charts rely on these. A generator that changes its output is a new version.
DIGESTS = {
    ("futoshiki", 4): "b2675e37c55b9fdf940d480e3a53b7cb",
    ("futoshiki", 5): "141c4c2ef52f7a68041a7811f67ff1aa",
    ("futoshiki", 6): "c7deec00a59f8c43e0b1fedc63f09e7b",
    ("futoshiki", 7): "f538672dea185457ff70df448602e78b",
    ("sign-in", 4): "14cad3aa35a47d86b2f03648f0d616f7",
    ("sign-in", 5): "d33392776ab51e7c039fd46e06f5eecd",
    ("sign-in", 6): "8500c5668d227e6bf86f657d23d62c23",
}

PRINT_CHARTS = """
from samegrid_solvers.chart import Recipe, generate_chart
from samegrid_solvers.registry import engine_named
for game in ("futoshiki", "sign-in"):
    for size in engine_named(game).sizes:
        for seed in [*range(11), 2**53 - 1]:
            print(generate_chart(engine_named(game), Recipe(game, size, seed, 1)))
"""


@cache
def charts(game, size):
    """Of the first 1,000 seeds. None is refused, or this would raise."""
    return [generate_chart(engine_named(game), Recipe(game, size, seed, 1)) for seed in range(1000)]


def puzzles(engine, size):
    return [engine.game.read_puzzle(chart.puzzle) for chart in charts(engine.game.name, size)]


@pytest.mark.parametrize(("game", "size"), DIGESTS)
def test_a_thousand_seeds_all_give_the_charts_that_they_always_have(game, size):
    text = json.dumps([chart.puzzle for chart in charts(game, size)])
    assert hashlib.sha256(text.encode()).hexdigest()[:32] == DIGESTS[game, size]


def test_charts_and_step_counts_are_the_same_without_a_compiler(tmp_path, capsys):
    exec(PRINT_CHARTS)
    printed = capsys.readouterr().out
    assert printed.count("\n") == 12 * len(DIGESTS)
    assert run_uncompiled(PRINT_CHARTS, tmp_path) == printed


def test_every_latin_square_of_size_four_can_be_drawn():
    drawn = {tuple(random_latin_square(4, Rng(seed), Budget(1000))) for seed in range(12_000)}
    assert drawn == set(latin_squares(4))


@pytest.mark.parametrize(
    ("size", "givens", "signs"), [(4, 2, 6), (5, 5, 10), (6, 6, 15), (7, 8, 21)]
)
def test_futoshiki_thins_its_signs_to_a_quarter_or_until_none_can_go(size, givens, signs):
    for puzzle in puzzles(FUTOSHIKI, size)[:200]:
        assert sum(map(bool, puzzle.givens)) == givens
        assert len(puzzle.signs) >= signs
        for dropped in puzzle.signs if len(puzzle.signs) > signs else ():
            thinner = replace(puzzle, signs=tuple(set(puzzle.signs) - {dropped}))
            assert FUTOSHIKI.first.run(thinner, 100_000).status is Status.MULTIPLE


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [("STEPS", 60, "used up its 60 steps"), ("GIVENS", {7: 0}, "candidates had a single solution")],
)
def test_futoshiki_refuses_a_seed_that_runs_out_of_steps_or_candidates(
    monkeypatch, limit, value, cause
):
    monkeypatch.setattr(futoshiki_generator, "CANDIDATES", 1)
    monkeypatch.setattr(futoshiki_generator, limit, value)
    with pytest.raises(Refused, match=cause):
        futoshiki_generator.generate(7, 0)


def test_sign_in_reaches_every_chart_of_size_four():
    every = {
        SIGN_IN.game.fingerprint(DigitPuzzle(4, (0,) * 16, tuple(consecutive_edges(square, 4))))
        for square in latin_squares(4)
    }
    assert len(every) == 69
    assert {chart.fingerprint for chart in charts("sign-in", 4)} == every


@pytest.mark.parametrize("size", SIGN_IN.sizes)
def test_sign_in_never_needs_a_guess(size):
    for puzzle, chart in zip(puzzles(SIGN_IN, size), charts("sign-in", size), strict=True):
        assert chart.proofs[0].steps == puzzle.givens.count(0)


def test_a_seed_does_not_give_away_its_answer_in_the_other_game():
    for one, other in zip(charts("futoshiki", 6), charts("sign-in", 6), strict=True):
        assert one.solutions != other.solutions


def test_signs_that_meet_make_one_run():
    assert runs_of([(0, 1), (2, 3), (9, 8), (2, 1)]) == [[0, 1, 2, 3], [8, 9]]


@pytest.mark.parametrize(
    ("game", "shelves", "shelf"),
    [("futoshiki", futoshiki_shelves, 24), ("sign-in", sign_in_shelves, 32)],
)
def test_an_atlas_is_96_balanced_charts_that_climb_on_each_shelf(game, shelves, shelf):
    engine = engine_named(game)
    atlas = [engine.game.read_puzzle(chart.puzzle) for chart in atlas_of(game)]
    assert Counter(puzzle.size for puzzle in atlas) == dict.fromkeys(engine.shelf_sizes, shelf)
    assert all(map(is_balanced, atlas))
    climb = [(puzzle.size, effort(shelves.LADDER, puzzle)) for puzzle in atlas]
    assert climb == sorted(climb)
    assert [chart.recipe for chart in atlas_of(game)] == shelves.choose()


@pytest.mark.parametrize(
    "signs",
    [
        [(0, 1), (2, 3), (4, 5), (6, 7), (8, 9), (10, 11), (12, 13), (14, 15)],
        [(0, 1), (2, 3), (4, 8), (9, 10), (7, 11)],
        [(0, 1), (2, 3), (4, 8), (12, 13), (3, 7)],
    ],
    ids=["all one way", "a bare row", "a bare quarter"],
)
def test_a_lopsided_board_is_not_balanced(signs):
    assert not is_balanced(DigitPuzzle(4, (0,) * 16, tuple(signs)))


def test_each_sign_in_shelf_opens_with_signs_to_follow_from_a_given():
    for place, chart in enumerate(atlas_of("sign-in")):
        if place % 32 < 8:
            assert foothold(SIGN_IN.game.read_puzzle(chart.puzzle)) >= chart.size
