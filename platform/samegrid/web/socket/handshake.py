"""Decides who a new socket is."""

from collections.abc import Mapping
from urllib.parse import urlsplit

from django.conf import settings
from django.http.cookie import parse_cookie

from samegrid.base.languages.language import Language
from samegrid.domain.players.models import Player
from samegrid.infra.loop.batch_loader import BatchLoader
from samegrid.web.languages import language_asked
from samegrid.web.links import url_for_host
from samegrid.web.sessions.identity import bearer_players, cookie_players

_bearer_player = BatchLoader(bearer_players)
_cookie_player = BatchLoader(cookie_players)


async def socket_player(headers: Mapping[str, str]) -> Player | None:
    """Any page can make a browser send its cookie, so a cookie counts only with our own Origin."""
    authorization = headers.get("authorization", "")
    if authorization.lower().startswith("bearer"):
        return await _bearer_player(authorization)
    if not _is_own_origin(headers.get("origin", ""), headers.get("host", "")):
        return None
    key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
    return await _cookie_player(key) if key.isascii() and key.isalnum() else None


def _is_own_origin(origin: str, host: str) -> bool:
    if origin and origin == settings.PUBLIC_URL:
        return True
    scheme, _, address = origin.lower().partition("://")
    if settings.PUBLIC_URL and address == urlsplit(settings.PUBLIC_URL).netloc:
        return False  # The site's own name, but by the other scheme.
    return scheme in ("http", "https") and address == host.lower()


def socket_site_url(headers: Mapping[str, str]) -> str:
    return url_for_host("http", headers.get("host", ""))


def socket_language(headers: Mapping[str, str]) -> Language:
    cookies = parse_cookie(headers.get("cookie", ""))
    return language_asked(cookies, headers.get("accept-language", ""))
