from pydantic import Field

from samegrid.base.errors import BadInput
from samegrid.base.saying import Text
from samegrid.domain.charts.actions import reproved
from samegrid.domain.charts.catalogue import checked_engine, checked_goal
from samegrid.domain.charts.models import Chart
from samegrid.domain.dailies.actions import daily_to_play
from samegrid.domain.dailies.calendar import read_day
from samegrid.domain.play.source_registry import ChartSource
from samegrid.domain.players.models import Player


class DailySource(ChartSource):
    key = "daily"
    daily: bool | str = Field(description="True for today's, or a past day.")
    game: str | None = None

    def find_chart(self, player: Player) -> Chart:
        game = checked_engine(self.game).game
        if checked_goal(game, self.goal) != game.goals[0]:
            raise BadInput(Text("The daily's goal is {goal}.", goal=game.goals[0]))
        day = read_day(self.daily) if isinstance(self.daily, str) else None
        return reproved(daily_to_play(game.name, day).chart)
