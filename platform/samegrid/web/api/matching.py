from ninja import Router
from typing_extensions import TypedDict

from samegrid.domain.charts.catalogue import checked_engine
from samegrid.domain.matching import actions
from samegrid.domain.players.serializers import PlayerJson
from samegrid.domain.replays.ghosts import ghost_for
from samegrid.domain.replays.serializers import owner_json
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import Body, Done, answers
from samegrid_solvers.chart import checked_size

router = Router(tags=["races"])

GHOST_AFTER_MS = 15_000


class Wanted(Body):
    game: str
    size: int | None = None


class GhostOfferJson(TypedDict):
    attempt: str
    player: PlayerJson
    time_ms: int | None


class WaitJson(TypedDict):
    race: str | None
    waited_ms: int
    ghost: GhostOfferJson | None


@router.post("quick-match", response=answers(WaitJson))
def wait_for_match(request: PlayerRequest, body: Wanted) -> WaitJson:
    """Ask once a second until `race` has a code. After 15 s a ghost is offered, if there is one."""
    engine = checked_engine(body.game)
    game, size = engine.game, checked_size(engine, body.size)
    wait = actions.wait_for_match(request.auth, game.name, size)
    answer: WaitJson = {"race": wait.race, "waited_ms": wait.waited_ms, "ghost": None}
    is_lonely = wait.race is None and wait.waited_ms >= GHOST_AFTER_MS
    if is_lonely and (ghost := ghost_for(request.auth, game.name, size, game.goals[0])):
        answer["ghost"] = {
            "attempt": ghost.id,
            "player": owner_json(ghost),
            "time_ms": ghost.time_ms,
        }
    return answer


@router.delete("quick-match", response=answers(Done))
def stop_waiting(request: PlayerRequest) -> Done:
    actions.stop_waiting(request.auth)
    return {}
