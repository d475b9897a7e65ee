"""Chain's generator and atlas."""

import hashlib
import json
from functools import cache

import pytest

from samegrid_games.chain.lattice import symmetries_of
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.budget import Refused
from samegrid_solvers.chain import generator, shelves
from samegrid_solvers.chain.engine import ENGINE
from samegrid_solvers.chart import Recipe, generate_chart
from tests.support.chain_boards import every_rod_count
from tests.support.uncompiled import run_uncompiled

GAME = ENGINE.game

# Links and stored charts rely on these. A generator that changes its output is a new version.
DIGESTS = {
    12: "2558f547f28869f1",
    13: "74e8c6b16f760908",
    14: "2d77e3bb1769aeec",
    15: "149c13e027b274f0",
    16: "5263f6895b31ea0c",
    17: "517a849b33aa9e21",
    18: "7d63c24d8920c607",
    19: "fa1795e68ea1aaaf",
    20: "bb2cb9c7861b3a42",
    21: "eb9dadac236814d7",
    22: "8a264a66a32a9281",
    23: "481d5ee19d10fafd",
    24: "1db4dfbbaca7125c",
    25: "bc1410e01e7ae444",
    26: "aa0529573cfe67f8",
    27: "99ef2d2ed6011842",
    28: "a561a9140e24ff65",
    29: "a1ac0407fbaa36c9",
    30: "352ad9f814966424",
    31: "4675b393f3ac10f3",
    32: "0943a397575b51ea",
    33: "919573580785dbef",
    34: "6960d795c5358262",
    35: "683e23658694afc2",
    36: "8b24ffd85b1953c2",
    37: "2fdb3ec0abbc24a2",
    38: "bb01272d71887a40",
    39: "12126d85a63ac5e4",
    40: "d827424aee5364ce",
}

PRINT_CHARTS = """
from samegrid_solvers.chain.engine import ENGINE
from samegrid_solvers.chart import Recipe, generate_chart
for size, seed in [(12, 1), (16, 2), (20, 2**53 - 1), (24, 1)]:
    print(generate_chart(ENGINE, Recipe("chain", size, seed, 1)))
"""


@cache
def charts(size):
    """Of the first seeds. None is refused, or this would raise."""
    seeds = range(40 if size in (16, 24) else 4)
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
        assert 0.9 * size <= len(puzzle.points) <= size
        columns = [2 * q + r for q, r in puzzle.points + puzzle.walls]
        assert max(columns) - min(columns) <= 2 * 8
        assert GAME.drawing.read(GAME.drawing.write(puzzle).splitlines()) == puzzle
        assert chart.facts["minimum"] <= (chart.facts["closed_minimum"] or size)


def test_seeds_give_varied_boards_with_a_good_share_of_symmetry_and_circuits():
    assert len({chart.fingerprint for chart in charts(24)}) >= 35
    assert sum(map(is_symmetric, charts(24))) >= 6
    assert sum(map(has_circuit, charts(24))) >= 6


def test_slack_is_the_gap_between_the_longest_chain_and_par():
    for chart in charts(16):
        puzzle = GAME.read_puzzle(chart.puzzle)
        chains, _ = every_rod_count(puzzle)
        assert generator.slack_of(puzzle) == max(chains) - min(chains)


def test_charts_are_the_same_without_a_compiler(tmp_path, capsys):
    exec(PRINT_CHARTS)
    printed = capsys.readouterr().out
    assert printed.count("\n") == 4
    assert run_uncompiled(PRINT_CHARTS, tmp_path) == printed


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [("STEPS_A_SHAPE", 9, "used up its 9 steps"), ("SHAPES_A_FRAME", 0, "could be solved")],
)
def test_a_seed_that_runs_out_of_steps_or_candidates_is_refused(monkeypatch, limit, value, cause):
    monkeypatch.setattr(generator, limit, value)
    with pytest.raises(Refused, match=cause):
        generator.generate(24, 0)


def test_the_atlas_is_four_shelves_of_twelve_with_circuits_and_symmetric_shapes():
    atlas = atlas_of("chain")
    assert [chart.size for chart in atlas] == sorted(ENGINE.shelf_sizes * 12)
    climb = [(chart.size, chart.facts["minimum"]) for chart in atlas]
    assert climb == sorted(climb)
    assert sum(map(has_circuit, atlas)) >= 8
    assert sum(map(is_symmetric, atlas)) >= 12


def test_the_atlas_is_what_the_shelves_choose():
    assert [chart.recipe for chart in atlas_of("chain")] == shelves.choose()
