"""Chain's generator and atlas."""

import hashlib
import json
from functools import cache
from itertools import count, islice

import pytest

from samegrid_games.chain.lattice import symmetries_of
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.budget import Refused
from samegrid_solvers.chain import generator, shelves
from samegrid_solvers.chain.engine import ENGINE
from samegrid_solvers.chain.laying import Layer
from samegrid_solvers.chain.shapes import is_handsome, random_frame, walled
from samegrid_solvers.chain.small_loops import handsome_loops
from samegrid_solvers.chart import Recipe, generate_chart
from samegrid_solvers.grades import GRADES
from samegrid_solvers.rng import Rng
from tests.support.chain_boards import every_rod_count
from tests.support.uncompiled import run_uncompiled

GAME = ENGINE.game

# Links and stored charts rely on these. A generator that changes its output is a new version.
DIGESTS = {
    12: "f020983624c05e9e",
    13: "b21d5bb3607ae979",
    14: "e0a558440f516e5c",
    15: "b9f23e3147c328dd",
    16: "ec64a853cc9305f2",
    17: "a2cba910df5015ea",
    18: "c9e8fbd78bc451a8",
    19: "d53a2ba95763b093",
    20: "5bb6be0f4301bc45",
    21: "149771e5961b0330",
    22: "9df1b638d613ce94",
    23: "92cd8d0e5b8d3c7e",
    24: "7760c5cfc9461fec",
    25: "04c6158d833c3a43",
    26: "ee9e5937af32bebf",
    27: "501bf8257f7e447b",
    28: "e38f96bf04fdada0",
    29: "204b4db452552579",
    30: "e691d772b1d1d64f",
    31: "4a6adaff29fabacf",
    32: "b204ad3a93341225",
    33: "6fc939989b72fc50",
    34: "b19c87b1676553d5",
    35: "7b92f6427fa59ab5",
    36: "a8f0910ff5d67bb2",
    37: "fbb8c539d5e7c0fa",
    38: "155dfe5b0e83ff5c",
    39: "78273d8cc77a1ba1",
    40: "93c8197eac0a068d",
}

PRINT_CHARTS = """
from samegrid_solvers.chain.engine import ENGINE
from samegrid_solvers.chart import Recipe, generate_chart
for size, seed in [(12, 0), (16, 2), (16, 6), (20, 2**53 - 1), (24, 1), (24, 4)]:
    print(generate_chart(ENGINE, Recipe("chain", size, seed, 1)))
"""


@cache
def charts(size):
    """Of the first seeds, of every kind. None is refused, or this would raise."""
    seeds = range(100 if size in (16, 24) else 11)
    return [generate_chart(ENGINE, Recipe("chain", size, seed, 1)) for seed in seeds]


def is_symmetric(chart):
    return len(symmetries_of(GAME.read_puzzle(chart.puzzle).points)) > 1


def has_circuit(chart):
    return "circuit" in chart.solutions


@pytest.mark.parametrize("size", ENGINE.sizes)
def test_seeds_give_the_charts_that_they_always_have(size):
    text = json.dumps([chart.puzzle for chart in charts(size)])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == DIGESTS[size]


@pytest.mark.parametrize("size", ENGINE.sizes)
def test_a_chart_is_near_its_size_fits_a_phone_and_keeps_its_coordinates_as_text(size):
    for chart in charts(size):
        puzzle = GAME.read_puzzle(chart.puzzle)
        assert 0.9 * size <= len(puzzle.points) <= 1.1 * size
        assert len(puzzle.walls) <= 8
        columns = [2 * q + r for q, r in puzzle.points + puzzle.walls]
        assert max(columns) - min(columns) <= 2 * 8
        assert GAME.drawing.read(GAME.drawing.write(puzzle).splitlines()) == puzzle
        assert chart.facts["minimum"] <= (chart.facts["closed_minimum"] or size)


@pytest.mark.parametrize("size", [16, 24])
def test_a_hundred_seeds_give_hardly_any_twins_and_some_symmetry(size):
    assert len({chart.fingerprint for chart in charts(size)}) >= 97
    assert sum(map(is_symmetric, charts(size))) >= 9


@pytest.mark.parametrize("size", ENGINE.sizes)
def test_a_quarter_of_the_seeds_give_different_boards_with_a_circuit(size):
    circuits = {chart.fingerprint for chart in charts(size) if has_circuit(chart)}
    assert 4 * len(circuits) >= len(charts(size))


def test_a_small_size_deals_every_one_of_its_circuits_before_any_comes_again():
    deck = generator.loop_deck(13)
    made = (generate_chart(ENGINE, Recipe("chain", 13, seed, 1)) for seed in count(10**9))
    dealt = [chart.fingerprint for chart in islice(filter(has_circuit, made), len(deck))]
    assert len(set(dealt)) == len(deck) > 10


@pytest.mark.parametrize("closed", [False, True])
@pytest.mark.parametrize("points", [12, 15, 17])
def test_what_is_laid_can_be_covered_and_any_handsome_loop_is_a_listed_one(points, closed):
    rng = Rng(1)
    laid = (Layer(random_frame(points, rng)).lay(points, rng, closed=closed) for _ in range(1000))
    shapes = list(islice(filter(None, laid), 12))
    assert [len(shape) for shape in shapes] == [points] * 12
    listed = {GAME.fingerprint(walled(set(shape))) for shape in handsome_loops(points)}
    for shape in shapes:
        chains, circuits = every_rod_count(walled(shape))
        assert circuits if closed else chains
        is_listed = GAME.fingerprint(walled(shape)) in listed
        assert is_listed == (bool(circuits) and is_handsome(shape))


def test_slack_is_the_gap_between_the_longest_chain_and_par():
    for chart in charts(16)[:40]:
        puzzle = GAME.read_puzzle(chart.puzzle)
        chains, _ = every_rod_count(puzzle)
        assert generator.slack_of(puzzle) == max(chains) - min(chains)


def test_charts_are_the_same_without_a_compiler(tmp_path, capsys):
    exec(PRINT_CHARTS)
    printed = capsys.readouterr().out
    assert printed.count("\n") == 6
    assert run_uncompiled(PRINT_CHARTS, tmp_path) == printed


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [("STEPS_A_SHAPE", 9, "used up its 9 steps"), ("FRAMES", 0, "could be solved")],
)
def test_a_seed_that_runs_out_of_steps_or_candidates_is_refused(monkeypatch, limit, value, cause):
    monkeypatch.setattr(generator, limit, value)
    with pytest.raises(Refused, match=cause):
        generator.generate(24, 0)


def test_the_atlas_is_four_shelves_of_twelve_with_circuits_and_symmetric_shapes():
    atlas = atlas_of("chain")
    assert [chart.size for chart in atlas] == sorted(ENGINE.shelf_sizes * 12)
    shelf = [grade for grade in GRADES for _ in range(3)]
    assert [chart.difficulty for chart in atlas] == shelf * 4
    assert sum(map(has_circuit, atlas)) >= 8
    assert sum(map(is_symmetric, atlas)) >= 12


@pytest.mark.slow
def test_the_atlas_is_what_the_shelves_choose():
    assert [chart.recipe for chart in atlas_of("chain")] == shelves.choose()
