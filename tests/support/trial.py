"""Puts simulated solvers to the fair-play check, as the site does."""

from functools import cached_property

from samegrid_games.registry import game_named
from samegrid_solvers.human.fair_play import ample_ms, judge
from samegrid_solvers.minds import mind_of
from tests.support.people.logic import GRIDS


class Trial:
    def __init__(self, chart):
        game = game_named(chart.puzzle["game"])
        self.chart = chart
        self.mind = mind_of(chart)
        self.grid = GRIDS[game.name](game.read_puzzle(chart.puzzle), chart.solutions["solve"])

    @cached_property
    def ample_ms(self):
        return ample_ms(self.mind)

    def needed_share(self, log):
        """The time that the check asks for over the time taken, so held above 1; 0 if not asked."""
        time_ms = log[-1][0]
        return judge(self.mind, log).needed_ms / time_ms if time_ms < self.ample_ms else 0

    def holds(self, log):
        return log[-1][0] < self.ample_ms and judge(self.mind, log).held
