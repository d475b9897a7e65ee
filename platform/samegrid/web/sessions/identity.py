"""Finds the player behind a token or a session."""

from collections.abc import Collection

from django.contrib.auth import SESSION_KEY, get_user
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import timezone

from samegrid.base import clock
from samegrid.domain.players.actions import note_visit
from samegrid.domain.players.models import Player
from samegrid.domain.players.queries import guests, pupils, token_players
from samegrid.web.sessions.store import EARLIER_KEY, GUEST_KEY, PUPIL_KEY, SessionStore, row_key


def _seen(player: Player | None) -> Player | None:
    if player:
        note_visit(player)
    return player


def is_bearer(header: str) -> bool:
    """A browser behind a proxy that asks for a password sends Basic, which is not ours."""
    return header.lower().startswith("bearer")


def bearer_player(authorization: str) -> Player | None:
    return bearer_players([authorization]).get(authorization)


def bearer_players(authorizations: Collection[str]) -> dict[str, Player | None]:
    tokens = {}
    for authorization in authorizations:
        scheme, _, token = authorization.strip().partition(" ")
        if scheme.lower() == "bearer":
            tokens[authorization] = token.strip()
    players = token_players(tokens.values())
    return {authorization: _seen(players.get(token)) for authorization, token in tokens.items()}


def guest_in(session: SessionBase) -> Player | None:
    player_id = session.get(GUEST_KEY)
    return guests().filter(id=player_id).first() if player_id else None


def _pupil_in(session: SessionBase) -> Player | None:
    if PUPIL_KEY not in session:
        return None
    player_id, cards_replaced = session[PUPIL_KEY]
    return pupils().filter(id=player_id, cards_replaced=cards_replaced).first()


def player_in(session: SessionBase) -> Player | None:
    """The account or the pupil that is signed in, or else the device's guest."""
    carrier = HttpRequest()
    carrier.session = session
    user = get_user(carrier)
    account = Player.objects.filter(user=user.pk).first() if user.is_authenticated else None
    return _seen(account or _pupil_in(session) or guest_in(session))


def claimed_player(request: HttpRequest) -> Player | None:
    """Whom the route will take the caller for, if it also accepts their CSRF token."""
    header = request.headers.get("Authorization", "")
    return bearer_player(header) if is_bearer(header) else player_in(request.session)


def cookie_players(keys: Collection[str]) -> dict[str, Player | None]:
    """`player_in` for many sessions, by key. Only a signed-in one costs queries of its own."""
    by_row = {row_key(key): key for key in keys}
    stored = Session.objects.filter(session_key__in=by_row, expire_date__gt=timezone.now())
    sessions = {by_row[row.session_key]: SessionStore().decode(row.session_data) for row in stored}
    guest_ids = {key: session.get(GUEST_KEY, "") for key, session in sessions.items()}
    found = guests().in_bulk(guest_ids.values())
    return {
        key: player_in(SessionStore(key))
        if SESSION_KEY in session or PUPIL_KEY in session
        else _seen(found.get(guest_ids[key]))
        for key, session in sessions.items()
    }


def session_player(request: HttpRequest) -> Player | None:
    player = player_in(request.session)
    today = clock.now() // clock.DAY_MS
    if player and request.session.get("last_day") != today:
        request.session["last_day"] = today  # Any change renews the cookie's life.
        _keep_waiting_guests(request.session, player)
    return player


def _keep_waiting_guests(session: SessionBase, playing: Player) -> None:
    """They are not abandoned while their device is in use."""
    if waiting := {session.get(GUEST_KEY), *session.get(EARLIER_KEY, {})} - {playing.id, None}:
        for guest in guests().filter(id__in=waiting):
            note_visit(guest)


def remember(request: HttpRequest, player: Player) -> None:
    """Makes `player` this browser's guest."""
    request.session.cycle_key()
    request.session.pop(PUPIL_KEY, None)
    request.session[GUEST_KEY] = player.id
    get_token(request)  # Sets the CSRF cookie, which the browser's next request needs.
