"""For each technique, a small position at which it is the hint."""

from samegrid_games.compass.rules import GAME, Paint
from samegrid_games.game import Cell
from samegrid_solvers.hint import Example


def _example(rows: str, *strokes: tuple[int, list[Cell]]) -> Example:
    moves = [GAME.write_move(Paint(tuple(cells), region)) for region, cells in strokes]
    return Example(rows.replace(" / ", "\n"), moves)


A, B = 0, 1

EXAMPLES = {
    "just_enough": _example("E2 . . / E1 . . / . W1 ."),
    "zero": _example(". . . / . . S1W0 / . E1 ."),
    "count_met": _example(". . . / . N2E1 W0 / . . .", (A, [(0, 0), (0, 1)])),
    "only_region": _example(". . . / . W2 . / . . N0"),
    "one_exit": _example("S2 . . / S2 . . / . . ."),
    "out_of_range": _example(". . W1 / . . . / E4 . ."),
    "walled_off": _example(". E1 . / . . . / . N3W2 .", (B, [(1, 0)])),
    "too_far": _example(". S3 . / . E1 . / . . ."),
    "bottleneck": _example(". . S2 / E1 S1 . / . . ."),
    "shared_cells": _example("S2 . . . / . . . . / . N2E4 . ."),
    "no_detour": _example("S5 . . . / . . . . / . . N3 .", (B, [(0, 3)]), (A, [(1, 2)])),
    "rivals": _example(". . S6W3 . / . W2 . . / . . . ."),
    "no_crossing": _example(". S3 . . / . . . . / . . E1W4 .", (B, [(1, 0)])),
    "what_if": _example(". . . / . . N2 / E3 . ."),
    "mistake": _example(". . . / . W2 . / . . N0", (B, [(1, 2)])),
    "search": _example(". + . . / . E5S4 . . / . . . . / E1 . . ."),
}
