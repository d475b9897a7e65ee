"""Compass's generator and atlas."""

import hashlib
import json
from dataclasses import replace
from functools import cache
from itertools import chain

import pytest

from samegrid_games.compass.puzzle import CompassPuzzle
from samegrid_games.compass.rules import GAME
from samegrid_games.game import SOLVE
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.budget import Refused
from samegrid_solvers.chart import Recipe, generate_chart
from samegrid_solvers.compass import generator, shelves
from samegrid_solvers.compass.engine import ENGINE
from samegrid_solvers.compass.regions import is_varied
from samegrid_solvers.verdict import Status
from tests.support.compass_boards import drawn
from tests.support.uncompiled import run_uncompiled

# Links and stored charts rely on these. A generator that changes its output is a new version.
DIGESTS = {
    4: "588e0546c1556cabd5d9e4ee25fc3a7c",
    5: "d27a9c183ad7b04a2fcd4e104a6b458e",
    6: "bb2aace524b95fc2c5736fe87ee8f3c8",
    7: "151943c587753885a23d550b2d31ee6a",
}

PRINT_PROOFS = """
from samegrid_solvers.compass.deduction.ladder import climb
from samegrid_solvers.compass.engine import ENGINE
for size in ENGINE.sizes:
    for seed in (0, 1, 2**53 - 1):
        puzzle = ENGINE.generators[1](size, seed)
        print(puzzle, ENGINE.first.run(puzzle, 10**6), climb(puzzle))
sparse = ENGINE.game.line_formats[0].read("12/12/m....h.-2c.czx-1d.4.zzl...-22zp....j.0..q")
print(ENGINE.first.run(sparse, 10**5))
"""


@cache
def charts(size):
    """Of the first 100 seeds. None is refused, or this would raise."""
    # Grading them would take most of the time.
    ungraded = replace(ENGINE, grading=replace(ENGINE.grading, grade=lambda puzzle: ""))
    return [generate_chart(ungraded, Recipe("compass", size, seed, 1)) for seed in range(100)]


def regions_of(owners):
    return [
        [cell for cell, at in enumerate(owners) if at == owner] for owner in sorted(set(owners))
    ]


@pytest.mark.parametrize("size", ENGINE.sizes)
def test_a_seed_gives_the_chart_that_it_always_has(size):
    text = json.dumps([chart.puzzle for chart in charts(size)])
    assert hashlib.sha256(text.encode()).hexdigest()[:32] == DIGESTS[size]


@pytest.mark.slow
def test_compiled_and_uncompiled_give_the_same_charts_and_steps(tmp_path, capsys):
    exec(PRINT_PROOFS, {})
    assert run_uncompiled(PRINT_PROOFS, tmp_path) == capsys.readouterr().out


@pytest.mark.parametrize("size", ENGINE.sizes)
def test_charts_have_varied_regions_and_compasses_in_row_order(size):
    for chart in charts(size):
        puzzle = GAME.read_puzzle(chart.puzzle)
        assert is_varied(puzzle, regions_of(list(chain(*chart.solutions[SOLVE]))))
        assert puzzle.homes() == sorted(puzzle.homes())


@pytest.mark.parametrize("size", ENGINE.sizes)
def test_every_printed_count_is_needed(size):
    for chart in charts(size)[:10]:
        compasses = chart.puzzle["compasses"]
        for compass in compasses:
            for key in (key for key in "nesw" if compass[key] is not None):
                fewer = [other | {key: None} if other is compass else other for other in compasses]
                puzzle = GAME.read_puzzle(chart.puzzle | {"compasses": fewer})
                assert ENGINE.first.run(puzzle, 10**7).status is Status.MULTIPLE


@pytest.mark.parametrize(
    ("rows", "varied"),
    [
        ("AABB ACCB CCCB CCBB", True),
        ("AAAA BBBB CCCC CCCC", False),
        ("AABB ACDB CCDD CEEE", False),
        ("ABCC DDDC DDDC DDCC", False),
    ],
)
def test_strips_equal_sizes_and_single_cells_are_not_varied(rows, varied):
    assert is_varied(CompassPuzzle(4, 4, ()), regions_of(rows.replace(" ", ""))) is varied


@pytest.mark.parametrize(("limit", "cause"), [("STEPS", "steps"), ("CANDIDATES", "candidates")])
def test_a_seed_that_runs_over_a_limit_is_refused(monkeypatch, limit, cause):
    monkeypatch.setattr(generator, limit, 0)
    with pytest.raises(Refused, match=cause):
        generator.generate(5, 1)


@pytest.mark.parametrize(
    ("board", "spread"),
    [
        ("E1 . . S1/. . . ./. . . ./N1 . . +", True),
        ("E1 . . ./. S1 . ./. . . ./N1 . . +", False),
        ("E1 . . +/. . . ./. . . ./N1 . . +", False),
        (". . . ./. N1 N1 ./. S1 S1 ./. . . .", False),
    ],
)
def test_the_atlas_shuns_empty_quarters_blank_compasses_and_clumps(board, spread):
    assert shelves.is_well_spread(drawn(board)) is spread


@pytest.mark.slow
def test_the_atlas_has_four_shelves_of_24_and_the_first_is_as_its_recipe_chooses():
    atlas = atlas_of("compass")
    assert [chart.size for chart in atlas] == sorted([4, 5, 6, 7] * 24)
    assert [chart.recipe for chart in atlas[:24]] == shelves.shelf(4)
