import pytest

from samegrid_games.digits.rules import DigitBoard
from samegrid_games.errors import PuzzleError
from samegrid_games.futoshiki.rules import GAME
from samegrid_games.game import Violation


def puzzle_of(less, givens=()):
    return GAME.read_puzzle({"size": 4, "less": less, "givens": givens})


@pytest.mark.parametrize(
    ("smaller", "larger", "is_broken"),
    [(1, 2, False), (1, 4, False), (3, 2, True), (2, 2, True), (4, 0, False), (0, 1, False)],
)
def test_a_sign_is_broken_once_both_its_digits_fail_it(smaller, larger, is_broken):
    board = DigitBoard((larger, smaller) + (0,) * 14, (0,) * 16)
    violations = GAME.violations(puzzle_of([[0, 1, 0, 0]]), board)
    assert (Violation("broken_sign", ((0, 1), (0, 0))) in violations) == is_broken


@pytest.mark.parametrize(
    ("less", "cause"),
    [
        ([[0, 0, 1, 1]], "not between neighbours"),
        ([[0, 3, 1, 0]], "not between neighbours"),
        ([[2, 2, 2, 2]], "not between neighbours"),
        ([[0, 3, 0, 4]], "column must be a whole number from 0 to 3"),
        ([[0, 0, 0, 1], [0, 1, 0, 0]], "two opposite signs"),
    ],
)
def test_an_impossible_sign_is_refused_with_its_cause(less, cause):
    with pytest.raises(PuzzleError, match=cause):
        puzzle_of(less)


def test_the_order_of_signs_and_a_repeated_sign_do_not_matter():
    one, other = [0, 0, 0, 1], [2, 1, 1, 1]
    assert puzzle_of([other, one, other]) == puzzle_of([one, other])


def test_givens_are_part_of_the_fingerprint():
    puzzles = [puzzle_of([[0, 0, 0, 1]], [[2, 2, digit]]) for digit in (1, 2, 3, 4)]
    assert len(set(map(GAME.fingerprint, puzzles))) == 4


def test_a_stored_fingerprint_stays_valid():
    assert (
        GAME.fingerprint(puzzle_of([[0, 0, 0, 1]], [[2, 2, 3]]))
        == "2db9b6104d48d409673b2ad8631a57de"
    )
