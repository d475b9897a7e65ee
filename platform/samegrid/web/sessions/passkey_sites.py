"""Browsers allow passkeys only under a name, never an IP address, and only by HTTPS or locally."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.accounts.passkey_site import Site
from samegrid.web.middleware.proxies import read_address


def passkey_site(request: HttpRequest) -> Site | None:
    here = urlsplit(f"{request.scheme}://{request.get_host().lower()}")
    public = urlsplit(settings.PUBLIC_URL)
    if here.hostname == public.hostname:
        here = public  # The caller chooses the port in the Host header.
    host = here.hostname or ""
    if read_address(host) or not (here.scheme == "https" or host == "localhost"):
        return None
    return Site(host, here.geturl())


def require_passkey_site(request: HttpRequest) -> Site:
    if site := passkey_site(request):
        return site
    raise WrongState(Text("Passkeys do not work at this address."), "no_passkeys_here")
