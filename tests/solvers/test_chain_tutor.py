"""Chain's hints, against a search that knows nothing but the rules."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samegrid_games.chain.board import ChainBoard, close_fault, next_stops
from samegrid_games.chain.rules import GAME
from samegrid_games.history import History
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.chain import generator
from samegrid_solvers.chain.engine import ENGINE
from samegrid_solvers.chain.tutor import TUTOR, lookahead
from samegrid_solvers.chain.tutor.flaws import flaw_of
from samegrid_solvers.chain.tutor.phrases import address
from tests.support.chain_boards import board_of
from tests.support.hints import assert_briefly_told, english, explanation_of

CLOSE = {"op": "close"}


def step(stop):
    return {"op": "step", "to": list(stop)}


@cache
def solutions_of(puzzle):
    return ENGINE.first.run(puzzle, 10**7).solutions


def hint_at(history, goal):
    hint = TUTOR.advise(history, goal, solutions_of(history.puzzle)[goal])
    assert_briefly_told(hint)
    return hint


def followed(history, hint):
    """Every one of its moves must change the board."""
    for _ in range(hint.times):
        before, history = history.board, history.play(hint.move)
        assert history.board != before
    return history


def finished_by_hints(history, goal):
    for _ in range(2 * len(history.puzzle.points)):
        if history.is_finished(goal):
            return history
        history = followed(history, hint_at(history, goal))
    pytest.fail("the hints go round in circles")


@cache
def fewest_rods(puzzle, board, goal):
    """Of any finish that takes nothing back, or None."""
    if GAME.is_finished(puzzle, board, goal):
        return len(board.rods)
    onward = [ChainBoard((*board.stops, stop)) for stop in next_stops(puzzle, board)]
    if not board.closed and close_fault(puzzle, board) is None:
        onward.append(board._replace(closed=True))
    return min(filter(None, (fewest_rods(puzzle, after, goal) for after in onward)), default=None)


@st.composite
def positions(draw):
    """Part of a solution, from either end, and then any legal moves."""
    puzzle = generator.generate(draw(st.integers(12, 14)), draw(st.sampled_from([0, 1, 4, 6, 8])))
    goal = draw(st.sampled_from(sorted(solutions_of(puzzle))))
    stops = draw(st.sampled_from(list(solutions_of(puzzle).values())))
    stops = stops[:: draw(st.sampled_from([1, -1]))][: draw(st.integers(0, len(stops)))]
    history = History.start(GAME, puzzle).replay(map(step, stops))
    for _ in range(draw(st.integers(0, 6))):
        moves = [*map(step, next_stops(puzzle, history.board))]
        if history.board.closed or close_fault(puzzle, history.board) is None:
            moves.append(CLOSE)
        if moves:
            history = history.play(draw(st.sampled_from(moves)))
    while history.is_finished(goal):
        history = history.play({"op": "undo"})
    return history, goal


@settings(max_examples=100)
@given(positions())
def test_a_hint_keeps_the_shortest_finish_or_takes_back_no_more_than_it_must(position):
    history, goal = position
    puzzle, board = history.puzzle, history.board
    hint = hint_at(history, goal)
    after = followed(history, hint).board
    best = fewest_rods(puzzle, after, goal)
    assert f"with {best} rods" in explanation_of(hint)
    if hint.move["op"] == "undo":
        assert fewest_rods(puzzle, board, goal) is None
        for kept in range(len(after.stops) + 1, len(board.stops) + 1):
            assert fewest_rods(puzzle, ChainBoard(board.stops[:kept]), goal) is None
    else:
        assert best == fewest_rods(puzzle, board, goal)
    if hint.move["op"] == "step":
        assert str(address(puzzle, after.stops[-1])) in english(hint.summary)
    if hint.technique in ("only_rod", "safe_rod"):
        for stop in set(next_stops(puzzle, board)) - {after.stops[-1]}:
            assert fewest_rods(puzzle, ChainBoard((*board.stops, stop)), goal) is None
    assert {*hint.look, *hint.steps[0].cells, *hint.steps[0].because} <= set(puzzle.points)


@settings(max_examples=60)
@given(positions())
def test_a_chain_with_a_flaw_can_be_finished_only_by_closing_when_the_goal_is_open(position):
    (_, puzzle, board, *_), goal = position
    if board.stops and flaw_of(puzzle, board, circuit=goal == "circuit"):
        closed = fewest_rods(puzzle, board, "circuit")
        assert fewest_rods(puzzle, board, goal) == (None if goal == "circuit" else closed)


@pytest.mark.parametrize("size", ENGINE.shelf_sizes)
def test_hints_alone_reach_the_fewest_rods_for_each_goal_from_either_end(size):
    for chart in [chart for chart in atlas_of("chain") if chart.size == size][:: size // 8]:
        empty = History.start(GAME, GAME.read_puzzle(chart.puzzle))
        for goal, stops in chart.solutions.items():
            fewest = chart.facts["closed_minimum" if goal == "circuit" else "minimum"]
            for history in (empty, empty.play(step(stops[-1]))):
                assert len(finished_by_hints(history, goal).board.rods) == fewest


def test_taking_back_counts_the_closings_and_reopenings_on_the_way():
    example = TUTOR.examples["closed_early"]
    start = History.start(GAME, GAME.drawing.read(example.drawing.splitlines()))
    kept = start.replay(map(step, [(-1, -1), (-1, 2), (1, 0)]))
    history = kept.replay([step((1, -1)), CLOSE, CLOSE])
    hint = hint_at(history, "chain")
    assert (hint.technique, hint.times) == ("stuck", 3)
    assert "Take back the last rod" in explanation_of(hint)
    assert followed(history, hint).board == kept.board


def test_an_open_goal_is_finished_by_closing_where_only_that_covers_the_board():
    example = TUTOR.examples["closing_rod"]
    start = History.start(GAME, GAME.drawing.read(example.drawing.splitlines()))
    assert hint_at(start.replay(example.moves), "chain").move == CLOSE


@pytest.mark.parametrize("steps", [0, 30, 300, 3000])
def test_a_search_that_is_cut_short_says_so_and_still_leads_to_a_finish(monkeypatch, steps):
    monkeypatch.setattr(lookahead, "STEPS", steps)
    chart = atlas_of("chain")[12]
    empty = History.start(GAME, GAME.read_puzzle(chart.puzzle))
    for start in empty.puzzle.points[::4]:
        history = empty.play(step(start))
        hint = hint_at(history, "chain")
        if not steps and list(start) != chart.solutions["chain"][0]:
            assert hint.technique == "search"
            assert "too many ways" in explanation_of(hint)
        assert finished_by_hints(history, "chain")


def test_a_board_of_one_point_needs_only_its_start():
    hint = hint_at(History.start(GAME, board_of([(0, 0)])), "chain")
    assert hint.move == step((0, 0))


def test_an_address_counts_rows_and_marks_from_one_with_the_walls():
    puzzle = board_of([(5, -3), (4, 0), (6, 0)], walls=[(0, -1), (5, 0)])
    assert str(address(puzzle, (6, 0))) == "row 3, point 3"
