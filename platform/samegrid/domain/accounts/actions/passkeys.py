"""Passkeys (WebAuthn). A device signs a challenge, and the site keeps only a public key."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from webauthn import verify_authentication_response, verify_registration_response
from webauthn.helpers import base64url_to_bytes, bytes_to_base64url, parse_client_data_json
from webauthn.helpers.cose import COSEAlgorithmIdentifier
from webauthn.helpers.structs import (
    AuthenticationCredential,
    AuthenticatorAssertionResponse,
    AuthenticatorAttestationResponse,
    RegistrationCredential,
)

from samegrid.base import clock
from samegrid.base.errors import BadInput, Forbidden, NotFound, Refusal, Unauthenticated, WrongState
from samegrid.base.ids import read_id, secret_digest
from samegrid.base.saying import Text
from samegrid.domain.accounts.models import Passkey, PasskeyChallenge
from samegrid.domain.accounts.passkey_site import Site
from samegrid.domain.players.locks import lock_active
from samegrid.domain.players.names import clean_name

MOST_PASSKEYS = 20
CHALLENGE_LIFE_MS = 5 * 60_000
ALGORITHMS = [
    COSEAlgorithmIdentifier.ECDSA_SHA_256,
    COSEAlgorithmIdentifier.EDDSA,
    COSEAlgorithmIdentifier.RSASSA_PKCS1_v1_5_SHA_256,
]
_SIGNING_IN = "sign in"
_AGAIN = Text("That passkey did not work. Try again.")


@dataclass(frozen=True)
class Attestation:
    """What a device answers when it makes a passkey, in base64url."""

    id: str
    client_data: str
    attestation: str


@dataclass(frozen=True)
class Assertion:
    """What a device answers when it uses one, in base64url."""

    id: str
    client_data: str
    authenticator_data: str
    signature: str


def challenge_to_add(user: User) -> str:
    """It is the leave to add one, so give it only to someone who has just confirmed."""
    _require_room(user)
    return _new_challenge(_adding(user))


def challenge_to_confirm(user: User) -> str:
    return _new_challenge(_confirming(user))


def challenge_to_sign_in() -> str:
    return _new_challenge(_SIGNING_IN)


def add_passkey(user: User, site: Site, made: Attestation, label: str) -> Passkey:
    label, refusal = clean_name(label), BadInput(_AGAIN, "bad_passkey")
    with _refusing(refusal):
        client_data = base64url_to_bytes(made.client_data)
        challenge = parse_client_data_json(client_data).challenge
        response = AuthenticatorAttestationResponse(
            client_data_json=client_data, attestation_object=base64url_to_bytes(made.attestation)
        )
        verified = verify_registration_response(
            credential=RegistrationCredential(made.id, base64url_to_bytes(made.id), response),
            expected_challenge=challenge,
            expected_rp_id=site.host,
            expected_origin=site.origin,
            require_user_verification=True,
            supported_pub_key_algs=ALGORITHMS,
        )
    if bytes_to_base64url(verified.credential_id) != made.id:
        raise refusal
    try:
        with transaction.atomic():
            lock_active(user.player.id)
            user.refresh_from_db(fields=["password"])  # A reset may have just gone before.
            if not _spend_challenge(_adding(user), challenge):
                raise refusal
            _require_room(user)
            return Passkey.objects.create(
                user=user,
                label=label,
                host=site.host,
                credential_id=made.id,
                public_key=bytes_to_base64url(verified.credential_public_key),
                sign_count=verified.sign_count,
            )
    except IntegrityError:
        raise WrongState(Text("That passkey has been added already."), "passkey_taken") from None


def remove_passkey(user: User, passkey_id: str) -> None:
    if not user.passkeys.filter(id=read_id(passkey_id)).delete()[0]:
        raise NotFound(Text("You have no such passkey."))


def signed_in_user(site: Site, answer: Assertion) -> User:
    known = Passkey.objects.filter(host=site.host, user__is_active=True)
    if (passkey := known.filter(credential_id=answer.id).first()) is None:
        message = Text("That passkey is not known here. It may have been removed.")
        raise Unauthenticated(message, "wrong_passkey")
    _use(passkey, site, answer, _SIGNING_IN, Unauthenticated(_AGAIN, "wrong_passkey"))
    return passkey.user


def confirm(user: User, site: Site, answer: Assertion) -> None:
    if (passkey := user.passkeys.filter(host=site.host, credential_id=answer.id).first()) is None:
        raise Forbidden(Text("That is not one of your passkeys."), "wrong_passkey")
    _use(passkey, site, answer, _confirming(user), Forbidden(_AGAIN, "wrong_passkey"))


def _use(passkey: Passkey, site: Site, answer: Assertion, purpose: str, refusal: Refusal) -> None:
    with _refusing(refusal):
        client_data = base64url_to_bytes(answer.client_data)
        challenge = parse_client_data_json(client_data).challenge
        response = AuthenticatorAssertionResponse(
            client_data_json=client_data,
            authenticator_data=base64url_to_bytes(answer.authenticator_data),
            signature=base64url_to_bytes(answer.signature),
        )
        verified = verify_authentication_response(
            credential=AuthenticationCredential(answer.id, base64url_to_bytes(answer.id), response),
            expected_challenge=challenge,
            expected_rp_id=site.host,
            expected_origin=site.origin,
            credential_public_key=base64url_to_bytes(passkey.public_key),
            credential_current_sign_count=passkey.sign_count,
            require_user_verification=True,  # Devices are shared: a touch alone proves nothing.
        )
    row, count = Passkey.objects.filter(id=passkey.id), verified.new_sign_count
    if not (
        _spend_challenge(purpose, challenge) and row.update(sign_count=count, used_at=clock.now())
    ):
        raise refusal


@contextmanager
def _refusing(refusal: Refusal) -> Iterator[None]:
    """On malformed bytes, the library lets through whatever its parsers raise."""
    try:
        yield
    except Exception as error:
        raise refusal from error


def _require_room(user: User) -> None:
    if user.passkeys.count() >= MOST_PASSKEYS:
        raise WrongState(
            Text("You can have {most} passkeys. Remove one first.", most=MOST_PASSKEYS)
        )


def _adding(user: User) -> str:
    """A new password takes back the leave that the old one gave."""
    return f"add {user.pk} {user.password}"


def _confirming(user: User) -> str:
    return f"confirm {user.pk}"


def _digest(purpose: str, challenge: bytes) -> str:
    return secret_digest(f"{challenge.hex()} {purpose}")


def _new_challenge(purpose: str) -> str:
    challenge, now = secrets.token_bytes(32), clock.now()
    PasskeyChallenge.objects.filter(expires_at__lte=now).delete()
    PasskeyChallenge.objects.create(
        digest=_digest(purpose, challenge), expires_at=now + CHALLENGE_LIFE_MS
    )
    return bytes_to_base64url(challenge)


def _spend_challenge(purpose: str, challenge: bytes) -> bool:
    """True once, for one that this site gave for that purpose."""
    live = PasskeyChallenge.objects.filter(expires_at__gt=clock.now())
    return live.filter(digest=_digest(purpose, challenge)).delete()[0] == 1
