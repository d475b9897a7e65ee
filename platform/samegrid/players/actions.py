import secrets

from django.db import transaction
from django.dispatch import Signal

from samegrid.players.identity import token_digest
from samegrid.players.models import Player, Token
from samegrid.players.names import clean_name, generated_name

renamed = Signal()
"""Sent with `player`, once the new name is stored."""


def create_player(name: str | None = None) -> tuple[Player, str]:
    """The player, and a token that cannot be read again."""
    token = secrets.token_urlsafe(32)
    with transaction.atomic():
        player = Player.objects.create(name=generated_name() if name is None else clean_name(name))
        Token.objects.create(player=player, digest=token_digest(token))
    return player, token


def rename(player: Player, name: str) -> None:
    player.name = clean_name(name)
    player.save(update_fields=["name"])
    renamed.send(Player, player=player)
