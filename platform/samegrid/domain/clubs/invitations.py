"""A club's link and join code. Each is looked up by its digest, and shown from its sealed copy."""

from django.db import transaction

from samegrid.base.ids import new_code, new_id, read_code, read_id, secret_digest
from samegrid.domain.clubs.locks import locked_club
from samegrid.domain.clubs.models import Club
from samegrid.infra.sealing import keyed_digest, seal, unseal

JOIN_CODE_LENGTH = 8


def read_join_code(typed: str) -> str:
    return read_code(typed, JOIN_CODE_LENGTH)


def invite_digest(typed: str) -> str:
    """Of the last part of a link, or of a join code."""
    if code := read_join_code(typed):
        return keyed_digest(code)
    return secret_digest(read_id(typed.strip().lower()))


def add_invite(club: Club, *, is_code: bool) -> str:
    """Under the club's lock."""
    invite = new_code(JOIN_CODE_LENGTH) if is_code else new_id()
    club.invitations.create(digest=invite_digest(invite), sealed=seal(invite), is_code=is_code)
    return invite


def invite_to_show(club: Club) -> str:
    return _shown(club, is_code=False)


def join_code_to_show(club: Club) -> str:
    code = _shown(club, is_code=True)
    return f"{code[:4]}-{code[4:]}"


def _shown(club: Club, *, is_code: bool) -> str:
    """One that is missing, or cannot be read under a new secret key, is made now."""
    if invite := _readable(club, is_code=is_code):
        return invite
    with transaction.atomic():
        locked_club(club)
        return _readable(club, is_code=is_code) or add_invite(club, is_code=is_code)


def _readable(club: Club, *, is_code: bool) -> str | None:
    sealed = club.invitations.filter(is_code=is_code).values_list("sealed", flat=True)
    return next(filter(None, map(unseal, sealed)), None)
