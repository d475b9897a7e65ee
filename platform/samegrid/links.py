"""Absolute addresses, for links that leave the site."""

from django.conf import settings
from django.http import HttpRequest


def site_url(request: HttpRequest) -> str:
    return str(settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}")
