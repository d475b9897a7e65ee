"""A small position for each of Chain's techniques but `search`, which needs a large board."""

from samegrid_games.chain.rules import CIRCUIT, CLOSE, GAME, ChainMove
from samegrid_games.game import Cell, Json
from samegrid_solvers.hint import Example

_KITE = """\
. o o o .
 o o o o
. o x o .
 . o o .
. . o . .
"""
_PEAK = """\
. . o . .
 . o o .
. o o o .
 x o x o
. o o o o
"""
_LEAF = """\
. x o .
 o o o
x o o o
 o o o
. o x .
 . o .
"""
_SEED = """\
. o . .
 o o .
o x o .
 o o o
. o o x
 . o o
"""
_RING = """\
. o o o .
 x o o x
x o x o x
 o o o o
"""
_HOOK = """\
. . o . . .
 . x o . .
. x x o . .
 x x o o .
. x o x o .
 . o o o o
"""


def _laid(*stops: Cell) -> list[Json]:
    return [GAME.write_move(ChainMove(stop)) for stop in stops]


EXAMPLES = {
    "loose_point": Example(_LEAF),
    "good_start": Example(_KITE),
    "closing_rod": Example(
        _RING, _laid((1, 2), (-2, 2), (0, 0), (0, -1), (2, -1), (1, 0)), CIRCUIT
    ),
    "only_rod": Example(_KITE, _laid((0, -2), (2, -2), (1, -1))),
    "safe_rod": Example(_KITE, _laid((2, -1), (-1, 2), (-1, 0))),
    "best_rod": Example(_KITE, _laid((0, -2), (2, -2))),
    "closed_early": Example(
        _KITE, [*_laid((0, -2), (2, -2), (1, -1), (-1, -1)), GAME.write_move(CLOSE)]
    ),
    "stuck": Example(_SEED, _laid((-1, 0), (-1, 2), (0, 2))),
    "cut_off": Example(_PEAK, _laid((2, 1), (1, 2), (-1, 2))),
    "no_way_home": Example(_PEAK, _laid((-1, 2), (0, 2), (0, 0)), CIRCUIT),
    "dead_ends": Example(_HOOK, _laid((2, 3), (1, 3), (-1, 3))),
    "lengths": Example(_HOOK, _laid((2, -2), (2, 0), (2, 1), (2, 3), (1, 3))),
    "no_finish": Example(_PEAK, _laid((1, 0), (-1, 2), (2, 2))),
}
