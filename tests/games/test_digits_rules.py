"""What Futoshiki and Sign In have in common."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_games.digits.rules import DigitBoard, DigitMove
from samegrid_games.errors import IllegalMove, MalformedMove, PuzzleError
from samegrid_games.futoshiki.rules import GAME as FUTOSHIKI
from samegrid_games.game import SOLVE, Progress, Violation
from samegrid_games.history import History
from samegrid_games.sign_in.rules import GAME as SIGN_IN
from tests.support.digit_puzzles import any_puzzles, brute_force, latin_squares, near_puzzles

pytestmark = pytest.mark.parametrize("game", [FUTOSHIKI, SIGN_IN], ids=lambda game: game.name)

ONE_GIVEN = DigitPuzzle(3, (1, 0, 0, 0, 0, 0, 0, 0, 0), ())
SOLUTION = [[1, 2, 3], [2, 3, 1], [3, 1, 2]]
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 4) | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=6,
)


def move(op, row, col, digit=None):
    return {"op": op, "row": row, "col": col, "digit": digit}


def played(game, *moves):
    return History.start(game, ONE_GIVEN).replay(moves)


@pytest.mark.parametrize(
    ("rule", "cell"), [("repeat_in_row", (0, 2)), ("repeat_in_column", (2, 0))]
)
def test_a_repeat_is_played_and_flagged_with_both_its_cells(game, rule, cell):
    board = played(game, move("set", *cell, 1)).board
    assert game.violations(ONE_GIVEN, board) == [Violation(rule, ((0, 0), cell))]


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        ([move("set", 1, 1, 2)], 999),
        ([move("set", 1, 1, 2), move("set", 1, 1, 2)], 999),
        ([move("set", 1, 1, 2), move("set", 1, 1, 3)], 998),
        ([move("set", 1, 1, 2), move("erase", 1, 1)], 999),
        ([move("set", 1, 1, 2), {"op": "undo"}], 1000),
        ([move("note", 1, 1, 2)], 1000),
    ],
)
def test_only_a_new_digit_in_a_cell_costs_a_point(game, moves, score):
    assert played(game, *moves).score == score


def test_notes_toggle_and_give_way_to_a_digit_or_an_erase(game):
    noted = played(game, move("note", 1, 1, 1), move("note", 1, 1, 3), move("note", 1, 1, 1))
    assert noted.board.notes[4] == 1 << 3
    assert not any(noted.play(move("erase", 1, 1)).board.notes)
    assert not any(noted.replay([move("set", 1, 1, 2), move("note", 1, 1, 1)]).board.notes)


@pytest.mark.parametrize(
    ("forbidden", "cause"),
    [
        (move("set", 0, 0, 2), "given"),
        (move("erase", 0, 0), "given"),
        (move("set", 3, 0, 2), "not on the board"),
        (move("set", 1, -1, 2), "not on the board"),
        (move("set", 1, 1, 0), "1 to 3"),
        (move("note", 1, 1, 10**100), "1 to 3"),
    ],
)
def test_a_forbidden_move_is_refused_with_its_cause(game, forbidden, cause):
    with pytest.raises(IllegalMove, match=cause):
        played(game, forbidden)


@pytest.mark.parametrize(
    "misshapen", [{}, {"op": []}, move("set", 1, 1), move("set", "1", 1, 1), move("erase", 1, True)]
)
def test_a_move_of_the_wrong_shape_is_malformed(game, misshapen):
    with pytest.raises(MalformedMove):
        game.read_move(misshapen)


def test_a_stored_move_keeps_only_the_keys_that_it_uses(game):
    stored = game.write_move(game.read_move({**move("erase", 1, 2, 3), "padding": "x"}))
    assert stored == {"op": "erase", "row": 1, "col": 2}


def test_progress_counts_entries_and_shows_no_digit(game):
    assert played(game, move("set", 2, 2, 3)).progress == Progress(1, 8, "100000001")


@pytest.mark.parametrize(
    ("selected", "filled"),
    [((2, 2), (2, 2, 2)), ((1, 1), (1, 1, 3)), ((0, 1), (0, 2, 3)), (None, (0, 2, 3))],
)
def test_fill_takes_the_selected_cell_if_blank_or_wrong_or_else_the_first(game, selected, filled):
    board = played(game, move("set", 0, 1, 2), move("set", 1, 1, 1)).board
    assert game.fill(ONE_GIVEN, board, SOLUTION, selected) == DigitMove("set", *filled)


def test_playing_a_solution_leaves_nothing_to_fill(game):
    history = played(game, *map(game.write_move, game.moves_to(ONE_GIVEN, SOLUTION, SOLVE)))
    assert (history.write_board(), history.score) == (SOLUTION, 992)
    assert game.fill(ONE_GIVEN, history.board, SOLUTION, None) is None


@given(data=st.data())
def test_a_board_is_finished_exactly_when_it_is_a_solution(game, data):
    puzzle = data.draw(near_puzzles(game.name))
    solutions = brute_force(game.name, puzzle)
    square = data.draw(st.sampled_from(solutions[:3] + latin_squares(puzzle.size)[:3]))
    digits = tuple(given or digit for given, digit in zip(puzzle.givens, square, strict=True))
    board = DigitBoard(digits, game.start(puzzle).notes)
    assert game.is_finished(puzzle, board, SOLVE) == (digits in solutions)


@given(data=st.data())
def test_part_of_a_solution_is_neither_flagged_nor_finished(game, data):
    puzzle = data.draw(near_puzzles(game.name))
    blanks = data.draw(st.sets(st.integers(0, puzzle.size**2 - 1), min_size=1))
    for square in brute_force(game.name, puzzle)[:3]:
        digits = tuple(0 if cell in blanks else digit for cell, digit in enumerate(square))
        board = DigitBoard(digits, game.start(puzzle).notes)
        assert game.violations(puzzle, board) == []
        assert not game.is_finished(puzzle, board, SOLVE)


@given(puzzle=any_puzzles())
def test_a_puzzle_survives_json(game, puzzle):
    assert game.read_puzzle(game.write_puzzle(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({}, '"size" is missing'),
        ({"size": 10}, "from 3 to 9, not 10"),
        ({"size": 4, "givens": [[0, 0, 5]]}, "digit must be a whole number from 1 to 4, not 5"),
        ({"size": 4, "givens": [[4, 0, 1]]}, "row must be a whole number from 0 to 3, not 4"),
        ({"size": 4, "givens": [[0, 0]]}, r"must be \[row, col, digit\]"),
        ({"size": 4, "givens": [[1, 2, 1], [1, 2, 3]]}, r"\[1, 2\] has two different givens"),
    ],
)
def test_a_broken_puzzle_is_refused_with_its_cause(game, data, cause):
    with pytest.raises(PuzzleError, match=cause):
        game.read_puzzle(data)


@given(puzzle=any_puzzles(max_size=4), junk=JUNK, data=st.data())
def test_junk_anywhere_in_a_puzzle_is_read_or_refused_cleanly(game, puzzle, junk, data):
    written = game.write_puzzle(puzzle)
    clues = [clue for value in written.values() if isinstance(value, list) for clue in value]
    places = [(written, key) for key in written]
    places += [(clue, at) for clue in clues for at in range(len(clue))]
    holder, key = data.draw(st.sampled_from(places))
    holder[key] = junk
    with suppress(PuzzleError):
        read = game.read_puzzle(written)
        assert game.read_puzzle(game.write_puzzle(read)) == read


def moved(puzzle, place):
    cells = [place(*divmod(cell, puzzle.size)) for cell in range(puzzle.size**2)]
    to = [row * puzzle.size + col for row, col in cells]
    givens = tuple(puzzle.givens[to.index(cell)] for cell in range(len(to)))
    return DigitPuzzle(puzzle.size, givens, tuple(sorted((to[a], to[b]) for a, b in puzzle.signs)))


@given(puzzle=any_puzzles(max_size=6))
def test_turning_mirroring_and_reversing_digits_keep_the_fingerprint(game, puzzle):
    last = puzzle.size - 1
    turned = moved(puzzle, lambda row, col: (col, last - row))
    mirrored = moved(puzzle, lambda row, col: (row, last - col))
    reversed_digits = DigitPuzzle(
        puzzle.size,
        tuple(digit and last + 2 - digit for digit in puzzle.givens),
        tuple(sorted((b, a) for a, b in puzzle.signs)),
    )
    assert len(set(map(game.fingerprint, [puzzle, turned, mirrored, reversed_digits]))) == 1


def test_other_signs_or_another_size_give_another_fingerprint(game):
    patterns = [(), ((0, 1),), ((0, 1), (1, 2)), ((0, 1), (2, 1))]
    puzzles = [DigitPuzzle(size, (0,) * size**2, signs) for size in (3, 4) for signs in patterns]
    assert len(set(map(game.fingerprint, puzzles))) == len(puzzles)
