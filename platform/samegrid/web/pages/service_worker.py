"""The service worker. Its address never changes, and from the root it covers every page."""

import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from samegrid.base.languages.choosing import spoken
from samegrid.web.games import page_games
from samegrid.web.pages.offline import files_of, offline_page


def _job(name: str) -> str:
    """A classic script, since Firefox 115 has no modules in a service worker."""
    return f'importScripts("{static(f"samegrid/service-worker/{name}.js")}");\n'


def _kept() -> dict[str, object]:
    """All of it is made with no request, so it can be nobody's."""
    page = offline_page(spoken())
    opening = render_to_string("opening/opening.html", {"games": page_games().keys()})
    ask_again = render_to_string("opening/ask_again.html")
    files = sorted({*page.files, *files_of(opening + ask_again)})
    return {"page": page.address, "files": files, "opening": opening, "askAgain": ask_again}


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """A new release or language changes these bytes, and so the browser installs it afresh."""
    script = _job("push")
    if not settings.DEBUG:  # A developer's files change at the same address.
        script += f"self.kept = {json.dumps(_kept())};\n{_job('head-start')}{_job('offline')}"
    return HttpResponse(script, content_type="text/javascript")
