"""The one page that a device keeps. It is made with no request, so it can be nobody's."""

import hashlib
import re
from dataclasses import dataclass
from functools import cache

from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from samegrid.base.languages.choosing import language_named, speaking
from samegrid.base.languages.language import Language
from samegrid.base.saying import say
from samegrid.web.games import page_games

_FILE = re.compile(r'<(?:script|link)\b[^>]* (?:src|href)="([^"]+)"')


@dataclass(frozen=True)
class OfflinePage:
    html: str
    address: str
    """Changes with the page, and so with any of its files, whose addresses are in it."""
    files: list[str]


def files_of(html: str) -> list[str]:
    return _FILE.findall(html)


@cache
def offline_page(language: Language) -> OfflinePage:
    with speaking(language):
        games = list(page_games().values())
        page = {game["name"]: game["title"] for game in games}
        context = {"offline": True, "title": say("You are offline"), "games": games, "page": page}
        html = render_to_string("pages/offline.html", context)
    digest = hashlib.sha256(html.encode()).hexdigest()[:12]
    return OfflinePage(html, f"/offline/{digest}/{language.code}", files_of(html))


@require_safe
@never_cache
def offline(request: HttpRequest, digest: str, code: str) -> HttpResponse:
    """Refuses another release's address: its worker would keep this page with the wrong scripts."""
    page = offline_page(language_named(code))
    if request.path != page.address:
        raise Http404
    return HttpResponse(page.html)
