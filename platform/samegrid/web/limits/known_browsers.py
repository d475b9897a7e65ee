"""The cookie by which a browser shows that it has been in an account before."""

import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

COOKIE = "known_browser"
_MOST_MARKS = 40  # A school's computer sees many accounts.


def _mark(username: str, nonce: str) -> str:
    signature = salted_hmac(COOKIE, f"{nonce} {username}", algorithm="sha256").hexdigest()
    return f"{nonce}-{signature[:24]}"


def _marks(request: HttpRequest) -> list[str]:
    marks = request.COOKIES.get(COOKIE, "").split(".")[-_MOST_MARKS:]
    return [mark for mark in marks if mark.isascii() and mark.replace("-", "").isalnum()]


def mark_for(request: HttpRequest, username: str) -> str | None:
    for mark in _marks(request):
        if constant_time_compare(mark, _mark(username, mark.partition("-")[0])):
            return mark
    return None


def mark_browser(request: HttpRequest, response: HttpResponse, username: str) -> None:
    mark = mark_for(request, username) or _mark(username, secrets.token_hex(6))
    others = [other for other in _marks(request) if other != mark]
    response.set_cookie(
        COOKIE,
        ".".join([*others, mark][-_MOST_MARKS:]),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Strict",
    )
