from typing import Literal

from ninja import Router, Status
from pydantic import Field
from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.base.errors import BadInput
from samegrid.base.saying import Verbatim
from samegrid.domain.dailies import calendar
from samegrid.domain.inbox.actions import send_rush
from samegrid.domain.rushes import actions
from samegrid.domain.rushes.models import DURATIONS_S, Duration
from samegrid.domain.rushes.queries import challenge_with_link, own_run, personal_bests
from samegrid.domain.rushes.results import current_run
from samegrid.domain.rushes.serializers import (
    DailyRushJson,
    RunJson,
    RushBestJson,
    RushChallengeJson,
    best_json,
    daily_rush_json,
    run_json,
    rush_challenge_json,
)
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import Body, answers
from samegrid.web.limits import table
from samegrid.web.limits.decorators import limit_route
from samegrid.web.links import site_url

router = Router(tags=["rushes"])


class NewRun(Body):
    game: str | None = Field(None, description="All take turns, if it is left out.")
    duration_s: Duration | None = Field(None, description="180, if it is left out.")
    daily: bool = False
    challenge: str | None = Field(None, description="The code in a challenge's link.")


class RushRecipient(Body):
    player: str | None = Field(default=None, description="A friend, who gets it in their inbox.")


class RushBests(TypedDict):
    bests: list[RushBestJson]


@router.post("rushes", response=answers(RunJson, 201))
@limit_route(table.TOURNAMENTS)
def start_run(request: PlayerRequest, body: NewRun) -> Status[RunJson]:
    """A daily or a challenge that the caller has had gives that run again."""
    match body.daily, body.challenge, body.game, body.duration_s:
        case False, None, game, duration_s:
            run = actions.start_alone(request.auth, game, duration_s or DURATIONS_S[0])
        case True, None, None, None:
            run = actions.start_daily(request.auth)
        case False, str(link), None, None:
            run = actions.take_challenge(request.auth, link)
        case _:
            raise BadInput(
                Verbatim("Ask for one thing: a game and a length, the daily, or a challenge.")
            )
    return Status(201, run_json(current_run(run), site_url(request)))


@router.get("rushes", response=answers(RushBests))
def list_rush_bests(request: PlayerRequest) -> RushBests:
    return {"bests": list(map(best_json, personal_bests(request.auth.id)))}


@router.get("rushes/{code}", response=answers(RunJson))
def read_run(request: PlayerRequest, code: str) -> RunJson:
    return run_json(current_run(own_run(request.auth.id, code)), site_url(request))


@router.post("rushes/{code}/challenge", response=answers(RunJson))
@limit_route(table.SENT_CHALLENGES)
def challenge_with_run(
    request: PlayerRequest,
    code: str,
    body: RushRecipient = RushRecipient(),  # noqa: B008
) -> RunJson:
    """Gives it a `challenge_url`. Nobody is sent one challenge twice."""
    run = actions.make_challenge(request.auth, code)
    if body.player is not None:
        send_rush(run, body.player)
    return run_json(run, site_url(request))


@router.get("rush-challenges/{link}", response=answers(RushChallengeJson))
def read_rush_challenge(request: PlayerRequest, link: str) -> RushChallengeJson:
    return rush_challenge_json(challenge_with_link(link), request.auth.id, site_url(request))


@router.get("daily-rush", response=answers(DailyRushJson))
def read_daily_rush(
    request: PlayerRequest, day: str | None = None, among: Literal["friends"] | None = None
) -> DailyRushJson:
    """The first 50 places, and the caller's."""
    today = calendar.day_at(clock.now())
    asked = today if day is None else calendar.read_opened_day(day, today)
    return daily_rush_json(asked, request.auth.id, of_friends=among is not None)
