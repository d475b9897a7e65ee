import pytest

from samegrid_games.digits.rules import DigitBoard
from samegrid_games.errors import PuzzleError
from samegrid_games.game import Violation
from samegrid_games.sign_in.rules import GAME


def puzzle_of(signs, givens=()):
    return GAME.read_puzzle({"size": 4, "signs": signs, "givens": givens})


def violations(signs, entries):
    digits = tuple(entries.get(divmod(cell, 4), 0) for cell in range(16))
    return GAME.violations(puzzle_of(signs), DigitBoard(digits, (0,) * 16))


@pytest.mark.parametrize(("way", "next_cell"), [("right", (1, 2)), ("down", (2, 1))])
@pytest.mark.parametrize(
    ("mark", "first", "second", "rules"),
    [
        ("+", 2, 3, []),
        ("-", 3, 2, []),
        ("+", 4, 0, []),
        ("+", 3, 2, ["broken_sign"]),
        ("+", 1, 3, ["broken_sign"]),
        ("-", 2, 3, ["broken_sign"]),
        ("+", 4, 1, ["broken_sign"]),
        (None, 2, 3, ["unsigned_consecutive"]),
        (None, 3, 2, ["unsigned_consecutive"]),
        (None, 4, 1, []),
        (None, 1, 0, []),
    ],
)
def test_an_edge_is_a_step_of_one_exactly_where_it_has_a_sign(
    way, next_cell, mark, first, second, rules
):
    found = violations([[1, 1, way, mark]] if mark else [], {(1, 1): first, next_cell: second})
    assert [violation.rule for violation in found] == rules
    assert all(set(violation.cells) == {(1, 1), next_cell} for violation in found)


def test_a_broken_sign_lists_the_cell_that_should_be_smaller_first():
    found = violations([[0, 0, "right", "-"]], {(0, 0): 1, (0, 1): 3})
    assert found == [Violation("broken_sign", ((0, 1), (0, 0)))]


@pytest.mark.parametrize("other", [(1, 0), (0, 0), (3, 3), (1, 2)])
def test_consecutive_digits_may_meet_around_the_border_or_at_a_corner(other):
    assert violations([], {(0, 3): 2, other: 3}) == []


def test_case_spaces_and_a_typeset_minus_are_forgiven():
    assert puzzle_of([[0, 0, " Down", "−"]]) == puzzle_of([[0, 0, "down", "-"]])


def test_signs_are_written_in_reading_order():
    signs = [[0, 0, "right", "-"], [0, 0, "down", "+"], [0, 1, "down", "-"], [1, 0, "right", "+"]]
    assert GAME.write_puzzle(puzzle_of(signs[::-1]))["signs"] == signs


@pytest.mark.parametrize(
    ("signs", "cause"),
    [
        ([[0, 3, "right", "+"]], r"\[0, 3\] goes right off the board"),
        ([[3, 0, "down", "+"]], r"\[3, 0\] goes down off the board"),
        ([[1, 1, "left", "+"]], '"right" or "down", not "left"'),
        ([[1, 1, "down", ""]], 'must be "\\+" or "-"'),
        ([[1, 1, "down", "-−"]], 'must be "\\+" or "-"'),
        ([[1, 1, "down", "+"], [1, 1, "down", "-"]], "two opposite signs"),
    ],
)
def test_an_impossible_sign_is_refused_with_its_cause(signs, cause):
    with pytest.raises(PuzzleError, match=cause):
        puzzle_of(signs)


@pytest.mark.parametrize("givens", [[], [[2, 2, 3]]])
def test_a_stored_fingerprint_stays_valid_whatever_the_givens(givens):
    assert (
        GAME.fingerprint(puzzle_of([[0, 0, "right", "+"]], givens))
        == "161827c5b2da3d6ad2d7c3a7f0d5a65a"
    )
