from ninja import Router
from pydantic import Field

from samegrid.domain.charts.catalogue import checked_engine
from samegrid.domain.matching import actions
from samegrid.domain.matching.serializers import WaitJson, wait_json
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import Body, Done, answers
from samegrid_solvers.chart import checked_size

router = Router(tags=["races"])


class Wanted(Body):
    game: str
    size: int | None = None
    level: bool = Field(
        False, description="If both racers ask, the easier of their grades is used."
    )


@router.post("quick-match", response=answers(WaitJson))
def wait_for_match(request: PlayerRequest, body: Wanted) -> WaitJson:
    """Ask once a second until `race` has a code. After 15 s a ghost is offered, if there is one."""
    engine = checked_engine(body.game)
    game, size = engine.game, checked_size(engine, body.size)
    wait = actions.wait_for_match(request.auth, game.name, size, at_level=body.level)
    return wait_json(wait, request.auth, game, size)


@router.delete("quick-match", response=answers(Done))
def stop_waiting(request: PlayerRequest) -> Done:
    actions.stop_waiting(request.auth)
    return {}
