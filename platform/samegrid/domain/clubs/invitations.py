"""The secrets in a club's links. One is looked up by its digest, and shown from its sealed copy."""

from django.db import transaction

from samegrid.base.ids import new_id, read_id, secret_digest
from samegrid.domain.clubs.locks import locked_club
from samegrid.domain.clubs.models import Club
from samegrid.infra.sealing import seal, unseal


def invite_digest(typed: str) -> str:
    return secret_digest(read_id(typed.strip().lower()))


def add_invite(club: Club) -> str:
    """Under the club's lock."""
    invite = new_id()
    club.invitations.create(digest=invite_digest(invite), sealed=seal(invite))
    return invite


def invite_to_show(club: Club) -> str:
    """Under a new secret key the old links work but cannot be read, so the club gains one more."""
    if invite := _readable_invite(club):
        return invite
    with transaction.atomic():
        locked_club(club)
        return _readable_invite(club) or add_invite(club)


def _readable_invite(club: Club) -> str | None:
    return next(filter(None, map(unseal, club.invitations.values_list("sealed", flat=True))), None)
