"""Absolute addresses, for links that leave the site."""

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

_THIS_MACHINE = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")


def url_for_host(scheme: str, host: str) -> str:
    """A host who opened the site as localhost still needs links that work on other devices."""
    is_local = split_domain_port(host)[0] in _THIS_MACHINE
    return str(settings.PUBLIC_URL or (is_local and settings.LAN_URL) or f"{scheme}://{host}")


def site_url(request: HttpRequest) -> str:
    return url_for_host(request.scheme or "http", request.get_host())


def guest_link_url(request: HttpRequest, key: str) -> str:
    return f"{site_url(request)}/guest/{key}"


def is_local_only(url: str) -> bool:
    """Whether the link is of no use on another device."""
    return split_domain_port(url.split("/")[2])[0] in _THIS_MACHINE


def statistics_address(game: str, size: int, difficulty: str, goal: str) -> str:
    return f"/statistics/{game}?size={size}&difficulty={difficulty}&goal={goal}"
