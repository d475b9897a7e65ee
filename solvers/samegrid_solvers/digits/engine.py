"""The digit games' engines have the same solvers, limits and default size."""

from collections.abc import Callable, Mapping
from functools import partial

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_games.digits.rules import DigitGame
from samegrid_solvers.digits.deduction.ladder import Ladder
from samegrid_solvers.digits.mind import mind_of
from samegrid_solvers.engine import Engine, Grading, Solver
from samegrid_solvers.verdict import Verdict


def digit_engine(
    game: DigitGame,
    sizes: range,
    generators: Mapping[int, Callable[[int, int], DigitPuzzle]],
    grading: Grading[DigitPuzzle],
    ladder: Ladder,
    narrow: Callable[[DigitPuzzle, int], Verdict],
    place: Callable[[DigitPuzzle, int], Verdict],
) -> Engine[DigitPuzzle]:
    return Engine(
        game=game,
        sizes=sizes,
        shelf_sizes=sizes,
        default_size=5,
        generators=generators,
        first=Solver("narrowing", narrow, chart_steps=50_000, open_steps=5_000_000),
        second=Solver("placing", place, chart_steps=500_000, open_steps=80_000_000),
        grading=grading,
        mind=partial(mind_of, game, ladder),
        reproves_on_opening=True,
    )
