"""Each use of a passkey is two calls: one for a challenge, and one with the device's answer."""

from django.contrib.auth.models import User
from django.http import HttpRequest
from ninja import Router, Status
from typing_extensions import TypedDict

from samegrid.domain.accounts.actions import passkeys
from samegrid.domain.accounts.actions.credentials import account_of
from samegrid.domain.accounts.passkey_site import Site
from samegrid.domain.accounts.serializers import (
    AccountJson,
    PasskeyJson,
    account_json,
    passkey_json,
)
from samegrid.web.api.authentication import PlayerRequest, require_json
from samegrid.web.api.bodies import Body, answers
from samegrid.web.api.confirming import (
    Base64Url,
    Confirmation,
    CredentialId,
    PasskeyAnswer,
    confirmed_user,
)
from samegrid.web.limits import passwords, table
from samegrid.web.limits.decorators import limit_route
from samegrid.web.sessions import signing_in
from samegrid.web.sessions.devices import waiting_guest
from samegrid.web.sessions.passkey_sites import require_passkey_site

router = Router(tags=["accounts"])


class NewPasskey(Body):
    """A label, and the parts of what `navigator.credentials.create` returns."""

    label: str = "Passkey"
    id: CredentialId
    client_data: Base64Url
    attestation: Base64Url


class PasskeySignIn(Body):
    passkey: PasskeyAnswer


class Passkeys(TypedDict):
    passkeys: list[PasskeyJson]


class PasskeyPrompt(TypedDict):
    challenge: str
    host: str
    timeout_ms: int
    credential_ids: list[str]


class NewPasskeyPrompt(PasskeyPrompt):
    user_id: str
    username: str
    algorithms: list[int]


def _prompt(challenge: str, site: Site, user: User | None) -> PasskeyPrompt:
    known = user.passkeys.filter(host=site.host) if user else ()
    return {
        "challenge": challenge,
        "host": site.host,
        "timeout_ms": passkeys.CHALLENGE_LIFE_MS,
        "credential_ids": [passkey.credential_id for passkey in known],
    }


@router.get("account/passkeys", response=answers(Passkeys))
def list_passkeys(request: PlayerRequest) -> Passkeys:
    return {"passkeys": [passkey_json(row) for row in account_of(request.auth).passkeys.all()]}


@router.post("account/passkeys/challenge", response=answers(NewPasskeyPrompt))
@limit_route(passwords.confirmation)
def begin_passkey(request: PlayerRequest, body: Confirmation) -> NewPasskeyPrompt:
    """What a device needs to make a passkey."""
    site, user = require_passkey_site(request), confirmed_user(request, body)
    return {
        **_prompt(passkeys.challenge_to_add(user), site, user),
        "user_id": request.auth.id,
        "username": user.username,
        "algorithms": [algorithm.value for algorithm in passkeys.ALGORITHMS],
    }


@router.post("account/passkeys", response=answers(PasskeyJson, 201))
@limit_route(table.PASSKEYS)
def add_passkey(request: PlayerRequest, body: NewPasskey) -> Status[PasskeyJson]:
    site, user = require_passkey_site(request), account_of(request.auth)
    made = passkeys.Attestation(body.id, body.client_data, body.attestation)
    return Status(201, passkey_json(passkeys.add_passkey(user, site, made, body.label)))


@router.post("account/passkeys/{passkey_id}/delete", response=answers(Passkeys))
@limit_route(passwords.confirmation)
def remove_passkey(request: PlayerRequest, passkey_id: str, body: Confirmation) -> Passkeys:
    passkeys.remove_passkey(confirmed_user(request, body), passkey_id)
    return list_passkeys(request)


@router.post("account/challenge", response=answers(PasskeyPrompt))
@limit_route(table.PASSKEYS)
def begin_confirming(request: PlayerRequest) -> PasskeyPrompt:
    """Its answer serves once as `passkey`, wherever the caller's `password` is asked for."""
    site, user = require_passkey_site(request), account_of(request.auth)
    return _prompt(passkeys.challenge_to_confirm(user), site, user)


@router.post("session/challenge", auth=None, response=answers(PasskeyPrompt))
@limit_route(table.PASSKEY_SIGN_INS)
def begin_signing_in(request: HttpRequest) -> PasskeyPrompt:
    require_json(request)
    site = require_passkey_site(request)
    return _prompt(passkeys.challenge_to_sign_in(), site, None)


@router.post("session/passkey", auth=None, response=answers(AccountJson))
@limit_route(passwords.passkey_sign_in)
def sign_in_by_passkey(request: HttpRequest, body: PasskeySignIn) -> AccountJson:
    require_json(request)
    user = passkeys.signed_in_user(require_passkey_site(request), body.passkey.assertion())
    signing_in.sign_in(request, user)
    return account_json(user.player, waiting_guest(request.session, user.player))
