import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_games.errors import PuzzleError
from samegrid_games.futoshiki.rules import GAME as FUTOSHIKI
from samegrid_games.sign_in.rules import GAME as SIGN_IN
from tests.support.digit_puzzles import any_puzzles

both_games = pytest.mark.parametrize("game", [FUTOSHIKI, SIGN_IN], ids=lambda game: game.name)

PUZZLE = DigitPuzzle(3, (0, 0, 3, 0, 0, 0, 0, 0, 0), ((0, 1), (1, 4), (5, 2), (8, 7)))
DRAWN = [
    "| . < .   3 |",
    "|     ^   v |",
    "| .   .   . |",
    "|           |",
    "| .   . > . |",
]


def swapped(old, new):
    return [line.translate(str.maketrans(old, new)) for line in DRAWN]


def with_line(at, line):
    return [*DRAWN[:at], line, *DRAWN[at + 1 :]]


def test_each_game_draws_its_own_signs():
    assert FUTOSHIKI.drawing.write(PUZZLE).split("\n") == DRAWN
    assert SIGN_IN.drawing.write(PUZZLE).split("\n") == swapped("<^>v", "++--")


def test_an_answer_is_drawn_between_the_same_signs():
    answer = FUTOSHIKI.drawing.write(PUZZLE, [[1, 2, 3], [2, 3, 1], [3, 1, 2]]).split("\n")
    assert answer[:3] == ["| 1 < 2   3 |", DRAWN[1], "| 2   3   1 |"]


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        (FUTOSHIKI, swapped("^v", "∧∨")),
        (FUTOSHIKI, swapped(".v", "0V")),
        (FUTOSHIKI, swapped(". <3", "_\u00a0＜３")),
        (FUTOSHIKI, swapped("|", " ")),
        (FUTOSHIKI, [DRAWN[0], *("      " + line for line in DRAWN[1:])]),
        (FUTOSHIKI, [".<. 3", "  ^ v", ". . .", ". .>."]),
        (FUTOSHIKI, [". <.   3", "", "    ^   v", "", ".   .  .", "", "..>."]),
        (FUTOSHIKI, [".\t<\t.\t\t3", "\t\t^\t\tv", ".\t\t.\t\t.", ".\t\t.\t>\t."]),
        (SIGN_IN, swapped("<^>v", "++−–")),
    ],
)
def test_a_typed_board_may_vary_in_marks_and_spacing(game, lines):
    assert all(game.drawing.is_row(line) for line in lines if line.strip())
    assert game.drawing.read(lines) == PUZZLE


def test_a_sign_for_every_column_needs_no_lining_up():
    puzzle = FUTOSHIKI.drawing.read(with_line(3, "| ^ v ^ |"))
    assert set(puzzle.signs) - set(PUZZLE.signs) == {(3, 6), (7, 4), (5, 8)}


@pytest.mark.parametrize(
    ("lines", "faulty", "cause"),
    [
        (with_line(1, "|   ^       |"), 1, "cannot tell the column"),
        (with_line(1, "|    ^v     |"), 1, "cannot tell the column"),
        (with_line(1, "|              ^"), 1, "cannot tell the column"),
        (with_line(2, "| . . . |"), 1, "cannot tell the column"),
        ([re.sub(" +", " ", line) for line in DRAWN], 1, "lost the spaces"),
        (with_line(1, "|     <     |"), 1, r"\^ or v, not '<'"),
        (with_line(2, "| .   x   . |"), 2, "not 'x'"),
        (with_line(2, "| .   4   . |"), 2, "1 to 3, not 4"),
        (with_line(0, "| . < .   3   . |"), 0, "needs 3 cells, not 4"),
        (with_line(4, "| .   . > . > |"), 4, "a cell on each side"),
        (with_line(4, "| .   .<> . |"), 4, "a cell on each side"),
        ([*DRAWN, "| ^         |"], 5, "a row above it and below it"),
        ([DRAWN[1], *DRAWN], 0, "a row above it and below it"),
        ([*DRAWN[:2], *DRAWN[1:]], 1, "a row above it and below it"),
        (DRAWN[:3], 2, "needs 3 rows, not 2"),
        (DRAWN + DRAWN, 5, "needs 3 rows, not 6"),
        (["." * 10] * 10, 0, "3 to 9 cells wide, not 10"),
        ([], 0, "no cells"),
    ],
)
def test_a_faulty_or_ambiguous_board_is_refused_at_its_line(lines, faulty, cause):
    with pytest.raises(PuzzleError, match=cause) as refusal:
        FUTOSHIKI.drawing.read(lines)
    assert refusal.value.line == faulty


@both_games
@pytest.mark.parametrize(
    "title",
    ["Puzzle 1", "5x5", "7 × 7", "# 123", "2024-03-01", "-----", "+-----+", "===", "1.", ""],
)
def test_a_title_is_no_row(game, title):
    assert not game.drawing.is_row(title)


def test_a_row_with_a_typo_is_still_a_row():
    assert FUTOSHIKI.drawing.is_row(". x . < 3")


def test_a_board_goes_on_past_a_blank_line_until_it_is_square():
    wanted = [FUTOSHIKI.drawing.wants_more(DRAWN[:count]) for count in range(1, 6)]
    assert wanted == [True, True, True, True, False]


@both_games
@given(puzzle=any_puzzles())
def test_a_puzzle_survives_being_drawn_with_or_without_bars(game, puzzle):
    lines = game.drawing.write(puzzle).split("\n")
    assert all(map(game.drawing.is_row, lines))
    assert game.drawing.read(lines) == puzzle
    assert game.drawing.read([f"  {line[2:-2]}".rstrip() for line in lines]) == puzzle


@both_games
@given(puzzle=any_puzzles(max_size=4), data=st.data())
def test_a_damaged_board_is_read_or_refused_cleanly(game, puzzle, data):
    text = game.drawing.write(puzzle)
    at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 3))
    typed = data.draw(st.text("<>^v+-.019| \t\n", max_size=4) | st.text(max_size=3))
    lines = (text[:at] + typed + text[at + cut :]).split("\n")
    with suppress(PuzzleError):
        read = game.drawing.read(lines)
        assert not game.drawing.wants_more(lines)
        assert game.read_puzzle(game.write_puzzle(read)) == read
