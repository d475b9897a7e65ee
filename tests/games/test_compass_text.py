"""Compass as a drawn board and as a puzz.link address."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samegrid_games.compass.puzzle import Compass, CompassPuzzle
from samegrid_games.compass.rules import GAME
from samegrid_games.errors import PuzzleError
from tests.support.compass_boards import drawn, puzzles

DRAWING = GAME.drawing
(LINK,) = GAME.line_formats

PUZZLE = CompassPuzzle(2, 3, (Compass(0, 1, (0, 17, 10, None)), Compass(1, 2, (None,) * 4)))
BODY = "3/2/g0a.-11i...."
ADDRESS = f"https://puzz.link/p?compass/{BODY}"


def in_row_order(puzzle):
    return replace(puzzle, compasses=tuple(sorted(puzzle.compasses)))


def test_an_address_gives_columns_first_and_counts_north_south_west_east():
    assert LINK.write(PUZZLE) == ADDRESS


@pytest.mark.parametrize(
    "line",
    [
        ADDRESS,
        BODY,
        f"compass/{BODY}",
        f"<{ADDRESS}>",
        f"{ADDRESS}/",
        f"{ADDRESS}&from=chat",
        f"http://puzzles.example/p.html?compass_edit/{BODY}",
        f"puzz.link/p?compass/v:/{BODY}",
        ADDRESS.upper(),
        ADDRESS.replace("-", "−"),
        f"https://puzz.link/p?compass%2F{BODY.replace('/', '%2F')}",
    ],
)
def test_an_address_is_read_from_any_host_and_in_any_usual_dress(line):
    assert LINK.claims(line)
    assert LINK.read(line) == PUZZLE


@pytest.mark.parametrize("line", ["Compass", "Compass/easy", "12/25/2026", "4:0,0,", ". . N1"])
def test_titles_dates_and_other_formats_are_not_taken_for_addresses(line):
    assert not LINK.claims(line)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("compass/3/2/g0a.-11i", "cut off after 5 of its 6 cells"),
        ("compass/3/2/g0a.-1", r"cut off in the compass at \[0, 1\]"),
        ("compass/3/2/g0a.-11i....g", "more than the 6 cells"),
        ("compass/3/2/....z", "more than the 6 cells"),
        ("compass/3/2/....h_h", r"blocked cells .* \[1, 0\]"),
        ("compass/3/2/g0a!1j", r'"!" is not a count, in the cell \[0, 1\]'),
        ("compass/3/2/...-ffk", "from 0 to 143"),
        ("compass/3/2/l", "1 to 26 compasses"),
        ("compass/13/2/z", "not 13×2"),
        ("compass/3", "COLS/ROWS/BODY"),
        ("nurikabe/3/2/l", '"nurikabe" puzzle'),
    ],
)
def test_a_broken_address_is_told_why(query, cause):
    line = f"https://puzz.link/p?{query}"
    assert LINK.claims(line)
    with pytest.raises(PuzzleError, match=cause):
        LINK.read(line)


def test_a_drawn_board_lines_up_and_its_answer_letters_the_regions():
    puzzle = drawn("E1S2 . ./. . +")
    assert DRAWING.write(puzzle) == "E1S2 .    .\n.    .    +"
    assert DRAWING.write(puzzle, [[0, 1, 1], [0, 0, 1]]) == ("A:E1S2 B      B\nA      A      B:+")


@pytest.mark.parametrize(
    "text",
    [". N0E17S10 ./. . +", "  .\ts10e17n0  . /.. +", "· N0,E17,S10,W− ·/· · N-E-S-W-"],
)
def test_a_board_may_be_typed_in_any_case_order_and_spacing(text):
    assert drawn(text) == PUZZLE


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("+ . ./. X1 .", '"X1" is not a cell', 1),
        ("+ . ./. N1N2 .", "gives N twice", 1),
        ("+ . ./. . ./. N144 .", "at most 143", 2),
        ("+ ./. . ./. . .", "2 cells where others have 3", 0),
        (". ./. .", "no compass", 0),
        ("+" + " ." * 12, "at most 12 cells", 0),
        ("+" + "/." * 12, "at most 12 rows", 12),
        ("/".join(["+ " * 9] * 3), "at most 26 compasses", 2),
    ],
)
def test_a_broken_board_is_told_why_and_where(text, cause, line):
    with pytest.raises(PuzzleError, match=cause) as refusal:
        drawn(text)
    assert refusal.value.line == line


def test_a_row_with_a_typo_is_a_row_and_a_title_is_not():
    assert all(map(DRAWING.is_row, [". X1 . .", "N1 +", "....", ". ?"]))
    assert not any(map(DRAWING.is_row, ["", "Compass", "S3 finals", "Wait...", "1. Easy"]))


@given(puzzles())
def test_both_formats_read_back_with_the_compasses_in_row_order(puzzle):
    address, lines = LINK.write(puzzle), DRAWING.write(puzzle).splitlines()
    assert LINK.claims(address)
    assert all(map(DRAWING.is_row, lines))
    assert LINK.read(address) == DRAWING.read(lines) == in_row_order(puzzle)


@given(puzzles(sides=(1, 4)), st.integers(0, 99), st.text("/.-+_ \nN19afgz%é²", max_size=3))
def test_damaged_text_is_refused_or_read_as_a_valid_puzzle(puzzle, place, damage):
    def damaged(text):
        at = len(text) - 1 - place % len(text)
        return text[:at] + damage + text[at + 1 :]

    for read, text in (
        (LINK.read, damaged(LINK.write(puzzle))),
        (DRAWING.read, damaged(DRAWING.write(puzzle)).splitlines()),
    ):
        result = puzzle
        with suppress(PuzzleError):
            result = read(text)
        assert GAME.read_puzzle(GAME.write_puzzle(result)) == result
