import doctest
import io
import json
from dataclasses import replace

import pytest

from samegrid import puzzles
from samegrid.puzzles._solving import answer
from samegrid_solvers.registry import engine_named
from tests.support.checkout import CHECKOUT

DOCS = CHECKOUT / "docs"
LONE_POINTS = {"game": "chain", "points": [[0, 0], [5, 3]]}


def engine_where(**changes):
    """Futoshiki's engine, with one solver or both given too few steps to decide."""
    engine = engine_named("futoshiki")
    return replace(
        engine,
        **{name: replace(getattr(engine, name), open_steps=n) for name, n in changes.items()},
    )


def hard_puzzle():
    return engine_named("futoshiki").game.read_puzzle(puzzles.atlas("futoshiki")[-1])


@pytest.mark.parametrize("game", puzzles.GAMES)
def test_a_chart_is_plain_json_that_its_own_keys_make_again(game):
    chart = puzzles.atlas(game, solutions=True)[0]
    assert json.loads(json.dumps(chart)) == chart
    origin = {key: chart[key] for key in ("size", "seed", "generator")}
    assert (
        puzzles.generate(game, **origin, difficulty=chart["asked_difficulty"], solutions=True)
        == chart
    )
    assert not [key for key in puzzles.generate(game, **origin) if "solution" in key]


@pytest.mark.parametrize("game", puzzles.GAMES)
def test_both_proofs_are_listed_and_change_no_other_key(game):
    chart = puzzles.atlas(game)[0]
    verdict = puzzles.solve(chart, proofs=True)
    first, second = verdict.pop("proofs")
    assert first["solver"] != second["solver"]
    assert first["status"] == second["status"] == verdict["status"]
    assert verdict.keys() == puzzles.solve(chart).keys()


@pytest.mark.parametrize("game", puzzles.GAMES)
def test_an_undecided_answer_has_the_keys_of_a_decided_one(game):
    decided = puzzles.solve(puzzles.atlas(game)[0])
    undecided = puzzles.solve(puzzles.atlas(game)[-1], max_steps=1)
    assert undecided == {**dict.fromkeys(decided), "game": game, "status": "undecided"}


@pytest.mark.parametrize("game", puzzles.GAMES)
def test_a_huge_step_limit_is_no_limit(game):
    verdict = puzzles.solve(puzzles.atlas(game)[0], proofs=True, max_steps=10**30)
    assert "undecided" not in [proof["status"] for proof in verdict["proofs"]]


def test_a_chain_with_no_solution_has_null_for_each_answer():
    nulls = dict.fromkeys(["minimum", "closed_minimum", "solution", "closed_solution"])
    assert puzzles.solve(LONE_POINTS) == {"game": "chain", "status": "none", **nulls}


def test_the_other_solver_is_tried_only_at_default_limits():
    def status(engine, max_steps=None):
        return answer(engine, hard_puzzle(), proofs=False, max_steps=max_steps)["status"]

    assert status(engine_where(first=1)) == "unique"
    assert status(engine_where(first=1, second=1)) == "undecided"
    assert status(engine_where(), max_steps=1) == "undecided"


def test_the_first_solver_runs_alone_if_it_decides():
    engine = engine_where()
    unusable = replace(engine.second, run=None)
    engine = replace(engine, second=unusable)
    assert answer(engine, hard_puzzle(), proofs=False, max_steps=None)["status"] == "unique"


def test_one_decided_proof_gives_the_verdict_and_each_keeps_its_status():
    verdict = answer(engine_where(first=1), hard_puzzle(), proofs=True, max_steps=None)
    assert verdict["status"] == "unique"
    assert [proof["status"] for proof in verdict["proofs"]] == ["undecided", "unique"]


def test_seeds_are_random_unless_given():
    assert len({puzzles.generate("futoshiki", size=4)["seed"] for _ in range(3)}) > 1


def test_changing_a_returned_chart_does_not_change_the_atlas():
    puzzles.atlas("futoshiki")[0]["less"].clear()
    assert puzzles.atlas("futoshiki")[0]["less"]


def test_reading_raises_at_a_fault_unless_errors_are_collected():
    text = '3:9\n{"game": "futoshiki", "size": 3}'
    with pytest.raises(puzzles.PuzzleError, match="line 1"):
        list(puzzles.read(text))
    errors = []
    assert len(list(puzzles.read(io.StringIO(text), on_error=errors.append))) == len(errors) == 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: puzzles.solve("3:0,0"), "a puzzle is a dict"),
        (lambda: puzzles.solve(LONE_POINTS, max_steps=0), "max_steps must be"),
        (lambda: puzzles.generate_many("chain", 0), "count must be"),
        (lambda: puzzles.generate("chain", generator=0), "no generator version 0"),
        (lambda: puzzles.write(LONE_POINTS, "tatham"), 'no text format "tatham"'),
        (lambda: puzzles.booklet([]), "1 to 1,000 puzzles"),
        (lambda: puzzles.booklet([LONE_POINTS], per_page=3), "1, 2, 4 or 6"),
        (lambda: puzzles.booklet([LONE_POINTS], paper="a5"), "a4 or letter"),
        (lambda: puzzles.booklet([{**LONE_POINTS, "solution": [[9]]}]), "not a solution"),
    ],
)
def test_a_bad_argument_is_a_value_error_that_names_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_the_manual_covers_each_public_name_and_its_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (DOCS / "python.md").read_text("utf-8")
    assert [name for name in puzzles.__all__ if f"`{name}" not in page] == []
    examples = doctest.DocTestParser().get_doctest(page.replace("```", ""), {}, "python.md", "", 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted
    assert not failed
