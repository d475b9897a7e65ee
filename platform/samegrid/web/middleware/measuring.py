"""Times every HTTP request, and logs it at the level `info`."""

import logging
from collections.abc import Callable
from time import monotonic

from django.http import HttpRequest, HttpResponse

from samegrid.infra.monitoring import metrics
from samegrid.infra.monitoring.logs import logged_route

logger = logging.getLogger(__name__)


class MeasureRequests:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        began = monotonic()
        response = self.get_response(request)
        seconds = monotonic() - began
        metrics.request_duration.labels(response.status_code).observe(seconds)
        fields = {
            "method": request.method,
            "route": logged_route(request),
            "status": response.status_code,
            "duration_ms": round(seconds * 1000),
        }
        logger.info("%(method)s %(route)s %(status)d %(duration_ms)d ms", fields, extra=fields)
        return response
