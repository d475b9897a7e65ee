from collections.abc import Sequence

from pydantic import Field

from samegrid.base.errors import Forbidden
from samegrid.base.saying import Text
from samegrid.domain.charts.actions import reproved
from samegrid.domain.clubs.queries import members_set_chart
from samegrid.domain.play.actions.opening import open_attempt
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.source_registry import Extra, Source
from samegrid.domain.players.models import Player


class SetChartSource(Source):
    key = "set_chart"
    set_chart: str = Field(description="The id of a chart that a club has set.")

    def open(self, player: Player, extras: Sequence[Extra]) -> Attempt:
        if player.is_pupil and player.mates.exists():
            raise Forbidden(
                Text("Each of you solves this puzzle alone. Press Next player first."), "team"
            )
        task = members_set_chart(player, self.set_chart)
        return open_attempt(player, reproved(task.chart), task.goal)
