"""A request's address and scheme, for which a proxy's word counts only if the proxy is trusted."""

import logging
from collections.abc import Callable, Mapping
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

logger = logging.getLogger(__name__)


def read_address(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the port, and a socket on both protocols writes IPv4 as IPv6."""
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


def _is_trusted(text: str) -> bool:
    address = read_address(text)
    return address is not None and any(address in proxies for proxies in settings.TRUSTED_PROXIES)


def client_address(peer: str, forwarded_for: str) -> str:
    """Each proxy appends its own peer, so the client may have written all before the last hop that
    a trusted proxy vouches for."""
    client, hops = peer, forwarded_for.split(",")
    while hops and _is_trusted(client) and (hop := read_address(hops.pop())):
        client = str(hop)
    return client


def socket_address(scope: Mapping[str, Any]) -> str:
    forwarded_for = dict(scope["headers"]).get(b"x-forwarded-for", b"").decode("latin-1")
    return client_address(scope["client"][0], forwarded_for)


class TrustedProxies:
    """Puts the client's address in REMOTE_ADDR, and the scheme in SECURE_PROXY_SSL_HEADER."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self._has_warned = False

    def __call__(self, request: HttpRequest) -> HttpResponse:
        meta = request.META
        peer, forwarded_for = meta.get("REMOTE_ADDR", ""), meta.get("HTTP_X_FORWARDED_FOR", "")
        scheme = ""
        if _is_trusted(peer):
            meta["REMOTE_ADDR"] = client_address(peer, forwarded_for)
            scheme = meta.get("HTTP_X_FORWARDED_PROTO", "").rpartition(",")[2].strip().lower()
        elif forwarded_for:
            self._warn_once(peer)
        if scheme not in ("http", "https"):
            # TLS always ends at a proxy. To redirect what a silent one sends would be a loop.
            scheme = settings.PUBLIC_URL.partition(":")[0] or "http"
        meta["SAMEGRID_SCHEME"] = scheme
        return self.get_response(request)

    def _warn_once(self, peer: str) -> None:
        address = read_address(peer)
        if address and address.is_private and not self._has_warned:
            self._has_warned = True
            logger.warning(
                "%s forwards requests but is not in SAMEGRID_TRUSTED_PROXIES, so all the players "
                "behind it share one address's limits.",
                peer,
            )
