from ninja import Router
from pydantic import Field

from samegrid.base.errors import WrongState
from samegrid.base.saying import Verbatim
from samegrid.domain.inbox.serializers import KindJson
from samegrid.domain.push import actions
from samegrid.domain.push.addresses import Address
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import Body, Done, answers
from samegrid.web.sessions.identity import session_player
from samegrid.web.sessions.store import PUSH_KEY

router = Router(tags=["push"])


class PushWish(Body):
    endpoint: str = Field(max_length=2000)
    p256dh: str = Field(max_length=100)
    auth: str = Field(max_length=100)
    muted: list[KindJson] = Field([], max_length=50, description="Kinds not to be told of.")


@router.post("push", response=answers(Done))
def subscribe(request: PlayerRequest, body: PushWish) -> Done:
    """Sets this browser's one subscription, which ends when it signs out."""
    address = Address(body.endpoint, body.p256dh, body.auth)
    if session_player(request) != request.auth:
        raise WrongState(
            Verbatim("Push is for a browser: send its cookie, and no token."), "no_browser"
        )
    digest = actions.subscribe(request.auth.id, address, body.muted).digest
    if (earlier := request.session.get(PUSH_KEY, digest)) != digest:
        actions.unsubscribe(earlier)
    request.session[PUSH_KEY] = digest
    return {}


@router.delete("push", response=answers(Done))
def unsubscribe(request: PlayerRequest) -> Done:
    if digest := request.session.pop(PUSH_KEY, None):
        actions.unsubscribe(digest)
    return {}
