from ninja import Router
from pydantic import Field

from samegrid.base.errors import BadInput
from samegrid.base.saying import Verbatim
from samegrid.domain.friends import actions, links, privacy, reactions
from samegrid.domain.friends.serializers import FriendsJson, friends_json
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import Body, Done, answers
from samegrid.web.limits import guessing, table
from samegrid.web.limits.decorators import if_body_has, limit_route
from samegrid.web.links import site_url

router = Router(tags=["friends"])


class NewFriend(Body):
    player: str | None = Field(None, description="Someone played with, or who has asked.")
    invite: str | None = Field(None, description="The last part of a player's link.")


class PlayerToBlock(Body):
    player: str


class Privacy(Body):
    open_profile: bool = Field(description="Everyone sees the caller's history and presence.")


class NewReaction(Body):
    reaction: reactions.Reaction


def _shown(request: PlayerRequest) -> FriendsJson:
    return friends_json(request.auth, site_url(request))


@router.get("friends", response=answers(FriendsJson))
def list_friends(request: PlayerRequest) -> FriendsJson:
    return _shown(request)


@router.post("friends", response=answers(FriendsJson))
@limit_route(if_body_has("player", table.FRIEND_REQUESTS))
def add_friend(request: PlayerRequest, body: NewFriend) -> FriendsJson:
    """A link makes friends at once. `player` asks them, or accepts their request."""
    match body.player, body.invite:
        case str(player_id), None:
            actions.ask_or_accept(request.auth, player_id)
        case None, str(invite):
            actions.add_by_link(request.auth, invite)
        case _:
            raise BadInput(Verbatim("Give either a player or an invite."))
    return _shown(request)


@router.delete("friends/{player_id}", response=answers(FriendsJson))
def remove_friend(request: PlayerRequest, player_id: str) -> FriendsJson:
    """Removes a friend, declines their request, or withdraws the caller's."""
    actions.remove(request.auth, player_id)
    return _shown(request)


@router.post("me/friend-link", response=answers(FriendsJson))
def renew_friend_link(request: PlayerRequest) -> FriendsJson:
    """The caller's earlier link stops working."""
    links.renew_invite(request.auth)
    return _shown(request)


@router.patch("me/privacy", response=answers(FriendsJson))
def change_privacy(request: PlayerRequest, body: Privacy) -> FriendsJson:
    privacy.set_open(request.auth, to_all=body.open_profile)
    return _shown(request)


@router.post("blocks", response=answers(FriendsJson))
def block_player(request: PlayerRequest, body: PlayerToBlock) -> FriendsJson:
    actions.block(request.auth, body.player)
    return _shown(request)


@router.delete("blocks/{player_id}", response=answers(FriendsJson))
def unblock_player(request: PlayerRequest, player_id: str) -> FriendsJson:
    actions.unblock(request.auth, player_id)
    return _shown(request)


@router.post("races/{code}/react", response=answers(Done))
@limit_route(guessing.race_code, table.REACTIONS)
def react_in_race(request: PlayerRequest, code: str, body: NewReaction) -> Done:
    """For a racer or the host, in the lobby or after the race."""
    reactions.react(request.auth, code, body.reaction)
    return {}
