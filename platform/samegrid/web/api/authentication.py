"""How the API knows its caller: a Bearer token if one is sent, else the session cookie."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from ninja.security import APIKeyCookie
from ninja.security.http import HttpAuthBase

from samegrid.base.errors import BadInput, Unauthenticated
from samegrid.base.saying import Verbatim
from samegrid.domain.players.models import Player
from samegrid.web.sessions.identity import bearer_player, is_bearer, session_player


class PlayerRequest(HttpRequest):
    auth: Player


class BearerToken(HttpAuthBase):
    openapi_scheme = "bearer"

    def __call__(self, request: HttpRequest) -> Player | None:
        header = request.headers.get("Authorization", "")
        if not is_bearer(header):
            return None
        if player := bearer_player(header):
            return player
        raise Unauthenticated(Verbatim("That token is not known here."))


class SessionCookie(APIKeyCookie):
    param_name = settings.SESSION_COOKIE_NAME

    def __call__(self, request: HttpRequest) -> Any:
        # A stranger is asked who they are (401) before being asked for a CSRF token (403).
        return super().__call__(request) if self.param_name in request.COOKIES else None

    def authenticate(self, request: HttpRequest, key: str | None) -> Player | None:
        return session_player(request)


AUTHENTICATION = [BearerToken(), SessionCookie()]


def require_json(request: HttpRequest) -> None:
    """For routes open to strangers: another site's form cannot send this type, so it stands in
    for a CSRF token."""
    if request.content_type != "application/json":
        raise BadInput(Verbatim("Send the header Content-Type: application/json."))
