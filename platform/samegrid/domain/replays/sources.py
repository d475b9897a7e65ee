from collections.abc import Sequence

from pydantic import Field

from samegrid.domain.charts.actions import reproved
from samegrid.domain.play.actions.opening import open_attempt
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.source_registry import Extra, Source
from samegrid.domain.players.models import Player
from samegrid.domain.replays.access import playable_replay
from samegrid.domain.replays.ghosts import ghost_with_id, pair_with_ghost


class ReplaySource(Source):
    key = "replay"
    replay: str = Field(description="A replay's id, to play its chart unwatched.")

    def open(self, player: Player, extras: Sequence[Extra]) -> Attempt:
        played = playable_replay(self.replay, player)
        return open_attempt(player, reproved(played.chart), played.goal)


class GhostSource(Source):
    key = "ghost"
    ghost: str = Field(description="A ranked finish to race, on its own chart.")

    def open(self, player: Player, extras: Sequence[Extra]) -> Attempt:
        ghost = ghost_with_id(self.ghost)
        attempt = open_attempt(player, reproved(ghost.chart), ghost.goal)
        pair_with_ghost(attempt, ghost)
        return attempt
