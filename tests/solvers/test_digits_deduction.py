"""The techniques of Futoshiki and Sign In conclude only what is so, for the reasons they give."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_solvers.digits.deduction.finding import BLANK
from samegrid_solvers.digits.deduction.ladder import Ladder, candidates_of
from samegrid_solvers.futoshiki.ladder import LADDER as FUTOSHIKI
from samegrid_solvers.grades import GRADES, SEARCH
from samegrid_solvers.registry import engine_named
from samegrid_solvers.sign_in.ladder import LADDER as SIGN_IN
from samegrid_solvers.tutors import tutor_named
from tests.support.digit_puzzles import any_puzzles, brute_force, near_puzzles, solved_puzzles

LADDERS = {"futoshiki": FUTOSHIKI, "sign-in": SIGN_IN}

pytestmark = pytest.mark.parametrize("game", LADDERS)


def findings_of(ladder, puzzle):
    """Of each rung where those below it get stuck; and from the start, unless it is a what-if."""
    start, stuck = (candidates_of(puzzle, puzzle.givens) for _ in range(2))
    findings = []
    for place, rung in enumerate(ladder.rungs):
        Ladder(ladder.rungs[:place]).climb(stuck)
        for board in [stuck.copy()] if "what_if" in rung.name else [start.copy(), stuck.copy()]:
            board.findings = findings
            rung.apply(board)
    return findings


def holds(finding, square):
    return (square[finding.cell] == finding.digit) == finding.writes


def test_no_finding_contradicts_a_solution(game):
    @settings(max_examples=80)
    @given(solved_puzzles(game))
    def check(solved):
        puzzle, square = solved
        for finding in findings_of(LADDERS[game], puzzle):
            assert holds(finding, square), finding
            assert all(square[cell] != digit for cell, digit in finding.needs), finding
            assert square[finding.cell] not in finding.also, finding

    check()


def test_a_finding_follows_from_what_it_says_it_needs(game):
    """In every square that obeys the signs, and not only in those that obey the givens."""

    @settings(max_examples=40)
    @given(near_puzzles(game))
    def check(puzzle):
        solutions = brute_force(game, puzzle)
        squares = brute_force(game, replace(puzzle, givens=(0,) * puzzle.size**2))
        for finding in findings_of(LADDERS[game], puzzle) if solutions else ():
            assert all(holds(finding, solution) for solution in solutions), finding
            for square in () if finding.trial else squares:
                if all(
                    square[cell] == solutions[0][cell] if digit == BLANK else square[cell] != digit
                    for cell, digit in finding.needs
                ):
                    assert holds(finding, square), finding

    check()


def test_each_technique_is_sound_where_its_example_needs_it(game):
    engine = engine_named(game)
    for rung in LADDERS[game].rungs:
        drawing = tutor_named(game).examples[rung.name].drawing
        puzzle = engine.game.drawing.read(drawing.splitlines())
        verdict = engine.first.run(puzzle, engine.first.open_steps)
        assert verdict.status == "unique"
        square = [digit for row in verdict.solutions["solve"] for digit in row]
        findings = findings_of(LADDERS[game], puzzle)
        assert rung.name in {finding.technique for finding in findings}
        assert all(holds(finding, square) for finding in findings)


def test_a_further_given_never_makes_a_puzzle_harder(game):
    order = [*GRADES, SEARCH]

    @settings(max_examples=60)
    @given(solved_puzzles(game, max_size=7))
    def check(solved):
        puzzle, square = solved
        cell = puzzle.givens.index(0)
        givens = (*puzzle.givens[:cell], square[cell], *puzzle.givens[cell + 1 :])
        before, after = map(LADDERS[game].grade, (puzzle, replace(puzzle, givens=givens)))
        assert order.index(after) <= order.index(before)

    check()


def test_grading_ends_even_on_a_puzzle_with_no_solution(game):
    @settings(max_examples=30)
    @given(any_puzzles())
    def check(puzzle):
        assert LADDERS[game].grade(puzzle) in (*GRADES, SEARCH)

    check()


def test_a_bare_board_needs_search(game):
    assert LADDERS[game].grade(DigitPuzzle(9, (0,) * 81, ())) == SEARCH
