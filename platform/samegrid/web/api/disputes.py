from ninja import Router
from typing_extensions import TypedDict

from samegrid.domain.clubs.queries import owned_club
from samegrid.domain.disputes import actions
from samegrid.domain.play.queries import finished_attempt, own_attempt
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import Body, Done, answers
from samegrid.web.limits import table
from samegrid.web.limits.decorators import limit_route

router = Router(tags=["fair play"])


class Look(TypedDict):
    answered: bool
    """An operator has looked, and kept the result held."""


class NewRuling(Body):
    attempt: str
    held: bool


@router.post("attempts/{attempt_id}/look", response=answers(Look))
@limit_route(table.REPORTS)
def ask_for_look(request: PlayerRequest, attempt_id: str) -> Look:
    """Asks that a person look at one's own held result."""
    return {"answered": actions.ask_for_look(own_attempt(request.auth.id, attempt_id)).answered}


@router.post("attempts/{attempt_id}/report", response=answers(Done))
@limit_route(table.REPORTS)
def report_result(request: PlayerRequest, attempt_id: str) -> Done:
    """Asks that a person look at someone else's ranked result. It changes nothing by itself."""
    actions.report(finished_attempt(attempt_id), request.auth)
    return {}


@router.post("clubs/{club_id}/rulings", response=answers(Done))
def rule_for_club(request: PlayerRequest, club_id: str, body: NewRuling) -> Done:
    """The owner holds or releases a member's result on a set chart, in the club's tables only."""
    club = owned_club(request.auth, club_id)
    actions.rule_for_club(club, finished_attempt(body.attempt), held=body.held)
    return {}
