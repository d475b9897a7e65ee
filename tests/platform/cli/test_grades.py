"""Difficulty in the command and in the Python API."""

import pypdfium2
import pytest

from samegrid import puzzles
from tests.platform.cli.running import records, samegrid

UNSOUND = ["3:0,0,0,0,0,0,0,0,0,", "3:1,1,0,0,0,0,0,0,0,"]


def test_solve_gives_back_the_grade_that_generate_was_asked_for():
    made = samegrid("generate", "futoshiki", "--difficulty", "HARD", "--seed", 1, "--count", 2)
    grades = [(chart["asked_difficulty"], chart["difficulty"]) for chart in records(made)]
    assert grades == [("hard", "hard")] * 2
    solved = samegrid("solve", "-", *UNSOUND, "--grade", input=made.stdout)
    assert [(answer["status"], answer["difficulty"]) for answer in records(solved)] == [
        ("unique", "hard"),
        ("unique", "hard"),
        ("multiple", None),
        ("none", None),
    ]


def test_a_difficulty_that_is_no_grade_is_refused_before_any_work():
    done = samegrid("generate", "futoshiki", "--difficulty", "search")
    assert (done.returncode, done.stdout) == (2, "")
    assert "easy, medium, hard or expert" in done.stderr


@pytest.mark.parametrize("game", puzzles.GAMES)
def test_solve_grades_an_atlas_chart_as_the_atlas_does_but_only_if_asked(game):
    chart = puzzles.atlas(game)[0]
    assert puzzles.solve(chart, grade=True)["difficulty"] == chart["difficulty"]
    assert "difficulty" not in puzzles.solve(chart)


def test_text_tells_the_grade_asked_for_from_one_that_was_only_measured():
    asked, default = (puzzles.generate("futoshiki", seed=1, difficulty=d) for d in ("easy", None))
    headings = [puzzles.write(chart).splitlines()[0] for chart in (asked, default)]
    assert headings == [
        "Futoshiki 5×5, seed 1, difficulty easy, generator 1",
        f"Futoshiki 5×5, seed 1, generator 1: graded {default['difficulty']}",
    ]
    assert next(puzzles.read(puzzles.write(asked)))["less"] == asked["less"]


def test_a_booklet_prints_and_links_the_grade_with_the_seed():
    chart = puzzles.generate("futoshiki", seed=1, difficulty="easy")
    pdf = puzzles.booklet([chart])
    assert "Puzzle number 1 (Easy)" in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert b"&difficulty=easy&seed=1&" in pdf


@pytest.mark.parametrize("game", puzzles.GAMES)
def test_generate_atlas_and_solve_agree_on_a_typical_time(game):
    chart = puzzles.atlas(game)[7]
    recipe = {key: chart[key] for key in ("size", "seed", "generator")}
    again = puzzles.generate(game, **recipe, difficulty=chart["asked_difficulty"])
    assert chart["typical_ms"] == again["typical_ms"] > 10_000
    assert puzzles.solve(chart, grade=True)["typical_ms"] == chart["typical_ms"]
    assert "typical_ms" not in puzzles.solve(chart)


def test_a_puzzle_with_many_solutions_has_no_typical_time():
    answer = puzzles.solve({"game": "futoshiki", "size": 4, "givens": [], "less": []}, grade=True)
    assert (answer["status"], answer["typical_ms"]) == ("multiple", None)
