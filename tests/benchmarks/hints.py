"""CPU time of a hint, as hints alone finish every third atlas chart, for each goal.

Each chart is played twice: from the empty board, and from an opening of the player's own, so that
a tutor cannot just follow the solution that it was given.
"""

from statistics import median

from samegrid_games.history import History
from samegrid_games.registry import GAME_NAMES, game_named
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.tutors import tutor_named
from tests.benchmarks.figures import Figure
from tests.benchmarks.timing import cpu_ms

TARGET_MS = 50


def run(options):
    return [_figure(game_named(name)) for name in GAME_NAMES]


def _figure(game):
    times = [
        spent
        for chart in atlas_of(game.name)[2::3]
        for goal in chart.solutions
        for spent in _times(game, chart, goal)
    ]
    return Figure(
        f"A hint in {game.title}, median",
        median(times),
        "ms",
        target=f"under {TARGET_MS} ms",
        met=median(times) < TARGET_MS,
        remark=f"slowest of {len(times):,}: {max(times):.0f} ms",
    )


def _times(game, chart, goal):
    advise, solution = tutor_named(game.name).advise, chart.solutions[goal]
    empty = History.start(game, game.read_puzzle(chart.puzzle))
    opening = game.moves_to(empty.puzzle, solution, goal)[: len(solution)][-1]
    for history in (empty, empty.play(game.write_move(opening))):
        while not history.is_finished(goal):
            hint, spent = cpu_ms(advise, history, goal, solution)
            history = history.replay([hint.move] * hint.times)
            yield spent
