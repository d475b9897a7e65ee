"""Lets a supervisor or a scraper ask a server by its own address, which is not the site's name."""

from django.http import HttpRequest, HttpResponsePermanentRedirect
from django.middleware.common import CommonMiddleware

PROBES = ("/healthz", "/readyz", "/metrics")
"""They make no link from the Host header, and /metrics has its own guard."""


class HostCheckExceptForProbes(CommonMiddleware):
    def process_request(self, request: HttpRequest) -> HttpResponsePermanentRedirect | None:
        return None if request.path_info in PROBES else super().process_request(request)
