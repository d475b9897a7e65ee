"""User names, passwords and the ways to get back in."""

import re
import unicodedata

from django.contrib.auth import authenticate
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import IntegrityError, transaction

from samegrid.base.errors import BadInput, Forbidden, Unauthenticated, WrongState
from samegrid.base.ids import new_code, plain_code, secret_digest
from samegrid.base.saying import Text
from samegrid.domain.accounts.models import RecoveryCode
from samegrid.domain.players.guest_links import revoke_link
from samegrid.domain.players.locks import lock_active, lock_players
from samegrid.domain.players.models import Player
from samegrid.domain.players.shelter import refuse_pupil
from samegrid.domain.players.topics import publish_lost_access

_LONGEST_USERNAME = 32
_LONGEST_PASSWORD = 256
_WEAKNESSES: dict[str | None, Text] = {
    "password_too_short": Text(
        "This password is too short. It must contain at least 8 characters."
    ),
    "password_too_common": Text("This password is too common."),
}
"""By the codes of Django's validators."""


def canonical_username(typed: str) -> str:
    """Case and spacing do not count. "" if it could be nobody's."""
    name = " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
    return name if name.isprintable() and len(name) <= _LONGEST_USERNAME else ""


def _set_password(user: User, password: str) -> None:
    if not _could_be_password(password):
        raise BadInput(
            Text("A password is up to {most} printable characters.", most=_LONGEST_PASSWORD),
            "bad_password",
        )
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise BadInput(_WEAKNESSES[error.error_list[0].code], "bad_password") from None
    user.set_password(password)


def _could_be_password(typed: str) -> bool:
    return len(typed) <= _LONGEST_PASSWORD and "".join(typed.split()).isprintable()


def _email(typed: str) -> str:
    email = typed.strip()
    try:
        if email:
            validate_email(email if email.isprintable() and len(email) < 255 else "")
    except ValidationError:
        raise BadInput(Text("That is not an e-mail address."), "bad_email") from None
    return email


def create_account(player: Player, username: str, password: str, email: str) -> tuple[User, str]:
    """The guest keeps everything. Also returns the recovery code, which cannot be read again."""
    refuse_pupil(
        player, Text("Your card is your way in. Press Next player before you make an account.")
    )
    user = User(username=canonical_username(username), email=_email(email))
    if not user.username:
        raise BadInput(
            Text("A user name has 1 to {most} characters.", most=_LONGEST_USERNAME), "bad_username"
        )
    _set_password(user, password)
    try:
        with transaction.atomic():
            lock_active(player.id)
            user.save()
            if not Player.objects.filter(id=player.id, user=None).update(user=user):
                raise WrongState(Text("You already have an account."))
            player.user = user
            revoke_link(player)
            return user, renew_recovery_code(user)
    except IntegrityError:
        raise WrongState(Text("That user name is taken."), "username_taken") from None


def signed_in_user(username: str, password: str) -> User:
    user = None
    if _could_be_password(password):
        user = authenticate(username=canonical_username(username), password=password)
    if not isinstance(user, User) or not hasattr(user, "player"):
        raise Unauthenticated(Text("That user name and password do not match."), "wrong_password")
    return user


def account_of(player: Player) -> User:
    if player.user is None:
        raise WrongState(Text("You are a guest, with no account."))
    return player.user


def confirmed_user(player: Player, password: str) -> User:
    user = account_of(player)
    if not _could_be_password(password) or not user.check_password(password):
        raise Forbidden(Text("That is not your password."), "wrong_password")
    return user


def change_credentials(user: User, new_password: str | None, email: str | None) -> None:
    if new_password is not None:
        _set_password(user, new_password)
    if email is not None:
        user.email = _email(email)
    with transaction.atomic():
        lock_active(user.player.id)  # Or saving would bring a deleted account back.
        user.save()
        publish_lost_access(user.player.id)


def _recovery_digest(code: str) -> str:
    return secret_digest(re.sub("[^0-9A-Z]", "", plain_code(code)))


@transaction.atomic
def renew_recovery_code(user: User) -> str:
    lock_active(user.player.id)
    code = "-".join(new_code(5) for _ in range(4))
    RecoveryCode.objects.update_or_create(user=user, defaults={"digest": _recovery_digest(code)})
    return code


@transaction.atomic
def reset_password(username: str, code: str, password: str) -> tuple[User, str]:
    """`code` is the recovery code or a mailed one. Either works once; a new code is returned."""
    named = User.objects.filter(username=canonical_username(username), is_active=True)
    locked = lock_players([player.id for player in Player.objects.filter(user__in=named)])
    user = named.filter(player__in=locked).first()
    if user is None or not (
        RecoveryCode.objects.filter(user=user, digest=_recovery_digest(code)).exists()
        or (code.isascii() and default_token_generator.check_token(user, code.strip()))
    ):
        raise Unauthenticated(Text("That user name and code do not match."), "wrong_code")
    change_credentials(user, password, None)
    user.player.tokens.all().delete()  # Whoever had got into the account may have made one.
    user.passkeys.all().delete()
    return user, renew_recovery_code(user)


def code_to_mail(username: str) -> tuple[User, str] | None:
    """One that `reset_password` takes, if there is such an account and it has an address."""
    user = User.objects.filter(username=canonical_username(username), player__isnull=False).first()
    return (user, default_token_generator.make_token(user)) if user and user.email else None
