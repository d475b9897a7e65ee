"""Turns away the pages that a busy server has no time for. web/turns.py decides which."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

from samegrid.base.saying import say
from samegrid.web.middleware.probes import PROBES

SHED = "SAMEGRID_SHED"
"""A key of the request's META. No header can set it."""

_RETRY_S = 5
_NEVER_SHED = (
    settings.STATIC_URL,
    "/translations/",
    "/service-worker.js",
    "/api/",
    "/admin/",
    *PROBES,
)


def may_be_shed(request: HttpRequest) -> bool:
    """Whoever has a page can go on using it, and so can an operator."""
    return request.method in ("GET", "HEAD") and not request.path.startswith(_NEVER_SHED)


class ShedPages:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if SHED not in request.META:
            return self.get_response(request)
        words = {
            "title": say("Please wait a moment"),
            "advice": say("The site is very busy. Try again in a few seconds."),
        }
        page = render_to_string("refused.html", words)
        response = HttpResponse(page, status=503, headers={"Retry-After": _RETRY_S})
        add_never_cache_headers(response)
        return response
