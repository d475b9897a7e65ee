"""A hint for either digit game: a wrong entry first, then a deduction, and failing that a digit."""

from samegrid_games.digits.rules import DigitMove
from samegrid_games.game import Solution
from samegrid_games.history import History
from samegrid_solvers.digits.deduction.ladder import Ladder, candidates_of
from samegrid_solvers.digits.tutor.mistakes import point_out
from samegrid_solvers.digits.tutor.next_move import easiest_steps, rank
from samegrid_solvers.digits.tutor.nudges import nudge_for
from samegrid_solvers.digits.tutor.phrases import Scene, SignWords
from samegrid_solvers.digits.tutor.steps import steps_of
from samegrid_solvers.digits.tutor.summaries import summary_for, write
from samegrid_solvers.grades import SEARCH
from samegrid_solvers.hint import Hint, Step
from samegrid_solvers.telling import FROM_SOLUTION, trial_and_error


def advise(
    ladder: Ladder, words: SignWords, history: History, goal: str, solution: Solution
) -> Hint:
    game, puzzle = history.game, history.puzzle
    scene = Scene(puzzle, history.board.digits, words)
    if wrong := game.mistakes(puzzle, history.board, solution):
        return point_out(scene, history, wrong)
    steps = easiest_steps(ladder, scene)
    if not steps:
        return _from_solution(ladder, scene, history, solution)
    hardest = max((step[0] for step in steps), key=lambda link: rank(ladder, link)).finding
    nudge, look = nudge_for(scene, hardest)
    last = steps[-1][0].finding
    row, col = puzzle.cell(last.cell)
    return Hint(
        hardest.technique,
        summary_for(scene, steps, hardest.technique),
        nudge,
        scene.cells(look),
        tuple(step for links in steps for step in steps_of(scene, links)),
        game.write_move(DigitMove("set", row, col, last.digit)),
    )


def _from_solution(ladder: Ladder, scene: Scene, history: History, solution: Solution) -> Hint:
    """Gives the digit after which deduction gets the furthest."""
    stuck = candidates_of(scene.puzzle, scene.digits)
    easy = Ladder([rung for rung in ladder.rungs if rung.grade != ladder.rungs[-1].grade])
    digits = [digit for row in solution for digit in row]

    def blanks_after(cell: int) -> int:
        board = stuck.copy()
        board.write(cell, 1 << (digits[cell] - 1))
        easy.climb(board)
        return board.blanks

    cell = min(stuck.blank_cells(), key=blanks_after)
    place = scene.puzzle.cell(cell)
    summary = (write(scene, cell, digits[cell]), FROM_SOLUTION)
    return Hint(
        SEARCH,
        summary,
        trial_and_error(scene.at(cell)),
        (place,),
        (Step(SEARCH, summary, (place,)),),
        history.game.write_move(DigitMove("set", *place, digits[cell])),
    )
