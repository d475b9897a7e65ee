from typing_extensions import TypedDict

from samegrid.domain.matching.actions import Wait
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson
from samegrid.domain.replays.ghosts import ghost_for
from samegrid.domain.replays.serializers import owner_json
from samegrid_games.game import AnyGame

GHOST_AFTER_MS = 15_000


class GhostOfferJson(TypedDict):
    attempt: str
    player: PlayerJson
    time_ms: int


class WaitJson(TypedDict):
    race: str | None
    waited_ms: int
    long_wait: bool
    """Long enough for a ghost to be offered, if there is one."""
    ghost: GhostOfferJson | None


def wait_json(wait: Wait, player: Player, game: AnyGame, size: int) -> WaitJson:
    """One who has waited long is offered a ghost, if there is one."""
    offer: GhostOfferJson | None = None
    long_wait = wait.race is None and wait.waited_ms >= GHOST_AFTER_MS
    if long_wait and (ghost := ghost_for(player, game.name, size, game.goals[0])):
        assert ghost.time_ms is not None
        offer = {"attempt": ghost.id, "player": owner_json(ghost), "time_ms": ghost.time_ms}
    return {"race": wait.race, "waited_ms": wait.waited_ms, "long_wait": long_wait, "ghost": offer}
