"""Atlas charts that are quick to model, and ways to play them."""

from samegrid_games.history import History
from samegrid_games.registry import game_of
from samegrid_solvers.atlas import atlas_of
from samegrid_solvers.tutors import tutor_named


def shelf(game, size, grade):
    return [chart for chart in atlas_of(game) if (chart.size, chart.difficulty) == (size, grade)]


def sample(game):
    """Every grade, with each goal, on the two smallest sizes."""
    charts = atlas_of(game)
    sizes = sorted({chart.size for chart in charts})[:2]
    firsts = {
        (chart.size, chart.difficulty): chart for chart in charts[::-1] if chart.size in sizes
    }
    return [(chart, goal) for chart in firsts.values() for goal in chart.solutions]


def start(chart):
    game = game_of(chart.puzzle)
    return History.start(game, game.read_puzzle(chart.puzzle))


def hints_for(chart, goal, after=()):
    history, advise = start(chart).replay(after), tutor_named(chart.puzzle["game"]).advise
    hints = []
    while not history.is_finished(goal):
        hints.append(advise(history, goal, chart.solutions[goal]))
        history = history.play(hints[-1].move)
    return hints


def paced(moves, gap_ms):
    return [(gap_ms * seq, move) for seq, move in enumerate(moves, 1)]
