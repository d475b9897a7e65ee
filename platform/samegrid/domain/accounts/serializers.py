"""An account as its own player sees it."""

from django.conf import settings
from typing_extensions import TypedDict

from samegrid.domain.accounts.models import Passkey
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson, player_json


class GuestJson(PlayerJson):
    attempts: int
    clubs: int


class AccountJson(TypedDict):
    player: PlayerJson
    username: str | None
    email: str | None
    mail: bool
    guest: GuestJson | None


def account_json(player: Player, waiting_guest: Player | None) -> AccountJson:
    user = player.user
    return {
        "player": player_json(player),
        "username": user.username if user else None,
        "email": user.email or None if user else None,
        "mail": settings.MAIL_IS_SET_UP,
        "guest": _worth_merging(waiting_guest) if waiting_guest else None,
    }


def _worth_merging(guest: Player) -> GuestJson | None:
    attempts, clubs = guest.attempts.count(), guest.memberships.count()
    if not attempts and not clubs:
        return None
    return {**player_json(guest), "attempts": attempts, "clubs": clubs}


class PasskeyJson(TypedDict):
    id: str
    label: str
    host: str
    created_at: int
    used_at: int | None


def passkey_json(passkey: Passkey) -> PasskeyJson:
    return {
        "id": passkey.id,
        "label": passkey.label,
        "host": passkey.host,
        "created_at": passkey.created_at,
        "used_at": passkey.used_at,
    }
