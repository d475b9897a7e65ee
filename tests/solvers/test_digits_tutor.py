"""Hints in Futoshiki and Sign In, from a player's own position."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_games.history import History
from samegrid_solvers.chart import Recipe, generate_chart
from samegrid_solvers.digits.deduction.ladder import candidates_of
from samegrid_solvers.digits.tutor.next_move import easiest_steps
from samegrid_solvers.digits.tutor.phrases import Scene
from samegrid_solvers.grades import GRADES
from samegrid_solvers.hint import Clue, Option
from samegrid_solvers.registry import engine_named
from samegrid_solvers.tutors import tutor_named
from tests.solvers.test_digits_deduction import LADDERS
from tests.support.digit_puzzles import solved_puzzles
from tests.support.hints import assert_briefly_told, english, explanation_of

both_games = pytest.mark.parametrize("game", LADDERS)


def entry(row, col, digit, op="set"):
    return {"op": op, "row": row, "col": col, "digit": digit}


def hint_at(game, drawing, *moves):
    engine = engine_named(game)
    puzzle = engine.game.drawing.read(drawing.strip().splitlines())
    solution = engine.first.run(puzzle, engine.first.open_steps).solutions["solve"]
    history = History.start(engine.game, puzzle).replay(moves)
    return tutor_named(game).advise(history, "solve", solution)


@st.composite
def positions(draw, game):
    """A chart, and a history with some right entries, any notes and perhaps wrong entries."""
    engine = engine_named(game)
    size = draw(st.sampled_from(engine.sizes))
    grade = draw(st.sampled_from(engine.grading.offered[size]))
    chart = generate_chart(engine, Recipe(game, size, draw(st.integers(0, 10**6)), 1, grade.value))
    puzzle, solution = engine.game.read_puzzle(chart.puzzle), chart.solutions["solve"]
    blanks = st.sampled_from([puzzle.cell(at) for at, held in enumerate(puzzle.givens) if not held])
    scribbles = st.tuples(blanks, st.integers(1, size), st.sampled_from(["note"] * 5 + ["set"]))
    moves = [entry(row, col, solution[row][col]) for row, col in draw(st.sets(blanks, max_size=9))]
    moves += [entry(*cell, digit, op) for cell, digit, op in draw(st.lists(scribbles, max_size=4))]
    return chart, History.start(engine.game, puzzle).replay(moves)


@both_games
def test_from_any_position_hints_clear_what_is_wrong_and_then_finish_within_the_grade(game):
    tutor = tutor_named(game)

    @settings(max_examples=25)
    @given(positions(game))
    def check(position):
        chart, history = position
        solution = chart.solutions["solve"]
        while not history.is_finished("solve"):
            hint = tutor.advise(history, "solve", solution)
            place = hint.move["row"], hint.move["col"]
            assert_briefly_told(hint)
            assert f" in row {place[0] + 1}, column {place[1] + 1}. " in english(hint.summary)
            if wrong := history.game.mistakes(history.puzzle, history.board, solution):
                assert (hint.technique, hint.move["op"]) == ("mistake", "erase")
                assert place in wrong
            else:
                grade = tutor.technique(hint.technique).grade
                assert GRADES.index(grade) <= GRADES.index(chart.difficulty)
                assert hint.move == entry(*place, solution[place[0]][place[1]])
                assert english(hint.summary).startswith(f"Write {hint.move['digit']} in ")
                for (row, col), digit in (each for step in hint.steps for each in step.ruled_out):
                    assert solution[row][col] != digit
            before, history = history, history.play(hint.move)
            assert history.board != before.board

    check()


@both_games
def test_each_step_rests_only_on_the_board_and_earlier_steps_and_none_is_idle(game):
    @settings(max_examples=80)
    @given(solved_puzzles(game, max_size=7))
    def check(solved):
        puzzle, square = solved
        stuck = candidates_of(puzzle, puzzle.givens)
        for rung in LADDERS[game].rungs[:5] * 3:
            rung.apply(stuck)
        digits = [0 if cell in stuck.blank_cells() else each for cell, each in enumerate(square)]
        scene = Scene(puzzle, digits, words=None)
        steps = easiest_steps(LADDERS[game], scene)
        told, used = set(), set()
        for step in steps:
            for cause in (cause.finding for link in step for cause in link.causes):
                assert cause.writes or (cause.cell, cause.digit) in told
                used.add((cause.cell, cause.digit))
            told |= {(link.finding.cell, link.finding.digit) for link in step}
        for step in steps[:-1]:
            assert any((link.finding.cell, link.finding.digit) in used for link in step)

    check()


CHAIN = """
    | .   .   .   . |
    |               |
    | 4   1   . > . |
    |         ^   v |
    | . < .   .   . |
    |               |
    | .   .   1   . |
