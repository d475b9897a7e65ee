"""The key by which push services know this site (RFC 8292).

It is derived from the secret key, so every server has the same one and nothing stores it.
"""

from base64 import urlsafe_b64encode
from functools import lru_cache

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac
from py_vapid import Vapid

from samegrid.base import clock

_HOUR_S = 3600
_TOKEN_HOURS = 12


def _secret() -> int:
    """From 1 to 2²⁵⁵, all of which are keys of P-256."""
    return int.from_bytes(salted_hmac("vapid", "", algorithm="sha256").digest()) // 2 + 1


def public_key() -> str:
    """In base64url, for a browser's `applicationServerKey`."""
    key = ec.derive_private_key(_secret(), ec.SECP256R1()).public_key()
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def authorization(host: str) -> str:
    is_public = settings.PUBLIC_URL.startswith("https:")
    contact = settings.PUBLIC_URL if is_public else "mailto:samegrid@localhost"
    return _signed(_secret(), host, contact, clock.now() // 1000 // _HOUR_S)


@lru_cache(maxsize=64)  # Apple asks for a new token no more than once an hour.
def _signed(secret: int, host: str, contact: str, hour: int) -> str:
    # The strict check refuses a contact that has a port.
    signer = Vapid(ec.derive_private_key(secret, ec.SECP256R1()), conf={"no-strict": True})
    claims = {"aud": f"https://{host}", "sub": contact, "exp": (hour + _TOKEN_HOURS) * _HOUR_S}
    return str(signer.sign(claims)["Authorization"])
