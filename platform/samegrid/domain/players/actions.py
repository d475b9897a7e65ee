import secrets
from contextlib import suppress

from django.db import OperationalError, transaction

from samegrid.base import clock
from samegrid.base.errors import NotFound
from samegrid.base.ids import read_id, secret_digest
from samegrid.base.saying import Text
from samegrid.domain.players.announcements import player_renamed
from samegrid.domain.players.emblems import Colour, Shape
from samegrid.domain.players.locks import lock_active, lock_players
from samegrid.domain.players.models import Player, Token
from samegrid.domain.players.names import clean_name, generated_name
from samegrid.domain.players.shelter import refuse_pupil
from samegrid.domain.players.topics import publish_lost_access


def create_player(name: str | None = None) -> Player:
    return Player.objects.create(name=generated_name() if name is None else clean_name(name))


def note_visit(player: Player) -> None:
    """Keeps a guest who still comes from being cleaned up."""
    if clock.now() - player.seen_at >= clock.DAY_MS:
        with suppress(OperationalError):  # A full disk need not stop anyone from reading.
            Player.objects.filter(id=player.id).update(seen_at=clock.now())


@transaction.atomic
def rename(player: Player, name: str) -> None:
    """A name that an operator hid is hidden whenever it is taken again."""
    refuse_pupil(player, Text("Only your teacher can change your name."))
    name = clean_name(name)
    lock_active(player.id)
    _store_name(player, name)


@transaction.atomic
def rename_pupil(pupil: Player, name: str) -> None:
    """For their teacher."""
    name = clean_name(name)
    if lock_players([pupil.id]):
        _store_name(pupil, name)


@transaction.atomic
def moderate_name(player: Player, name: str, *, hidden: bool) -> None:
    """For an operator. It reaches a retired player too, whose name past races may show."""
    lock_players([player.id])
    _store_name(player, name, hidden=hidden)


def _store_name(player: Player, name: str, *, hidden: bool | None = None) -> None:
    player.refresh_from_db(fields=Player.NAME_FIELDS)
    player.save_name(name, hidden=hidden)
    player_renamed.announce(player.id)


@transaction.atomic
def choose_emblem(player: Player, shape: Shape, colour: Colour) -> None:
    lock_active(player.id)
    player.shape, player.colour = shape, colour
    player.save(update_fields=["shape", "colour"])
    player_renamed.announce(player.id)


@transaction.atomic
def create_token(player: Player, label: str) -> tuple[Token, str]:
    """The row, and the token itself, which cannot be read again."""
    refuse_pupil(player, Text("A pupil signs in only with their card."))
    lock_active(player.id)
    secret = secrets.token_urlsafe(32)
    row = Token.objects.create(player=player, label=clean_name(label), digest=secret_digest(secret))
    return row, secret


def revoke_token(player: Player, token_id: str) -> None:
    if not player.tokens.filter(id=read_id(token_id)).delete()[0]:
        raise NotFound(Text("You have no such token."))
    publish_lost_access(player.id)
