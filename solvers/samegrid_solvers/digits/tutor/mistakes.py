"""Pointing out a wrong entry, with the rule that it breaks if it breaks one yet."""

from collections.abc import Sequence

from samegrid_games.digits.rules import DigitMove
from samegrid_games.game import Cell
from samegrid_games.history import History
from samegrid_solvers.digits.deduction.finding import line_cells
from samegrid_solvers.digits.tutor.phrases import Scene
from samegrid_solvers.hint import Clue, Hint, Step
from samegrid_solvers.telling import summary_of

MISTAKE = "mistake"
_REPEATS = {"repeat_in_row": "row", "repeat_in_column": "column"}


def point_out(scene: Scene, history: History, wrong: Sequence[Cell]) -> Hint:
    faults = history.game.violations(scene.puzzle, history.board)
    flagged = ((place, fault) for place in wrong for fault in faults if place in fault.cells)
    place, fault = next(flagged, (wrong[0], None))
    cell = place[0] * scene.size + place[1]
    others = tuple(other for other in fault.cells if other != place) if fault else ()
    clues: tuple[Clue, ...] = ()
    if fault is None:
        reason = "It breaks no rule yet, but the board cannot be finished with it there"
    elif fault.rule in _REPEATS:
        reason = f"Its {_REPEATS[fault.rule]} has another {scene.digits[cell]}"
    else:
        reason = _across(scene, cell, others[0][0] * scene.size + others[0][1])
        clues = (Clue(tuple(sorted(fault.cells))),)
    explanation = f"The {scene.digits[cell]} in {scene.at(cell)} is wrong. {reason}."
    return Hint(
        MISTAKE,
        summary_of(f"erase the {scene.digits[cell]} in {scene.at(cell)}", reason),
        f"There is a wrong digit in {scene.lines([place[0]])}.",
        tuple(map(scene.puzzle.cell, line_cells(scene.size, place[0]))),
        (Step(MISTAKE, explanation, (place,), others, clues),),
        history.game.write_move(DigitMove("erase", *place)),
    )


def _across(scene: Scene, cell: int, other: int) -> str:
    if scene.is_signed(cell, other):
        return f"The sign says that it is {scene.compared(cell, other)}"
    return f"It is one away from {scene.beside(cell, other)}, and there is no sign between them"
