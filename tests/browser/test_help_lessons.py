"""What the help shows must be true by the Python rules. These tests need no browser."""

import pytest

from samegrid.web.games import page_games
from samegrid.web.pages.lessons import lesson_of
from samegrid_games.errors import IllegalMove
from samegrid_games.history import History
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.chart import prove_chart
from samegrid_solvers.registry import engine_named
from samegrid_solvers.tutors import tutor_named

LESSONS = {name: lesson_of(name) for name in page_games()}
DIAGRAMS = {
    f"{name}: {diagram.entry['title']}": (lesson, diagram)
    for name, lesson in LESSONS.items()
    for diagram in lesson.examples + lesson.tips
}
every_game = pytest.mark.parametrize("name", LESSONS)


def proved(lesson):
    return prove_chart(engine_named(lesson.game.name), lesson.puzzle)


def walked(lesson):
    history = History.start(lesson.game, lesson.puzzle)
    return [history := history.play(step["move"]) for step in lesson.walkthrough["steps"]]


def goal_of(game, board):
    """A list of stops that ends where it began is a circuit."""
    return game.goals[-1] if board[0] == board[-1] else game.goals[0]


def moves_to(game, puzzle, board):
    """A diagram's blanks are the digit 0 and the region -1."""
    goal = goal_of(game, board)
    solution = board if goal == game.goals[0] else board[:-1]
    moves = map(game.write_move, game.moves_to(puzzle, solution, goal))
    return [move for move in moves if move.get("digit") != 0 and move.get("region") != -1]


@every_game
def test_the_walkthrough_breaks_no_rule_and_finishes_with_the_best_score(name):
    lesson = LESSONS[name]
    game, goal = lesson.game, lesson.game.goals[0]
    path = walked(lesson)
    assert [history.is_finished(goal) for history in path] == [False] * (len(path) - 1) + [True]
    assert not any(game.violations(lesson.puzzle, history.board) for history in path)
    assert len({history.board for history in path}) == len(path)
    best = moves_to(game, lesson.puzzle, proved(lesson).solutions[goal])
    assert path[-1].score == History.start(game, lesson.puzzle).replay(best).score


@every_game
def test_no_board_in_the_help_is_an_atlas_chart_or_its_twin(name):
    lesson = LESSONS[name]
    puzzles = [lesson.puzzle, *(diagram.puzzle for diagram in lesson.examples + lesson.tips)]
    drawings = (example.drawing.splitlines() for example in tutor_named(name).examples.values())
    puzzles += map(lesson.game.drawing.read, drawings)
    shown = set(map(lesson.game.fingerprint, puzzles))
    assert shown.isdisjoint(chart.fingerprint for chart in atlas_of(name))


@pytest.mark.parametrize("title", DIAGRAMS)
def test_a_diagram_is_right_or_wrong_in_just_the_way_that_it_claims(title):
    lesson, (puzzle, entry) = DIAGRAMS[title]
    game, board = lesson.game, entry["board"]
    *earlier, last = moves_to(game, puzzle, board)
    history = History.start(game, puzzle).replay(earlier)
    if "refused" in entry:
        with pytest.raises(IllegalMove, match=entry["refused"]):
            history.play(last)
        return

    history = history.play(last)
    found = game.violations(puzzle, history.board)
    assert [fault.rule for fault in found] == ([entry["breaks"]] if "breaks" in entry else [])
    if "wrong" in entry:
        assert sorted(found[0].cells) == sorted(map(tuple, entry["wrong"]))
    assert history.is_finished(goal_of(game, board)) == entry.get("solved", False)
    if "par" in entry:
        assert proved(lesson).facts["minimum"] == entry["par"] < history.submissions


@every_game
def test_a_tip_shows_only_moves_that_lead_to_the_solution(name):
    lesson = LESSONS[name]
    game, puzzle = lesson.game, lesson.puzzle
    tips = [entry for _, entry in lesson.tips if not {"breaks", "solved"} & set(entry)]
    assert tips
    for entry in tips:
        history = History.start(game, puzzle).replay(moves_to(game, puzzle, entry["board"]))
        shown, solved = history.write_board(), walked(lesson)[-1].write_board()
        blank = None if any(None in line for line in shown) else 0
        for ours, theirs in zip(shown, solved, strict=False):
            assert all(a in (b, blank) for a, b in zip(ours, theirs, strict=True))


def test_compass_labels_each_cell_with_the_directions_that_count_it():
    labelled = [diagram for diagram in LESSONS["compass"].examples if "labels" in diagram.entry]
    for puzzle, entry in labelled:
        for row, col, label in entry["labels"]:
            sees = puzzle.compasses[entry["board"][row][col]].sees((row, col))
            assert set(label) == {way for way, seen in zip("↑→↓←", sees, strict=True) if seen}
    assert [0, 2, "↑→"] in labelled[0].entry["labels"]
