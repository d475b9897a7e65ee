from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samegrid_games.errors import PuzzleError
from samegrid_games.futoshiki.rules import GAME
from tests.support.digit_puzzles import any_puzzles

(TATHAM,) = GAME.line_formats
ID = "3:0,0,2D,0,0URL,0,0,0,1,"
PUZZLE = GAME.read_puzzle(
    {
        "size": 3,
        "givens": [[0, 2, 2], [2, 2, 1]],
        "less": [[1, 2, 0, 2], [0, 1, 1, 1], [1, 2, 1, 1], [1, 0, 1, 1]],
    }
)


def test_a_letter_points_from_the_larger_cell_to_the_smaller():
    assert TATHAM.write(PUZZLE) == ID


@pytest.mark.parametrize(
    "line",
    [
        ID,
        ID.removesuffix(","),
        ID.lower(),
        ID.replace(",", ", "),
        ID.replace(":", "de:"),
        "3:b2D,a0LRU,ba1",
        "https://example.org/js/unequal.html#" + quote(ID),
    ],
)
def test_every_spelling_of_an_id_reads_the_same(line):
    assert TATHAM.claims(line)
    assert TATHAM.read(line) == PUZZLE


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("3:0,0,2D,0,", "cut off after 4 of its 9 cells"),
        ("3:0", "cut off after 1 of its 9 cells"),
        (ID + "0,", "more than the 9 cells"),
        ("3:0,z0,", "more than the 9 cells"),
        (ID.replace(":", "a:"), "Adjacent"),
        ("12:0,0,", "from 3 to 9, not 12"),
        (ID.replace("2D", "4"), "cell 3 of the ID must be a whole number from 0 to 3, not 4"),
        (ID.replace("2D", "2X"), 'cell 3 of the ID .* not "2X"'),
        (ID.replace("2D", "9" * 5000), "cell 3 of the ID"),
        (ID.replace("2D", "2R"), "the R in cell 3 of the ID points off the board"),
        ("3:0R,0L,f0", "two opposite signs"),
        ("https://example.org/js/unequal.html#5de%23123", "a random seed"),
        ("https://example.org/js/unequal.html#5de", "starts with its size and a colon"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_id_is_claimed_and_refused_with_its_cause(line, cause):
    assert TATHAM.claims(line)
    with pytest.raises(PuzzleError, match=cause):
        TATHAM.read(line)


@pytest.mark.parametrize("title", ["3: Easy", "10:30", "4: small, quick, fun", "Puzzles:", "1:"])
def test_a_title_is_not_claimed(title):
    assert not TATHAM.claims(title)


@given(any_puzzles())
def test_a_puzzle_survives_its_id(puzzle):
    line = TATHAM.write(puzzle)
    assert TATHAM.claims(line)
    assert TATHAM.read(line) == puzzle


@given(
    st.integers(0, len(ID)), st.integers(0, 2), st.text("0123URDLaz,: ²", max_size=3) | st.text()
)
def test_a_damaged_id_is_read_or_refused_cleanly(at, cut, typed):
    with suppress(PuzzleError):
        puzzle = TATHAM.read(ID[:at] + typed + ID[at + cut :])
        assert GAME.read_puzzle(GAME.write_puzzle(puzzle)) == puzzle


def test_an_id_of_one_cell_after_a_skip_needs_no_comma():
    [tatham] = GAME.line_formats
    assert tatham.claims("3:h2")
    assert tatham.read("3:h2").givens == (0,) * 8 + (2,)
