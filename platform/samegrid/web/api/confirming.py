"""Devices are shared, so what cannot be undone needs the password again, or a passkey."""

from typing import Annotated

from django.contrib.auth.models import User
from pydantic import Field

from samegrid.domain.accounts.actions import credentials, passkeys
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import Body
from samegrid.web.sessions.passkey_sites import require_passkey_site

_BASE64URL = "^[A-Za-z0-9_-]+$"
CredentialId = Annotated[str, Field(pattern=_BASE64URL, max_length=1364)]  # 1,023 bytes.
Base64Url = Annotated[str, Field(pattern=_BASE64URL, max_length=16_384)]


class PasskeyAnswer(Body):
    """The parts of what `navigator.credentials.get` returns."""

    id: CredentialId
    client_data: Base64Url
    authenticator_data: Base64Url
    signature: Base64Url

    def assertion(self) -> passkeys.Assertion:
        return passkeys.Assertion(**self.model_dump())


class Confirmation(Body):
    password: str = ""
    passkey: PasskeyAnswer | None = None


def confirmed_user(request: PlayerRequest, body: Confirmation) -> User:
    """Beside a passkey the password is never looked at, since the try is not counted as one."""
    if body.passkey is None:
        return credentials.confirmed_user(request.auth, body.password)
    user = credentials.account_of(request.auth)
    passkeys.confirm(user, require_passkey_site(request), body.passkey.assertion())
    return user
