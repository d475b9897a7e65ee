from collections.abc import Sequence

from pydantic import Field

from samegrid.domain.charts.catalogue import checked_engine
from samegrid.domain.levels.actions import adopt_level
from samegrid.domain.levels.queries import level_of
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.source_registry import Extra
from samegrid.domain.play.sources import FreshSource
from samegrid.domain.players.models import Player


class LevelSource(FreshSource):
    key = "level"
    level: bool = Field(description="At the caller's level. With a size, that becomes their level.")

    def open(self, player: Player, extras: Sequence[Extra]) -> Attempt:
        if self.size is None:
            own = level_of(player, checked_engine(self.game).game.name)
            self.size, self.difficulty = own.size, self.difficulty or own.difficulty
        attempt = super().open(player, extras)
        adopt_level(attempt)
        return attempt
