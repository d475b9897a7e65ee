"""How a route or a page declares its limits.

    @router.post("races/{code}/rematch")
    @limit_route(guessing.race_code, table.RACES)
    def call_rematch(request, code): ...

They are charged before the caller is authenticated or the body is validated.
"""

from collections.abc import Callable
from contextlib import ExitStack
from functools import wraps
from typing import Any, TypeAlias, TypeVar

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotFound

from samegrid.base.errors import TooMany
from samegrid.web.limits import table
from samegrid.web.limits.bill import Bill
from samegrid.web.limits.nesting import json_fields
from samegrid.web.limits.table import Limit
from samegrid.web.refusals import refusal_response

Charge: TypeAlias = Limit | Callable[[Bill], None]
"""A limit, or a function that looks at the request and adds to its bill."""

View: TypeAlias = Callable[..., HttpResponse]
Refuser: TypeAlias = Callable[[HttpRequest, Exception], HttpResponse]
Route = TypeVar("Route", bound=Callable[..., Any])

READ_METHODS = ("GET", "HEAD")
_DECLARED = "declares_limits"


def limit_page(*charges: Charge, refuse: Refuser = refusal_response) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def limited(request: HttpRequest, **path_values: str) -> HttpResponse:
            if not settings.RATE_LIMITS:
                return view(request, **path_values)
            return _charged(view, Bill(request, path_values), charges, refuse)

        setattr(limited, _DECLARED, True)
        return limited

    return decorate


def limit_route(*charges: Charge) -> Callable[[Route], Route]:
    """For the API. A write that names no limit counts against CHANGES."""
    from ninja.decorators import decorate_view  # Slow to import, and no page needs it.

    return decorate_view(limit_page(*charges, _any_other_write))


def limit_by_default(view: View) -> View:
    """The API puts it around every route."""
    return view if hasattr(view, _DECLARED) else limit_page(_any_other_write)(view)


def if_body_has(field: str, limit: Limit) -> Charge:
    def charge(bill: Bill) -> None:
        if json_fields(bill.request).get(field) is not None:
            bill.add(limit)

    return charge


def _any_other_write(bill: Bill) -> None:
    if not bill.limits and bill.request.method not in READ_METHODS:
        bill.add(table.CHANGES)


def _charged(view: View, bill: Bill, charges: tuple[Charge, ...], refuse: Refuser) -> HttpResponse:
    with ExitStack() as turns:
        try:
            for charge in charges:
                if isinstance(charge, Limit):
                    bill.add(charge)
                else:
                    charge(bill)
            bill.pay(turns)
        except (TooMany, RequestDataTooBig, OperationalError, InterfaceError) as error:
            return refuse(bill.request, error)
        try:
            response = view(bill.request, **bill.path_values)
        except Http404:
            bill.settle(HttpResponseNotFound())
            raise
    bill.settle(response)
    return response