"""


def test_a_hint_tells_its_steps_in_order_with_their_cells_and_signs():
    hint = hint_at("futoshiki", CHAIN)
    assert str(hint.nudge) == "Follow the chain of signs from row 3, column 4 to row 2, column 3."
    assert explanation_of(hint) == (
        "Follow the 2 signs from row 3, column 4 to row 2, column 3. The digit gets larger "
        "each time. Even if the first is 1, the last is at least 3. "
        "So row 2, column 3 cannot be 2. "
        "Only 3 is left for row 2, column 3. Its row already has 1 and 4. We ruled out 2."
    )
    assert english(hint.summary) == (
        "Write 3 in row 2, column 3. No other digit fits that cell. "
        "The key is that a chain of signs rules out 2 in row 2, column 3."
    )
    chain, last = hint.steps
    assert (chain.cells, chain.because) == (((1, 2),), ((1, 3), (2, 3)))
    assert chain.clues == (Clue(((1, 2), (1, 3))), Clue(((1, 3), (2, 3))))
    assert chain.ruled_out == (Option((1, 2), 2),)
    assert (last.because, last.ruled_out) == (((1, 0), (1, 1)), ())
    assert hint.move == entry(1, 2, 3)


@both_games
def test_a_what_if_shows_what_it_supposes_and_rules_out_only_the_digit_that_it_tried(game):
    example = tutor_named(game).examples["long_what_if"]
    hint = hint_at(game, example.drawing, *example.moves)
    course = [step for step in hint.steps if step.technique == "long_what_if"]
    verdict = next(step for step in course if step.ruled_out)
    assert english(course[0].sentences).startswith("Suppose ")
    assert verdict.ruled_out == course[0].supposed[:1]
    assert not hint.steps[-1].supposed


def test_pencil_notes_change_nothing():
    assert hint_at("futoshiki", CHAIN, entry(1, 2, 2, "note")) == hint_at("futoshiki", CHAIN)


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ([entry(0, 0, 4)], "The 4 in row 1, column 1 is wrong. Its column has another 4."),
        (
            [entry(1, 2, 3), entry(2, 2, 2)],
            "The 2 in row 3, column 3 is wrong. "
            "The sign makes this cell larger than the 3 above it.",
        ),
        (
            [entry(1, 2, 2)],
            "The 2 in row 2, column 3 is wrong. "
            "It breaks no rule yet, but the board cannot be finished with it there.",
        ),
        (
            [entry(1, 2, 2), entry(3, 3, 1)],
            "The 1 in row 4, column 4 is wrong. Its row has another 1.",
        ),
    ],
    ids=["a repeat", "a broken sign", "no rule yet", "one that shows comes first"],
)
def test_a_wrong_entry_is_named_with_the_rule_that_it_breaks(moves, said):
    assert explanation_of(hint_at("futoshiki", CHAIN, *moves)) == said


def test_a_wrong_entry_beside_its_next_digit_is_told_of_the_missing_sign():
    drawing = tutor_named("sign-in").examples["missing_sign"].drawing
    (row, col), digit = hint_at("sign-in", drawing).steps[0].ruled_out[0]
    hint = hint_at("sign-in", drawing, entry(row, col, digit))
    assert "With no sign between them" in explanation_of(hint)


def test_where_deduction_is_stuck_the_hint_says_so_and_takes_a_digit_from_the_solution():
    game, solution = engine_named("futoshiki").game, [[1, 2, 3], [2, 3, 1], [3, 1, 2]]
    history = History.start(game, DigitPuzzle(3, (0,) * 9, ()))
    hint = tutor_named("futoshiki").advise(history, "solve", solution)
    assert (hint.technique, hint.move) == ("search", entry(0, 0, 1))
    assert "so it comes from the solution." in explanation_of(hint)
