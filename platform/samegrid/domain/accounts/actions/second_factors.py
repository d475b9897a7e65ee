"""The six-digit codes (RFC 6238) that an operator's phone makes, and the admin asks for."""

import math
import re
import secrets
from base64 import b32decode, b32encode

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP
from django.contrib.auth.models import User
from django.db import transaction
from django.utils.crypto import constant_time_compare

from samegrid.base import clock
from samegrid.base.errors import TooMany, Unauthenticated, WrongState
from samegrid.base.ids import plain_code
from samegrid.base.saying import Counted, Verbatim
from samegrid.domain.accounts.models import SecondFactor
from samegrid.infra.sealing import seal, unseal

FREE_TRIES = 5
_STEP_S = 30
_MINUTE_MS = 60_000


def code_maker(secret: str) -> TOTP:
    """With the only settings that every authenticator app follows."""
    return TOTP(b32decode(secret), length=6, algorithm=SHA1(), time_step=_STEP_S)


@transaction.atomic
def enrol(user: User) -> str:
    """The secret for the phone. An earlier factor ends, and so do the admin sessions it opened."""
    secret = b32encode(secrets.token_bytes(20)).decode()
    SecondFactor.objects.filter(user=user).delete()
    SecondFactor.objects.create(user=user, sealed_secret=seal(secret))
    return secret


def accepted_factor(user: User, typed: str) -> SecondFactor:
    """Ask only once the password is right, or a stranger could make the operator wait."""
    with transaction.atomic():
        factor = SecondFactor.objects.select_for_update().filter(user=user).first()
        secret = unseal(factor.sealed_secret) if factor else None
        if factor is None or secret is None:
            why = "The site's secret key has changed" if factor else "You have no second factor yet"
            raise WrongState(
                Verbatim(f"{why}. On the server, run: samegrid manage enrol_operator NAME")
            )
        now = clock.now()
        if now < factor.next_try_at:
            wait_s = math.ceil((factor.next_try_at - now) / 1000)
            wait = Counted("{count} minute", "{count} minutes", math.ceil(wait_s / 60))
            raise TooMany(Verbatim(f"Too many wrong codes. Try again in {wait}."), wait_s)
        step = _step_of(typed, secret, now)
        if is_right := step > factor.last_step:
            factor.last_step, factor.wrong_tries = step, 0
        else:
            factor.wrong_tries += 1
            factor.next_try_at = now + _wait_ms(factor.wrong_tries)
        factor.save()
    if not is_right:  # Out here, so that the count is committed.
        raise Unauthenticated(
            Verbatim("That code is wrong, or has been used. Try the next."), "wrong_code"
        )
    return factor


def _step_of(typed: str, secret: str, now: int) -> int:
    """0 for a wrong code. One step either way allows for a phone's clock and slow typing."""
    code, maker = re.sub("[^0-9]", "", plain_code(typed)), code_maker(secret)
    present = now // 1000 // _STEP_S
    for step in (present + 1, present, present - 1):
        if constant_time_compare(maker.generate(step * _STEP_S), code):
            return step
    return 0


def _wait_ms(wrong_tries: int) -> int:
    """A minute, doubling up to a day: a year of guessing has about one chance in 900."""
    if wrong_tries < FREE_TRIES:
        return 0
    return min(_MINUTE_MS << (wrong_tries - FREE_TRIES), clock.DAY_MS)
