"""Compass's rules, JSON and fingerprint."""

from contextlib import suppress
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samegrid_games.compass.puzzle import twins
from samegrid_games.compass.rules import GAME, MAX_STROKE
from samegrid_games.errors import IllegalMove, MalformedMove, PuzzleError
from samegrid_games.game import SOLVE, Progress, Violation
from samegrid_games.history import History, canonical_move
from tests.support.compass_boards import all_solutions, drawn, puzzles, solved_puzzles

PUZZLE = drawn("E1S2 . ./. . ./. . +")
START = History.start(GAME, PUZZLE)

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | st.integers() | st.floats() | st.text("an1"),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["row", "col", "n"]), inner)
    ),
    max_leaves=8,
)


def paint(region, *cells):
    return {"op": "paint", "cells": [list(cell) for cell in cells], "region": region}


def board_of(text):
    return tuple(None if mark == "." else "AB".index(mark) for mark in text.replace("/", ""))


@pytest.mark.parametrize(
    ("board", "violation"),
    [
        ("AAA/.../..B", Violation("count_exceeded", ((0, 0), (0, 1), (0, 2)))),
        ("AAB/ABB/BBB", Violation("count_short", ((0, 0), (1, 0)))),
        ("ABB/ABB/BAB", Violation("detached_part", ((2, 1),))),
    ],
)
def test_each_violation_names_its_cells(board, violation):
    faults = GAME.violations(PUZZLE, board_of(board))
    assert [fault for fault in faults if fault.rule == violation.rule][:1] == [violation]
    assert not GAME.is_finished(PUZZLE, board_of(board), SOLVE)


def test_short_counts_and_loose_parts_are_not_flagged_before_the_board_is_full():
    assert GAME.violations(PUZZLE, board_of("A../.../.AB")) == []


def test_a_diagonal_cell_counts_in_two_directions():
    assert GAME.is_finished(PUZZLE, board_of("ABB/AAB/BBB"), SOLVE)


def test_a_stroke_counts_the_cells_that_change_owner_and_skips_compasses():
    history = START.play(paint(0, (0, 0), (0, 1), (0, 1), (1, 1), (2, 2)))
    assert (history.write_board(), history.score) == (
        [[0, 0, None], [None, 0, None], [None, None, 1]],
        998,
    )
    assert history.play(paint(0, (0, 1), (1, 0))).score == 997
    assert history.play(paint(1, (0, 1), (1, 1))).score == 996
    assert history.progress == Progress(2, 7)


def test_clearing_is_free_refunds_nothing_and_leaves_compasses():
    history = START.play(paint(0, (0, 1))).play(paint(None, (0, 0), (0, 1)))
    assert (history.board, history.score) == (START.board, 999)


@pytest.mark.parametrize("move", [paint(0), paint(1, (0, 0)), paint(None, (1, 1))])
def test_a_stroke_that_changes_nothing_is_no_undo_step(move):
    assert START.play(move) is START


@pytest.mark.parametrize(
    "move",
    [paint(2, (0, 1)), paint(-1), paint(0, (0, 1), (0, 3)), paint(None, (-1, 0)), paint(10**99)],
)
def test_a_cell_or_region_that_is_not_on_the_board_is_illegal(move):
    with pytest.raises(IllegalMove, match="not on the board"):
        START.play(move)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ({"op": "set"}, "no move"),
        ({"op": "paint", "cells": []}, "missing"),
        ({"op": "paint", "region": 0}, "must be a list"),
        (paint(True), "whole number"),
        (paint(0, (1,)), "each item"),
        (paint(0, (1, 1.0)), "each item"),
        (paint(0, *[(1, 1)] * (MAX_STROKE + 1)), "at most"),
    ],
)
def test_a_malformed_move_is_told_why(move, cause):
    with pytest.raises(MalformedMove, match=cause):
        GAME.read_move(move)


def test_a_stroke_is_stored_without_repeats():
    move = paint(0, *[(1, 1), (0, 1)] * 500) | {"pressure": 1}
    assert canonical_move(GAME, move) == paint(0, (1, 1), (0, 1))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rows": 13}, '"rows" must be a whole number from 1 to 12'),
        ({"compasses": []}, "1 to 26 compasses, not 0"),
        ({"compasses": [{}] * 27}, "1 to 26 compasses, not 27"),
        ({"compasses": [[0, 0]]}, "must be an object"),
        ({"compasses": [{"row": 0, "col": 3}]}, "column"),
        ({"compasses": [{"row": 0, "col": 1, "w": -1}]}, r'"w" of the compass at \[0, 1\]'),
        ({"compasses": [{"row": 1, "col": 2}] * 2}, r"\[1, 2\] has two compasses"),
    ],
)
def test_a_broken_puzzle_is_told_why(change, cause):
    with pytest.raises(PuzzleError, match=cause):
        GAME.read_puzzle(GAME.write_puzzle(PUZZLE) | change)


@given(VALUES, VALUES)
def test_any_json_is_either_read_or_refused_in_the_games_own_terms(first, second):
    with suppress(PuzzleError):
        puzzle = GAME.read_puzzle({"rows": 3, "cols": 3, "compasses": first})
        assert GAME.read_puzzle(GAME.write_puzzle(puzzle)) == puzzle
    with suppress(MalformedMove, IllegalMove):
        assert START.play({"op": "paint", "cells": first, "region": second}).board[0] == 0


@given(puzzles())
def test_json_reads_back_with_its_compasses_in_the_order_given(puzzle):
    assert GAME.read_puzzle(GAME.write_puzzle(puzzle)) == puzzle


@given(solved_puzzles())
def test_playing_a_solution_finishes_at_one_point_a_cell(solved):
    puzzle, solution = solved
    moves = map(GAME.write_move, GAME.moves_to(puzzle, solution, SOLVE))
    history = History.start(GAME, puzzle).replay(moves)
    assert history.is_finished(SOLVE)
    assert history.write_board() == solution
    assert history.submissions == history.progress.filled == history.progress.total


@settings(max_examples=40)
@given(puzzles(sides=(2, 3), most_compasses=3))
def test_the_boards_that_finish_are_exactly_the_solutions(puzzle):
    regions = range(len(puzzle.compasses))
    boards = product(*(regions if owner is None else [owner] for owner in GAME.start(puzzle)))
    finished = [board for board in boards if GAME.is_finished(puzzle, board, SOLVE)]
    assert [GAME.write_board(puzzle, board) for board in finished] == sorted(all_solutions(puzzle))


@pytest.mark.parametrize(
    "twin", [". N1E2S3W4 ./. . +", "+ . ./. N3E4S1W2 .", ". ./. N4E1S2W3/+ .", ". N1E4S3W2 ./+ . ."]
)
def test_a_turned_or_mirrored_puzzle_keeps_its_fingerprint(twin):
    assert GAME.fingerprint(drawn(twin)) == "1d8d800e8e99ee478bc9ff291970d9c8"


@settings(max_examples=30)
@given(puzzles())
def test_twins_share_a_fingerprint_in_any_order_of_compasses(puzzle):
    reordered = [replace(twin, compasses=twin.compasses[::-1]) for twin in twins(puzzle)]
    assert set(map(GAME.fingerprint, reordered)) == {GAME.fingerprint(puzzle)}


def test_puzzles_that_are_not_twins_have_different_fingerprints():
    boards = ["E1 . ./. . +", "S1 . ./. . +", "E0 . ./. . +", "+ . ./. . +", "E1 . . ./. . + ."]
    assert len({GAME.fingerprint(drawn(board)) for board in boards}) == len(boards)
