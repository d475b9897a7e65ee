"""Where a browser is reached. It names the place itself, so only known push services are taken."""

import re
from base64 import urlsafe_b64decode
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings

from samegrid.base.errors import BadInput
from samegrid.base.saying import Text, Verbatim

_KNOWN = re.compile(
    r"fcm\.googleapis\.com|jmt17\.google\.com"
    r"|([a-z0-9-]{1,63}\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com)"
)
# Far stricter than a URL parser, so that no two readers can disagree about the host.
_ENDPOINT = re.compile(r"https://([a-z0-9.:-]+)(/[!-~]*)")
_AUTH_BYTES = 16


class Address(NamedTuple):
    """As the browser's PushSubscription gives it. The keys are in base64url."""

    endpoint: str
    p256dh: str
    auth: str

    def host_and_path(self) -> tuple[str, str]:
        parts = _ENDPOINT.fullmatch(self.endpoint)
        if not parts or not (_KNOWN.fullmatch(parts[1]) or parts[1] in settings.PUSH_SERVICES):
            raise BadInput(
                Text("This site cannot send notifications to this browser. Try another browser."),
                "unknown_push_service",
            )
        return parts[1], parts[2]

    def keys(self) -> tuple[bytes, bytes]:
        """The browser's public key, and the secret that it shares."""
        try:
            public, secret = (urlsafe_b64decode(key + "==") for key in (self.p256dh, self.auth))
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), public)
        except ValueError:
            raise BadInput(
                Verbatim("The keys must be base64url, and p256dh a point of P-256.")
            ) from None
        if len(secret) != _AUTH_BYTES:
            raise BadInput(Verbatim(f"auth must have {_AUTH_BYTES} bytes."))
        return public, secret
