"""A hint for either digit game: a wrong entry first, then a deduction, and failing that a digit."""

from collections.abc import Iterable
from itertools import pairwise

from samegrid_games.digits.rules import DigitMove
from samegrid_games.game import Cell, Solution
from samegrid_games.history import History
from samegrid_solvers.digits.deduction.ladder import Ladder, candidates_of
from samegrid_solvers.digits.tutor.explanations import EXPLANATIONS
from samegrid_solvers.digits.tutor.mistakes import point_out
from samegrid_solvers.digits.tutor.next_move import easiest_steps, rank
from samegrid_solvers.digits.tutor.nudges import nudge_for
from samegrid_solvers.digits.tutor.phrases import Scene, SignWords
from samegrid_solvers.digits.tutor.tracing import Link
from samegrid_solvers.digits.tutor.trials import explain_trial
from samegrid_solvers.grades import SEARCH
from samegrid_solvers.hint import Clue, Hint, Option, Step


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
        nudge,
        _cells(scene, look),
        tuple(_step(scene, links) for links in steps),
        game.write_move(DigitMove("set", row, col, last.digit)),
    )


def _step(scene: Scene, links: list[Link]) -> Step:
    found = [link.finding for link in links]
    first = found[0]
    concluded = {finding.cell for finding in found}
    told = [link.finding for link in links[0].trial] or found
    pattern = {cell for finding in told for cell in (*finding.cells, finding.cell) if cell >= 0}
    paths = [(*finding.cells, finding.cell) for finding in told if not finding.lines]
    edges = sorted({_cells(scene, edge) for path in paths for edge in pairwise(path)})
    return Step(
        first.technique,
        explain_trial(scene, links[0])
        if first.trial
        else EXPLANATIONS[first.technique](scene, found),
        _cells(scene, concluded),
        _cells(scene, (pattern | _witnesses(links)) - concluded),
        tuple(map(Clue, edges)),
        tuple(
            Option(scene.puzzle.cell(each.cell), each.digit) for each in found if not each.writes
        ),
    )


def _witnesses(links: list[Link]) -> set[int]:
    """The filled cells, and those of earlier steps, that these links rest on directly."""
    return {cause.finding.cell for link in links for cause in link.causes}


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
    explanation = (
        "None of our techniques fills a cell from here, so going on takes long trial and error. "
        f"In the solution, {scene.at(cell)} is {digits[cell]}."
    )
    return Hint(
        SEARCH,
        f"No short deduction is left. If you want to try digits, start at {scene.at(cell)}.",
        (place,),
        (Step(SEARCH, explanation, (place,)),),
        history.game.write_move(DigitMove("set", *place, digits[cell])),
    )


def _cells(scene: Scene, cells: Iterable[int]) -> tuple[Cell, ...]:
    return tuple(map(scene.puzzle.cell, sorted(cells)))
