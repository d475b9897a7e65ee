"""For a secret that must be read again. It is stored encrypted under the site's secret key, which
is in neither the database nor a backup. Store its digest too, if it must work under another key."""

from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac


def _cipher() -> Fernet:
    return Fernet(urlsafe_b64encode(salted_hmac("sealing", "", algorithm="sha256").digest()))


def keyed_digest(secret: str) -> str:
    """For a secret so short that every possible one could be hashed. Another key gives another."""
    return salted_hmac("short secret", secret, algorithm="sha256").hexdigest()


def seal(secret: str) -> str:
    return _cipher().encrypt(secret.encode()).decode()


def unseal(sealed: str) -> str | None:
    """None if another key sealed it."""
    try:
        return _cipher().decrypt(sealed).decode()
    except InvalidToken:
        return None
