"""Chain's rules."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from samegrid_games.chain.board import ChainBoard, next_stops
from samegrid_games.chain.lattice import distance, symmetries_of
from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.chain.rules import GAME
from samegrid_games.errors import IllegalMove, MalformedMove, PuzzleError
from samegrid_games.game import Progress, Violation
from samegrid_games.history import History, canonical_move
from tests.support.chain_boards import board_of, hexagon, rhombus, triangle, walled_boards

CLOSE, UNDO = {"op": "close"}, {"op": "undo"}
STRIP = rhombus(3, 2)
ROUND_THE_STRIP = [(0, 0), (0, 1), (2, 1), (2, 0)]
"""Rods of 1, 2 and 1. Only a closing rod can cover (1, 0)."""

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=10,
)


def step(to):
    return {"op": "step", "to": list(to)}


def played(puzzle, stops):
    return History.start(GAME, puzzle).replay(map(step, stops))


def test_a_chain_that_covers_the_board_finishes_but_is_no_circuit():
    history = played(STRIP, [(0, 0), (2, 0), (2, 1), (0, 1)])
    assert history.is_finished("chain")
    assert not history.is_finished("circuit")
    assert (history.score, history.submissions, history.progress) == (997, 3, Progress(6, 6))
    assert history.write_board() == [[0, 0], [2, 0], [2, 1], [0, 1]]
    assert GAME.violations(STRIP, history.board) == []


def test_placing_the_start_is_free_and_can_be_undone():
    history = played(STRIP, [(1, 1)])
    assert (history.score, history.submissions, history.progress) == (1000, 0, Progress(1, 6))
    assert history.play(UNDO).write_board() == []


def test_going_straight_on_is_allowed():
    assert played(rhombus(4, 1), [(0, 0), (1, 0), (3, 0)]).is_finished("chain")


def test_the_closing_rod_counts_and_covers_what_it_passes():
    history = played(STRIP, ROUND_THE_STRIP)
    assert not history.is_finished("chain")
    closed = history.play(CLOSE)
    assert all(map(closed.is_finished, GAME.goals))
    assert (closed.score, closed.submissions) == (996, 4)
    assert closed.write_board() == history.write_board()


def test_a_closed_chain_is_locked_until_close_reopens_it():
    history = played(rhombus(4, 2), ROUND_THE_STRIP)
    with pytest.raises(IllegalMove, match="Reopen it"):
        history.play(CLOSE).play(step((3, 0)))
    reopened = history.replay([CLOSE, CLOSE])
    assert (reopened.board, reopened.score) == (history.board, 997)


def test_the_score_forgets_rods_that_a_restart_took_away():
    assert played(STRIP, ROUND_THE_STRIP).play({"op": "restart"}).score == 1000


@pytest.mark.parametrize(
    ("stops", "move", "reason"),
    [
        ([], step((3, 3)), "is a wall"),
        ([], step((9, 9)), "not on the board"),
        ([], step((10**30, 0)), "not on the board"),
        ([(0, 0)], step((0, 0)), "already ends there"),
        ([(0, 0)], step((1, 1)), "must run straight"),
        ([(3, 2)], step((3, 4)), "hit a wall"),
        ([(4, 0)], step((6, 0)), "leave the board"),
        ([(0, 0), (2, 0)], step((1, 0)), "already covered"),
        ([(1, 0), (2, 0)], step((0, 0)), "already covered"),
        ([(0, 0), (1, 0)], step((1, 1)), "last rod is 1 long, so this one must be 2 long, not 1"),
        ([(0, 0), (2, 0)], step((2, 4)), "must be 1 or 3 long, not 4"),
        (ROUND_THE_STRIP, step((0, 0)), "Only “Finish loop”"),
        ([], CLOSE, "at least three rods"),
        ([(0, 0), (1, 0)], CLOSE, "at least three rods"),
        ([(0, 0), (1, 0), (1, 2), (2, 2)], CLOSE, "not in line"),
        ([(0, 0), (1, 0), (3, 0), (4, 0)], CLOSE, "already covered"),
        ([(3, 2), (2, 2), (2, 4), (3, 4)], CLOSE, "hit a wall"),
        ([(0, 0), (1, 0), (1, 2), (0, 3)], CLOSE, "last rod is 1 long"),
        ([(0, 0), (1, 0), (3, 0), (0, 3)], CLOSE, "last rod is 3 long"),
        ([(0, 0), (1, 0), (3, 0), (3, 1), (1, 3), (0, 3), (0, 1)], CLOSE, "first rod is 1 long"),
    ],
)
def test_a_rod_is_refused_with_its_reason(stops, move, reason):
    puzzle = board_of({*rhombus(5, 5).points, (6, 0)} - {(3, 3)}, [(3, 3)])
    history = played(puzzle, stops)
    with pytest.raises(IllegalMove, match=reason):
        history.play(move)


def test_a_chain_with_no_rod_left_is_stuck():
    board = played(STRIP, [(0, 0), (1, 0)]).board
    assert GAME.violations(STRIP, board) == [Violation("stuck", ((1, 0),))]


def test_a_chain_that_can_begin_or_close_is_not_stuck():
    assert GAME.violations(STRIP, ChainBoard()) == []
    assert GAME.violations(STRIP, played(STRIP, ROUND_THE_STRIP).board) == []


def test_a_circuit_that_leaves_points_out_is_closed_early():
    puzzle = rhombus(4, 2)
    history = played(puzzle, ROUND_THE_STRIP).play(CLOSE)
    assert GAME.violations(puzzle, history.board) == [Violation("closed_early", ((3, 0), (3, 1)))]
    assert not any(map(history.is_finished, GAME.goals))


@given(walled_boards(), st.data())
def test_legal_rods_differ_by_one_and_never_cover_a_point_twice(puzzle, data):
    history = History.start(GAME, puzzle)
    while choices := next_stops(puzzle, history.board):
        history = history.play(step(data.draw(st.sampled_from(choices))))
    lengths = [distance(*rod) for rod in history.board.rods]
    assert all(abs(lengths[at] - lengths[at - 1]) == 1 for at in range(1, len(lengths)))
    assert history.board.covered <= set(puzzle.points)
    assert history.progress.filled == 1 + sum(lengths)
    assert history.score == 1000 - len(lengths)


@given(walled_boards(), st.integers(0, 5), st.booleans(), st.integers(-99, 99), st.integers(-9, 9))
def test_a_board_turned_mirrored_slid_or_unwalled_is_a_twin(puzzle, turns, mirrors, dq, dr):
    points = [(r, q) if mirrors else (q, r) for q, r in puzzle.points]
    for _ in range(turns):
        points = [(-r, q + r) for q, r in points]
    twin = board_of((q + dq, r + dr) for q, r in points)
    assert GAME.fingerprint(twin) == GAME.fingerprint(puzzle)


def test_fingerprints_tell_apart_the_known_numbers_of_connected_shapes():
    shapes, counts = [{(0, 0)}], []
    for _ in range(5):
        grown = (
            shape | {(q + dq, r + dr)}
            for shape in shapes
            for q, r in shape
            for dq, dr in hexagon(2).points
            if (q + dq, r + dr) not in shape
        )
        shapes = list({GAME.fingerprint(board_of(shape)): shape for shape in grown}.values())
        counts.append(len(shapes))
    assert counts == [1, 3, 7, 22, 82]  # The free polyhexes of 2 to 6 cells.


def test_shapes_have_their_known_symmetries():
    shapes = [hexagon(3), triangle(4), rhombus(3, 3), rhombus(3, 2)]
    assert [len(symmetries_of(shape.points)) for shape in shapes] == [12, 6, 4, 2]


@given(walled_boards())
def test_a_puzzle_survives_json_in_any_order(puzzle):
    data = json.loads(json.dumps(GAME.write_puzzle(puzzle)))
    assert GAME.read_puzzle({**data, "points": data["points"][::-1] * 2, "name": 1}) == puzzle


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({}, '"points" is missing'),
        ({"points": []}, "1 to 64 open points, not 0"),
        ({"points": [[q, 0] for q in range(65)]}, "1 to 64 open points, not 65"),
        ({"points": [[0, 0]], "walls": [[1, 1]] * 513}, "at most 512 walls"),
        ({"points": [[0, 0, 0]]}, r"must be \[q, r\]"),
        ({"points": [[0, 0.5]]}, "a point's r must be a whole number"),
        ({"points": [[0, 0]], "walls": [[1001, 0]]}, "a wall's q .* from -1000 to 1000"),
        ({"points": [[1, 2]], "walls": [[1, 2]]}, r"\[1, 2\] is both"),
    ],
)
def test_a_broken_puzzle_is_refused_with_its_cause(data, cause):
    with pytest.raises(PuzzleError, match=cause):
        GAME.read_puzzle(data)


def test_a_board_too_large_for_the_searches_cannot_even_be_built():
    with pytest.raises(PuzzleError):
        ChainPuzzle(tuple((q, 0) for q in range(65)))


@given(json_values | st.lists(st.lists(json_values, min_size=2, max_size=2)), json_values)
def test_any_json_is_a_puzzle_or_a_puzzle_error(points, walls):
    try:
        puzzle = GAME.read_puzzle({"points": points, "walls": walls})
    except PuzzleError:
        return
    assert GAME.read_puzzle(GAME.write_puzzle(puzzle)) == puzzle


@given(
    st.sampled_from(["step", "close"]) | json_values,
    json_values | st.lists(st.integers(), min_size=2, max_size=2),
)
def test_any_json_is_a_short_stored_move_or_is_malformed(op, to):
    try:
        move = canonical_move(GAME, {"op": op, "to": to})
    except MalformedMove:
        return
    assert canonical_move(GAME, move) == move
    assert len(json.dumps(move)) < 40
