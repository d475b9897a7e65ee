"""A guest's private link, which lets another browser play as them."""

import secrets

from django.db import transaction

from samegrid.base import clock
from samegrid.base.errors import NotFound, WrongState
from samegrid.base.ids import secret_digest
from samegrid.base.saying import Text
from samegrid.domain.players.locks import locked_player
from samegrid.domain.players.models import GuestLink, Player
from samegrid.domain.players.queries import guests
from samegrid.domain.players.shelter import refuse_pupil
from samegrid.infra.sealing import seal, unseal


@transaction.atomic
def renew_link(player: Player) -> str:
    """Returns its key. An earlier link stops working."""
    refuse_pupil(player, Text("Use your card to play on another device."))
    if locked_player(player.id).user_id is not None:
        raise WrongState(Text("You have an account. Sign in to it on the other device."))
    key = secrets.token_hex(16)
    fields = {"digest": secret_digest(key), "sealed": seal(key), "created_at": clock.now()}
    GuestLink.objects.update_or_create(player=player, defaults=fields)
    return key


def revoke_link(player: Player) -> None:
    GuestLink.objects.filter(player=player).delete()


def has_link(player: Player) -> bool:
    return GuestLink.objects.filter(player=player).exists()


def key_to_show(player: Player) -> str | None:
    """None too for a link that was made under another secret key, which still works."""
    link = GuestLink.objects.filter(player=player).first()
    return unseal(link.sealed) if link else None


def linked_guest(key: str) -> Player:
    digest = secret_digest(key.strip().lower()) if key.isascii() else ""
    if guest := guests().filter(link__digest=digest).first():
        return guest
    raise NotFound(Text("This link does not work. It may have been turned off or replaced."))
