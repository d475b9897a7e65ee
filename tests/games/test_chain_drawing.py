"""Chain's drawn boards."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samegrid_games.chain.puzzle import centred_puzzle
from samegrid_games.chain.rules import GAME
from samegrid_games.errors import PuzzleError
from tests.support.chain_boards import board_of, hexagon, rhombus, walled_boards

DRAWING = GAME.drawing
RING = board_of(set(hexagon(2).points) - {(0, 0)}, [(0, 0)])

scattered_boards = st.sets(st.tuples(*[st.integers(-9, 9)] * 2), min_size=1).map(board_of)


def test_a_board_is_drawn_as_it_looks():
    assert DRAWING.write(RING).splitlines() == [". o o .", " o x o", ". o o ."]


@pytest.mark.parametrize(
    "lines",
    [
        [" o o", "o x o", " o o"],
        ["     O O  ", "    O X O", "     O O"],
        ["· o o", " o x o", "  o o ·"],
        ["\t o o", "\to x o", "\t o o"],
    ],
)
def test_case_margins_and_dots_make_no_difference(lines):
    assert all(map(DRAWING.is_row, lines))
    assert DRAWING.read(lines) == RING


@given(walled_boards() | scattered_boards)
def test_a_drawn_board_reads_back_centred(puzzle):
    lines = DRAWING.write(puzzle).strip().splitlines()
    assert all(map(DRAWING.is_row, lines))
    assert DRAWING.read(lines) == centred_puzzle(puzzle.points, puzzle.walls)


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ([" o o", "o q o"], 1, '"q" is not a point'),
        (["o o", "o o"], 1, "column 1 is off the grid"),
        (["o oo o"], 0, "column 4 is off the grid"),
        (["x x", " . ."], 0, "open points, not 0"),
        (["o " * 65], 0, "open points, not 65"),
    ],
)
def test_a_slip_is_named_with_its_line(lines, line, cause):
    assert all(map(DRAWING.is_row, lines))
    with pytest.raises(PuzzleError, match=cause) as caught:
        DRAWING.read(lines)
    assert caught.value.line == line


@pytest.mark.parametrize("title", ["", "Box", "No", "No. 1", "1.", "Chain 24", "6 x 6", "too hard"])
def test_a_title_is_not_a_row(title):
    assert not DRAWING.is_row(title)


@given(st.lists(st.text("oox.  \t#é", max_size=8), max_size=4))
def test_any_text_is_a_board_or_a_puzzle_error(lines):
    try:
        puzzle = DRAWING.read(lines)
    except PuzzleError:
        return
    assert len(puzzle.points) == "".join(lines).count("o")


def test_an_answer_numbers_its_stops_and_draws_its_rods():
    assert DRAWING.write(rhombus(3, 2), [[0, 0], [2, 0], [2, 1], [0, 1]]).splitlines() == [
        "0---o---1",
        "         \\",
        "  3---o---2",
    ]


def test_a_circuit_is_drawn_with_its_closing_rod():
    assert DRAWING.write(rhombus(3, 2), [[0, 0], [0, 1], [2, 1], [2, 0]]).splitlines() == [
        "0---o---3",
        " \\       \\",
        "  1---o---2",
    ]
