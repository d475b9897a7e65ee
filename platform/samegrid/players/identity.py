"""Finds the player behind a token or a session."""

import hashlib

from django.contrib.auth import get_user
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest
from django.middleware.csrf import get_token

from samegrid import clock
from samegrid.players.models import Player

_PLAYER_KEY = "player"
_DAY_MS = 24 * 60 * 60 * 1000


def token_digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def bearer_player(authorization: str) -> Player | None:
    scheme, _, token = authorization.strip().partition(" ")
    if scheme.lower() != "bearer":
        return None
    return Player.objects.filter(tokens__digest=token_digest(token.strip())).first()


def guest_in(session: SessionBase) -> Player | None:
    """A guest who has become an account is reached only by signing in."""
    player_id = session.get(_PLAYER_KEY)
    guests = Player.objects.filter(user=None, retired=False)
    return guests.filter(id=player_id).first() if player_id else None


def player_in(session: SessionBase) -> Player | None:
    """The account that is signed in, or else the device's guest."""
    carrier = HttpRequest()
    carrier.session = session
    user = get_user(carrier)
    account = Player.objects.filter(user=user.pk).first() if user.is_authenticated else None
    return account or guest_in(session)


def session_player(request: HttpRequest) -> Player | None:
    player = player_in(request.session)
    today = clock.now() // _DAY_MS
    if player and request.session.get("last_day") != today:
        request.session["last_day"] = today  # Any change renews the cookie's life.
    return player


def remember(request: HttpRequest, player: Player) -> None:
    """Makes `player` this browser's guest."""
    request.session.cycle_key()
    request.session[_PLAYER_KEY] = player.id
    get_token(request)  # Sets the CSRF cookie, which the browser's next request needs.
