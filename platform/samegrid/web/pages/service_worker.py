"""The service worker. Its address never changes, and from the root it covers every page."""

from django.http import HttpRequest, HttpResponse
from django.templatetags.static import static
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

_JOBS = ("push",)
"""Classic scripts in static/samegrid/service-worker/: Firefox 115 has no modules in one."""


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    scripts = (static(f"samegrid/service-worker/{job}.js") for job in _JOBS)
    lines = "".join(f'importScripts("{script}");\n' for script in scripts)
    return HttpResponse(lines, content_type="text/javascript")
