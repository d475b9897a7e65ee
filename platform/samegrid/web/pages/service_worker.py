"""The service worker. Its address never changes, and from the root it covers every page."""

import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.templatetags.static import static
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from samegrid.base.languages.choosing import spoken
from samegrid.web.pages.offline import offline_page


def _job(name: str) -> str:
    """A classic script, since Firefox 115 has no modules in a service worker."""
    return f'importScripts("{static(f"samegrid/service-worker/{name}.js")}");\n'


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """A new release or language changes these bytes, and so the browser installs it afresh."""
    script = _job("push")
    if not settings.DEBUG:  # A developer's files change at the same address.
        page = offline_page(spoken())
        kept = json.dumps({"page": page.address, "files": page.files})
        script += f"self.kept = {kept};\n{_job('offline')}"
    return HttpResponse(script, content_type="text/javascript")
