from typing import Literal

from ninja import Router, Status
from pydantic import Field
from typing_extensions import TypedDict

from samegrid.domain.challenges import actions, queries
from samegrid.domain.challenges.comparison import ComparedJson, compared_json
from samegrid.domain.challenges.serializers import ChallengeJson, challenge_json, challenges_json
from samegrid.domain.play.queries import own_attempt
from samegrid.services.cards.orders import order_card
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import Body, answers
from samegrid.web.links import site_url

router = Router(tags=["challenges"])


class NewChallenge(Body):
    attempt: str
    puzzle_only: bool = Field(False, description="Shares the puzzle of any attempt, with no score.")
    by: Literal["time", "score"] | None = Field(None, description="What wins; by default time.")


class ChallengeLists(TypedDict):
    sent: list[ChallengeJson]
    received: list[ChallengeJson]


class Shared(TypedDict):
    challenge: ChallengeJson | None


@router.post("challenges", response=answers(ChallengeJson, 201))
def create_challenge(request: PlayerRequest, body: NewChallenge) -> Status[ChallengeJson]:
    """A verified link to a ranked finish. Asking again gives the same link."""
    attempt = own_attempt(request.auth.id, body.attempt)
    challenge = actions.create_challenge(attempt, puzzle_only=body.puzzle_only, by=body.by)
    order_card("challenge", challenge.code)
    return Status(201, challenge_json(challenge, request.auth.id, site_url(request)))


@router.get("challenges", response=answers(ChallengeLists))
def list_challenges(request: PlayerRequest) -> ChallengeLists:
    """The latest 50 of each. A challenge is received once it has been started."""
    player, site = request.auth, site_url(request)
    return {
        "sent": challenges_json(queries.sent_by(player), player.id, site),
        "received": challenges_json(queries.received_by(player), player.id, site),
    }


@router.get("challenges/{code}", response=answers(ChallengeJson))
def read_challenge(request: PlayerRequest, code: str) -> ChallengeJson:
    return challenge_json(queries.challenge_with_code(code), request.auth.id, site_url(request))


@router.post("challenges/{code}/reply", response=answers(ChallengeJson))
def reply_to_challenge(request: PlayerRequest, code: str) -> ChallengeJson:
    """Replies with the first finish that the caller already has, and starts no attempt."""
    challenge = queries.challenge_with_code(code)
    actions.reply_with_first_finish(request.auth, challenge)
    return challenge_json(challenge, request.auth.id, site_url(request))


@router.get("attempts/{attempt_id}/challenge", response=answers(Shared))
def read_attempts_challenge(request: PlayerRequest, attempt_id: str) -> Shared:
    """The latest link that has been made from the attempt; one with a score comes first."""
    attempt = own_attempt(request.auth.id, attempt_id)
    made = queries.made_from(attempt)
    return {"challenge": challenge_json(made, request.auth.id, site_url(request)) if made else None}


@router.get("attempts/{attempt_id}/comparison", response=answers(ComparedJson))
def read_comparison(request: PlayerRequest, attempt_id: str) -> ComparedJson:
    """What the attempt set out to beat, if anything, and how the caller's first finish did."""
    return compared_json(own_attempt(request.auth.id, attempt_id))
