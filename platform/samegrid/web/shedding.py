"""The answer to a page that a busy server has no time for. It must cost next to nothing."""

import logging
from functools import cache
from time import monotonic

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from samegrid.base.languages.choosing import language_named, speaking
from samegrid.base.saying import say
from samegrid.infra.monitoring import metrics
from samegrid.web.languages import language_asked
from samegrid.web.middleware.content_policy import POLICY
from samegrid.web.middleware.probes import PROBES

logger = logging.getLogger(__name__)

_NEVER_SHED = (
    settings.STATIC_URL,
    "/translations/",
    "/service-worker.js",
    "/api/",
    "/admin/",
    *PROBES,
)
_HEADERS = {"Cache-Control": "no-store", "Content-Security-Policy": POLICY, "Retry-After": "5"}
_BETWEEN_WARNINGS_S = 60

_quiet_until = 0.0


def may_be_shed(request: HttpRequest) -> bool:
    """Whoever has a page can go on using it, and so can an operator."""
    return request.method in ("GET", "HEAD") and not request.path.startswith(_NEVER_SHED)


def shed(request: HttpRequest) -> HttpResponse:
    global _quiet_until
    if monotonic() >= _quiet_until:
        _quiet_until = monotonic() + _BETWEEN_WARNINGS_S
        logger.warning("Pages are asked for faster than they can be made, so some are refused.")
    metrics.pages_shed.inc()
    language = language_asked(request.COOKIES, request.headers.get("Accept-Language", ""))
    return HttpResponse(_busy_page(language.code), status=503, headers=_HEADERS)


@cache
def _busy_page(language: str) -> str:
    with speaking(language_named(language)):
        words = {
            "title": say("Please wait a moment"),
            "advice": say("The site is very busy. Try again in a few seconds."),
        }
        return render_to_string("refused.html", words)
