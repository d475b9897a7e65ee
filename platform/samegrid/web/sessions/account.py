"""An account as its own player sees it."""

from django.conf import settings
from django.http import HttpRequest
from typing_extensions import TypedDict

from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson, player_json
from samegrid.web.sessions.identity import guest_in, session_player


class GuestJson(PlayerJson):
    attempts: int
    clubs: int


class AccountJson(TypedDict):
    player: PlayerJson
    username: str | None
    email: str | None
    mail: bool
    guest: GuestJson | None


def waiting_guest(request: HttpRequest, player: Player) -> Player | None:
    is_signed_in_here = player.user is not None and session_player(request) == player
    return guest_in(request.session) if is_signed_in_here else None


def account_json(request: HttpRequest, player: Player) -> AccountJson:
    user, guest = player.user, waiting_guest(request, player)
    offered: GuestJson | None = None
    if guest and (guest.attempts.exists() or guest.memberships.exists()):
        counts = guest.attempts.count(), guest.memberships.count()
        offered = {**player_json(guest), "attempts": counts[0], "clubs": counts[1]}
    return {
        "player": player_json(player),
        "username": user.username if user else None,
        "email": user.email or None if user else None,
        "mail": settings.MAIL_IS_SET_UP,
        "guest": offered,
    }
