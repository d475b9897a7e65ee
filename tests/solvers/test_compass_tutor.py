"""Compass's hints."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samegrid_games.compass.puzzle import DIRECTIONS
from samegrid_games.compass.rules import GAME
from samegrid_games.game import SOLVE
from samegrid_games.history import History
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.compass.engine import ENGINE
from samegrid_solvers.compass.tutor import TUTOR
from samegrid_solvers.compass.tutor.phrases import letter
from samegrid_solvers.grades import GRADES
from samegrid_solvers.hint import Clue, Option
from samegrid_solvers.places import placed
from tests.support.compass_boards import drawn, solved_puzzles
from tests.support.hints import assert_briefly_told, english, explanation_of


def paint(region, *cells):
    return {"op": "paint", "cells": [list(cell) for cell in cells], "region": region}


def hint_for(puzzle, *moves):
    solution = ENGINE.first.run(puzzle, 10**6).solutions[SOLVE]
    return TUTOR.advise(History.start(GAME, puzzle).replay(moves), SOLVE, solution)


def example_hint(name):
    example = TUTOR.examples[name]
    return hint_for(GAME.drawing.read(example.drawing.splitlines()), *example.moves)


def scattered(puzzle, solution, random, slips=0.0):
    """Some cells painted in no order, and never all."""
    history, share = History.start(GAME, puzzle), random.random()
    empty = [puzzle.cell(index) for index, owner in enumerate(history.board) if owner is None]
    for row, col in random.sample(empty, int(share * len(empty))):
        slip = random.random() < slips
        region = random.randrange(len(puzzle.compasses)) if slip else solution[row][col]
        history = history.play(paint(region, (row, col)))
    return history


@settings(max_examples=120)
@given(solved_puzzles(sides=(2, 5), most_compasses=6), st.randoms(use_true_random=True))
def test_a_hint_is_true_and_well_formed_from_right_and_wrong_positions(solved, random):
    puzzle, solution = solved
    history = scattered(puzzle, solution, random, slips=random.choice((0, 0, 0.3)))
    if history.is_finished(SOLVE):
        return
    wrong = set(GAME.mistakes(puzzle, history.board, solution))
    hint = TUTOR.advise(history, SOLVE, solution)
    after = history.play(hint.move)
    moved = {tuple(cell) for cell in hint.move["cells"]}

    assert (hint.technique == "mistake") == bool(wrong)
    assert after.board != history.board
    assert set(GAME.mistakes(puzzle, after.board, solution)) == wrong - moved
    assert moved == set(hint.steps[-1].cells)
    assert hint.look
    assert_briefly_told(hint)
    assert english(hint.summary).startswith("Clear " if wrong else "Give ")
    assert wrong or f" to region {letter(hint.move['region'])}." in english(hint.summary)
    for step, following in pairwise(hint.steps):
        is_told_on = step.technique == following.technique
        assert step.ruled_out or (is_told_on and (step.supposed or step.cells == following.cells))
    printed = {
        Clue(((row, col),), key)
        for row, col, counts in puzzle.compasses
        for key, count in zip(DIRECTIONS, counts, strict=True)
        if count is not None
    }
    for step in hint.steps:
        assert TUTOR.technique(step.technique)
        assert printed.issuperset(step.clues)
        assert all(solution[row][col] != region for (row, col), region in step.ruled_out)
        assert not re.search(
            r"\b1 (more )?cells|\b0 (more )?cell|-\d|\. [a-z]", english(step.sentences)
        )


@settings(max_examples=60)
@given(st.sampled_from(range(96)), st.randoms(use_true_random=True))
def test_no_hint_is_harder_than_its_chart_whatever_the_order_of_play(number, random):
    chart = atlas_of("compass")[number]
    puzzle, solution = GAME.read_puzzle(chart.puzzle), chart.solutions[SOLVE]
    hint = TUTOR.advise(scattered(puzzle, solution, random), SOLVE, solution)
    assert_briefly_told(hint)
    assert TUTOR.technique(hint.technique).grade in GRADES[: GRADES.index(chart.difficulty) + 1]


def test_a_hint_shows_only_the_eliminations_that_it_needs():
    hint = example_hint("zero")
    first, second = hint.steps
    assert (
        english(first.sentences)
        == "Region A has a 0 to the west. So it cannot take row 3, column 1."
    )
    assert (first.clues, first.ruled_out) == ((Clue(((1, 2),), "w"),), (Option((2, 0), 0),))
    assert (second.technique, second.clues) == ("just_enough", (Clue(((1, 2),), "s"),))
    assert (hint.look, hint.move) == (((1, 2),), paint(0, (2, 2)))


def test_regions_ruled_out_for_the_same_reason_share_a_step():
    hint = hint_for(drawn(". . ./. + ./N0E0 . N0W0"), paint(0, (2, 1)))
    assert [english(step.sentences) for step in hint.steps] == [
        "Regions B and C cannot take row 1, column 1. Each has a 0 on that side.",
        "That leaves only region A to take row 1, column 1.",
    ]


def test_a_what_if_tells_its_course_and_rules_out_nothing_that_it_only_supposed():
    hint = example_hint("what_if")
    assert english(hint.summary).startswith("Give row 3, column 2 to region B. Otherwise ")
    assert explanation_of(hint).startswith("Suppose that region B does not take row 3, column 2.")
    assert "That is a dead end" in explanation_of(hint)
    assert hint.steps[-1].cells == ((2, 1),)
    assert not any(step.ruled_out for step in hint.steps)


def test_a_step_that_names_only_some_of_the_cells_that_it_counted_says_so():
    hint = hint_for(
        drawn(". . . . ./. . . E4 ./. . . N2S2W5 ./. . . S3 ./. W1 . . ."),
        paint(0, (1, 4)),
        paint(1, (2, 2)),
    )
    assert "are open to it there. So it takes them all, including row 5, " in explanation_of(hint)


def test_a_wrong_stroke_is_cleared_whole_and_the_right_cells_stay():
    hint = hint_for(drawn(". . ./. + ./. . N0W0"), paint(1, (0, 1), (0, 2)), paint(0, (0, 0)))
    assert hint.move == paint(None, (0, 1), (0, 2))
    assert explanation_of(hint).startswith(
        "Clear row 1, columns 2 and 3. Those cells do not belong to region B."
    )


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ([(0, 0)], "row 1, column 1"),
        ([(0, 0), (0, 2)], "row 1, columns 1 and 3"),
        ([(0, 1), (1, 1), (2, 1)], "column 2, rows 1 to 3"),
        ([(0, 0), (0, 1), (2, 1)], "row 1, columns 1 and 2, and row 3, column 2"),
        ([(0, 0), (1, 1), (2, 0)], "row 1, column 1; row 2, column 2, and row 3, column 1"),
    ],
)
def test_cells_are_named_from_one(cells, words):
    assert str(placed(cells)) == words
