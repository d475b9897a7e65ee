import secrets

from django.db import transaction
from django.dispatch import Signal

from samegrid.errors import NotFound
from samegrid.events import announce_lost_access
from samegrid.ids import read_id
from samegrid.players.identity import token_digest
from samegrid.players.models import Player, Token
from samegrid.players.names import clean_name, generated_name

renamed = Signal()
"""Sent with `player`, once the new name is stored."""


def create_player(name: str | None = None) -> Player:
    return Player.objects.create(name=generated_name() if name is None else clean_name(name))


def rename(player: Player, name: str) -> None:
    """A name that an operator hid stays hidden if it is merely typed again."""
    name = clean_name(name)
    store_name(
        player, name, hidden=player.name_hidden and name.casefold() == player.name.casefold()
    )


def store_name(player: Player, name: str, *, hidden: bool) -> None:
    player.name, player.name_hidden = name, hidden
    player.save(update_fields=["name", "name_hidden"])
    transaction.on_commit(lambda: renamed.send(Player, player=player))


def create_token(player: Player, label: str) -> tuple[Token, str]:
    """The row, and the token itself, which cannot be read again."""
    secret = secrets.token_urlsafe(32)
    row = Token.objects.create(player=player, label=clean_name(label), digest=token_digest(secret))
    return row, secret


def revoke_token(player: Player, token_id: str) -> None:
    if not player.tokens.filter(id=read_id(token_id)).delete()[0]:
        raise NotFound("You have no such token.")
    announce_lost_access(player.id)
