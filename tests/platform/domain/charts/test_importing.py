"""Puzzles that players supply."""

from base64 import b64encode

import pytest

from samegrid.domain.charts.models import Chart
from samegrid_games.registry import GAME_NAMES, game_named
from samegrid_solvers.atlas import atlas_of
from tests.support.pasted import REFUSED, SAVE, SOLVED

pytestmark = pytest.mark.django_db

# The first row and column are given, and the four cells of 1s and 2s at the lower right can swap.
TWO_SOLUTIONS = {
    "game": "futoshiki",
    "size": 4,
    "givens": [
        [row, col, digit]
        for row, line in enumerate(["1234", "2143", "3400", "4300"])
        for col, digit in enumerate(map(int, line))
        if digit
    ],
}
NO_SOLUTION = {"game": "futoshiki", "size": 3, "givens": [[0, 0, 3]], "less": [[0, 0, 0, 1]]}


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_puzzle_is_taken_in_every_format_and_played_as_practice(ada, name):
    game, data = game_named(name), atlas_of(name)[0].puzzle
    puzzle = game.read_puzzle(data)
    attempt = ada.post("attempts", puzzle=data)
    assert (attempt["practice_reason"], attempt["chart"]["seed"]) == ("custom", None)
    assert not ada.finish(attempt)["ranked"]
    texts = [game.drawing.write(puzzle), *(form.write(puzzle) for form in game.line_formats)]
    for text in texts:
        pasted = ada.post("attempts", puzzle=f"\ufeffMy puzzle\r\n{text}\r\n", game=name)
        assert game.fingerprint(game.read_puzzle(pasted["chart"]["puzzle"])) == game.fingerprint(
            puzzle
        )


def test_several_solutions_are_told_with_the_cells_that_differ(ada):
    error = ada.send("POST", "attempts", {"puzzle": TWO_SOLUTIONS}).json()["error"]
    cells = [[2, 2], [2, 3], [3, 2], [3, 3]]
    assert (error["code"], error["cells"]) == ("multiple_solutions", cells)
    verdict = ada.post("solve", puzzle=TWO_SOLUTIONS)
    assert (verdict["status"], verdict["cells"]) == ("multiple", cells)
    assert not Chart.objects.exists()


def test_no_solution_is_told(ada):
    assert ada.refusal("attempts", puzzle=NO_SOLUTION) == (422, "no_solution")
    assert ada.post("solve", puzzle=NO_SOLUTION)["status"] == "none"


def test_a_verdict_gives_par_but_never_the_solution(ada):
    chart = atlas_of("chain")[0]
    verdict = ada.post("solve", puzzle=chart.puzzle)
    assert set(verdict) == {"game", "puzzle", "status", "cells", "facts", "full"}
    assert (verdict["status"], verdict["facts"], verdict["cells"]) == ("solved", chart.facts, [])


@pytest.mark.parametrize("puzzle", ["", "hello", "4a:0,0", "\0", {}, {"game": "futoshiki"}])
def test_what_is_no_puzzle_is_refused(ada, puzzle):
    assert ada.refusal("attempts", puzzle=puzzle) == (422, "bad_puzzle")


def test_what_people_paste_is_read_rightly_or_refused_with_its_cause(ada):
    for text, rows in SOLVED:
        attempt = ada.post("attempts", puzzle=text)
        solution = ada.post(f"attempts/{attempt['id']}/reveal")["solution"]
        assert "/".join("".join(map(str, row)) for row in solution) == rows
    for text, cause in REFUSED:
        error = ada.send("POST", "sheets", {"puzzle": text}).json()["error"]
        assert error["code"] == "bad_puzzle"
        assert cause in error["message"]


@pytest.mark.parametrize("text", ["3:1,2,3,3,1,2,2,3,1,", "Compass\n+ +\n+ +"])
def test_a_full_grid_can_be_checked_but_not_played_or_raced(ada, text):
    assert ada.post("solve", puzzle=text)["full"]
    assert ada.refusal("attempts", puzzle=text) == (422, "full_grid")
    assert ada.refusal("races", puzzle=text) == (422, "full_grid")


def test_a_chosen_file_is_decoded_unless_it_is_no_text(ada):
    text = f"Café\n{SAVE}"
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        assert ada.post("texts", file=b64encode(text.encode(encoding)).decode()) == {"text": text}
    for data in (b"\x89PNG\r\n\0\0\0", b"%PDF-1.4\n", b"{\\rtf1 3:1,0}"):
        assert ada.refusal("texts", file=b64encode(data).decode()) == (422, "bad_puzzle")


def test_a_fault_in_a_text_gives_its_line_as_a_number(ada):
    def line_of(puzzle):
        return ada.send("POST", "sheets", {"puzzle": puzzle}).json()["error"].get("line")

    assert line_of("Sign In\n1 + . + .\n.   9   .\n.   .   .") == 3
    assert line_of({"game": "sign-in"}) is None
