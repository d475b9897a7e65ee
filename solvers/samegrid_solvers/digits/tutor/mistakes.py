"""Pointing out a wrong entry, with the rule that it breaks if it breaks one yet."""

from collections.abc import Sequence

from samegrid_games.digits.rules import DigitMove
from samegrid_games.game import Cell
from samegrid_games.history import History
from samegrid_games.texts import Text
from samegrid_solvers.digits.deduction.finding import line_cells
from samegrid_solvers.digits.tutor.phrases import Scene
from samegrid_solvers.hint import Clue, Hint, Step

MISTAKE = "mistake"


def point_out(scene: Scene, history: History, wrong: Sequence[Cell]) -> Hint:
    faults = history.game.violations(scene.puzzle, history.board)
    flagged = ((place, fault) for place in wrong for fault in faults if place in fault.cells)
    place, fault = next(flagged, (wrong[0], None))
    cell = place[0] * scene.size + place[1]
    others = tuple(other for other in fault.cells if other != place) if fault else ()
    clues: tuple[Clue, ...] = ()
    digit, at = scene.digits[cell], scene.at(cell)
    if fault is None:
        reason = Text("It breaks no rule yet, but the board cannot be finished with it there.")
    elif fault.rule == "repeat_in_row":
        reason = Text("Its row has another {digit}.", digit=digit)
    elif fault.rule == "repeat_in_column":
        reason = Text("Its column has another {digit}.", digit=digit)
    else:
        reason = scene.edge_says(cell, others[0][0] * scene.size + others[0][1], is_named=True)
        clues = (Clue(tuple(sorted(fault.cells))),)
    verdict = Text("The {digit} in {cell} is wrong.", digit=digit, cell=at)
    return Hint(
        MISTAKE,
        (Text("Erase the {digit} in {cell}.", digit=digit, cell=at), reason),
        Text("There is a wrong digit in {line}.", line=scene.lines([place[0]])),
        tuple(map(scene.puzzle.cell, line_cells(scene.size, place[0]))),
        (Step(MISTAKE, (verdict, reason), (place,), others, clues),),
        history.game.write_move(DigitMove("erase", *place)),
    )
