"""Which limit each route counts against."""

import re

from django.http import HttpRequest

from samegrid.web.limits import table
from samegrid.web.limits.nesting import json_fields
from samegrid.web.limits.table import Limit

LIMITS = {
    "POST /api/v1/players": table.NEW_PLAYERS,
    "POST /api/v1/races": table.RACES,
    "POST /api/v1/races/*/rematch": table.RACES,
    "PATCH /api/v1/races/*": table.ATTEMPTS,
    "POST /api/v1/attempts": table.ATTEMPTS,
    "POST /api/v1/clubs/*/charts": table.ATTEMPTS,
    "POST /api/v1/solve": table.IMPORTS,
    "POST /api/v1/sheets": table.IMPORTS,
    "POST /api/v1/texts": table.IMPORTS,
    "POST /api/v1/attempts/*/hint": table.HINTS,
    "POST /api/v1/attempts/*/fill": table.HINTS,
    "GET /api/v1/attempts/*/replay": table.REPLAYS,
    "POST /api/v1/booklets": table.BOOKLETS,
    "POST /api/v1/clubs": table.CLUBS,
    "GET /api/v1/account/data": table.DOWNLOADS,
    "GET /api/v1/clubs/*/results.csv": table.DOWNLOADS,
    "GET /challenge": table.PORTABLE_LINKS,
    "GET /challenge/card.png": table.CARDS,
    "GET /c/*/card.png": table.CARDS,
    "GET /r/*/card.png": table.CARDS,
    "POST /api/v1/account": table.NEW_ACCOUNTS,
    "POST /api/v1/session": table.SIGN_INS,
    "POST /admin/login/": table.SIGN_INS,
    "PATCH /api/v1/account": table.SIGN_INS,
    "POST /api/v1/account/recovery-code": table.SIGN_INS,
    "POST /api/v1/account/delete": table.SIGN_INS,
    "POST /api/v1/account/reset": table.RESETS,
    "POST /api/v1/account/reset-mail": table.RESET_MAILS,
}
"""Any other write to the API counts against CHANGES."""

NAMING_AN_ACCOUNT = {
    "POST /api/v1/session",
    "POST /admin/login/",
    "POST /api/v1/account",
    "POST /api/v1/account/reset",
    "POST /api/v1/account/reset-mail",
}
"""These take a `username`. The other routes with a password ask for the caller's own."""


def pattern_of(route: str) -> str:
    return "/" + re.sub("<[^>]+>", "*", route)


def route_of(request: HttpRequest) -> str:
    assert request.resolver_match
    method = "GET" if request.method == "HEAD" else request.method
    return f"{method} {pattern_of(request.resolver_match.route)}"


def limits_on(request: HttpRequest) -> list[Limit]:
    route = route_of(request)
    if (limit := LIMITS.get(route)) is None:
        is_write = re.match("(POST|PATCH|DELETE) /api/", route)
        return [table.CHANGES] if is_write else []
    if limit in (table.RACES, table.ATTEMPTS) and json_fields(request).get("puzzle") is not None:
        return [limit, table.IMPORTS]
    return [limit]


def race_code_in(request: HttpRequest) -> str | None:
    assert request.resolver_match
    names_a_race = re.search(r" (/r|/api/v1/races)/\*", route_of(request))
    return str(request.resolver_match.kwargs["code"]) if names_a_race else None
