"""The secrets on a pupil's card: a long key for its QR code, and a short code to type."""

from typing import NamedTuple

from django.db.models import Q

from samegrid.base.errors import NotFound
from samegrid.base.ids import new_code, new_id, read_code, read_id, secret_digest
from samegrid.base.saying import Text
from samegrid.domain.clubs.models import PupilCard
from samegrid.domain.players.models import Player
from samegrid.domain.players.queries import pupils
from samegrid.infra.sealing import keyed_digest, seal, unseal

_CODE_LENGTH = 9


class CardSecrets(NamedTuple):
    key: str
    code: str


def read_card_code(typed: str) -> str:
    return read_code(typed, _CODE_LENGTH)


def issue_card(pupil: Player) -> None:
    """In place of any earlier one."""
    key, code = new_id(), new_code(_CODE_LENGTH)
    fields = {
        "key_digest": secret_digest(key),
        "code_digest": keyed_digest(code),
        "sealed": seal(f"{key} {code[:3]}-{code[3:6]}-{code[6:]}"),
    }
    PupilCard.objects.update_or_create(player=pupil, defaults=fields)


def secrets_on(card: PupilCard) -> CardSecrets | None:
    """None for a card that was made under another secret key. Only its QR code still works."""
    both = unseal(card.sealed)
    return CardSecrets(*both.split()) if both else None


def holder_of(typed: str) -> Player:
    """By the key or the code."""
    if code := read_card_code(typed):
        on_card = Q(card__code_digest=keyed_digest(code))
    else:
        on_card = Q(card__key_digest=secret_digest(read_id(typed.strip().lower())))
    if pupil := pupils().filter(on_card).first():
        return pupil
    raise NotFound(
        Text("That card does not work. Check each letter, or ask your teacher for a new one.")
    )
