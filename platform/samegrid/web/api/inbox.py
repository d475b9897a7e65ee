from ninja import Router
from pydantic import Field

from samegrid.base.errors import BadInput
from samegrid.base.saying import Verbatim
from samegrid.domain.challenges.serializers import ChallengeJson, challenge_json
from samegrid.domain.inbox import actions
from samegrid.domain.inbox.serializers import InboxJson, inbox_json
from samegrid.domain.races.serializers import RaceJson
from samegrid.domain.ratings.serializers import rated_snapshot
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import Body, answers
from samegrid.web.limits import guessing, table
from samegrid.web.limits.decorators import limit_route
from samegrid.web.links import site_url

router = Router(tags=["inbox"])


class ItemsRead(Body):
    ids: list[str] | None = Field(None, max_length=1000, description="All, if it is left out.")


class Invited(Body):
    player: str | None = Field(None, description="A friend.")
    club: str | None = Field(None, description="One of the caller's clubs.")


class Challenged(Body):
    player: str = Field(description="A friend.")


@router.get("inbox", response=answers(InboxJson))
def read_inbox(request: PlayerRequest) -> InboxJson:
    """The latest 100 items, newest first."""
    return inbox_json(request.auth.id, site_url(request))


@router.post("inbox/read", response=answers(InboxJson))
def mark_read(request: PlayerRequest, body: ItemsRead) -> InboxJson:
    actions.mark_read(request.auth, body.ids)
    return inbox_json(request.auth.id, site_url(request))


@router.post("races/{code}/invite", response=answers(RaceJson))
@limit_route(guessing.race_code, table.INVITATIONS)
def invite_to_race(request: PlayerRequest, code: str, body: Invited) -> RaceJson:
    """For the host, in the lobby. Nobody is invited to one race twice."""
    match body.player, body.club:
        case str(friend_id), None:
            race = actions.invite_friend(request.auth, code, friend_id)
        case None, str(club_id):
            race = actions.invite_club(request.auth, code, club_id)
        case _:
            raise BadInput(Verbatim("Invite either a player or a club."))
    return rated_snapshot(race).seen_by(request.auth.id, site_url(request))


@router.post("challenges/{code}/send", response=answers(ChallengeJson))
@limit_route(table.SENT_CHALLENGES)
def send_challenge(request: PlayerRequest, code: str, body: Challenged) -> ChallengeJson:
    """For the player who made it. Nobody is sent one challenge twice."""
    challenge = actions.send_challenge(request.auth, code, body.player)
    return challenge_json(challenge, request.auth.id, site_url(request))
