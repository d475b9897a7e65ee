from ninja import Router

from samegrid.domain.replays.access import begin_watching, finish_to_review, watchable_attempt
from samegrid.domain.replays.ghosts import ghost_to_show
from samegrid.domain.replays.serializers import GhostJson, ReplayJson, ghost_json, replay_json
from samegrid.domain.reviews.serializers import ReviewJson, review_json
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import answers
from samegrid.web.limits import table
from samegrid.web.limits.decorators import limit_route
from samegrid.web.ruling import is_there_to_rule

router = Router(tags=["replays"])


@router.get("attempts/{attempt_id}/replay", response=answers(ReplayJson))
@limit_route(table.REPLAYS)
def read_replay(request: PlayerRequest, attempt_id: str) -> ReplayJson:
    """Reading someone else's makes its chart `seen` for the caller."""
    attempt = watchable_attempt(attempt_id, request.auth)
    begin_watching(
        attempt, request.auth, to_rule=is_there_to_rule(request, request.auth, attempt_id)
    )
    return replay_json(attempt, request.auth)


@router.get("attempts/{attempt_id}/review", response=answers(ReviewJson))
@limit_route(table.REVIEWS)
def read_review(request: PlayerRequest, attempt_id: str) -> ReviewJson:
    """Of a finish. Reading someone else's counts as watching its replay."""
    return review_json(
        finish_to_review(
            attempt_id, request.auth, to_rule=is_there_to_rule(request, request.auth, attempt_id)
        )
    )


@router.get("attempts/{attempt_id}/ghost", response=answers(GhostJson))
def read_ghost(request: PlayerRequest, attempt_id: str) -> GhostJson:
    """A ranked finish's progress over time, for one who has started the same chart."""
    return ghost_json(ghost_to_show(attempt_id, request.auth))
