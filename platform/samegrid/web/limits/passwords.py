"""Counts tries at an account so that nobody can use up another's.

Tries are counted for each address apart, so a stranger elsewhere locks nobody out. A browser that
has been in the account carries a mark of it and has a count of its own, so neither can a classmate.
"""

import hashlib
import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from samegrid.domain.accounts.actions.credentials import canonical_username
from samegrid.web.limits import table
from samegrid.web.limits.nesting import json_fields
from samegrid.web.limits.shares import Share, address_share, network_of
from samegrid.web.limits.table import Limit

COOKIE = "known_browser"
_MOST_MARKS = 40  # A school's computer sees many accounts.


def username_in(request: HttpRequest) -> str:
    fields = json_fields(request) if request.path_info.startswith("/api/") else request.POST
    typed = fields.get("username")
    return canonical_username(typed) if isinstance(typed, str) else ""


def _mark(username: str, nonce: str) -> str:
    signature = salted_hmac(COOKIE, f"{nonce} {username}", algorithm="sha256").hexdigest()
    return f"{nonce}-{signature[:24]}"


def _marks(request: HttpRequest) -> list[str]:
    marks = request.COOKIES.get(COOKIE, "").split(".")[-_MOST_MARKS:]
    return [mark for mark in marks if mark.isascii() and mark.replace("-", "").isalnum()]


def _mark_for(request: HttpRequest, username: str) -> str | None:
    for mark in _marks(request):
        if constant_time_compare(mark, _mark(username, mark.partition("-")[0])):
            return mark
    return None


def mark_browser(request: HttpRequest, response: HttpResponse, username: str) -> None:
    mark = _mark_for(request, username) or _mark(username, secrets.token_hex(6))
    others = [other for other in _marks(request) if other != mark]
    response.set_cookie(
        COOKIE,
        ".".join([*others, mark][-_MOST_MARKS:]),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Strict",
    )


def account_shares(request: HttpRequest, limit: Limit, username: str) -> list[Share]:
    """The account's share comes first."""
    assert limit.per_account
    address = request.META["REMOTE_ADDR"]
    account = hashlib.sha256(username.encode()).hexdigest()[:32]
    everyones = address_share(limit, address)
    if limit is table.RESET_MAILS:
        # This one guards a mailbox. Whoever spends it has sent the owner a link that works.
        return [Share(limit, account, limit.per_account), everyones]
    if mark := _mark_for(request, username):
        # Right passwords are given back to the first share, but they take time to check too.
        return [Share(limit, mark, limit.per_account), Share(limit, account, everyones.most)]
    return [Share(limit, f"{account}/{network_of(address)}", limit.per_account), everyones]
