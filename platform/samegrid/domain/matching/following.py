"""A player who is merged or deleted stops waiting for a quick match."""

from functools import partial

from django.db import transaction

from samegrid.domain.matching.actions import stop_waiting
from samegrid.domain.matching.models import Ticket
from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Reference
from samegrid_games.game import Json


def _stop_waiting(player: Player) -> None:
    """After the commit, since a pairing holds tickets while it waits for its players' rows.
    If this is lost, the ticket lapses, and is paired with nobody meanwhile."""
    transaction.on_commit(partial(stop_waiting, player), robust=True)


def _export(player: Player) -> Json:
    ticket = Ticket.objects.filter(player=player)
    return {"quick_match": ticket.values("game", "size", "rating", "since", "race").first()}


FOLLOWING = Following(
    references=(Reference(Ticket),),
    merge=lambda guest, account: _stop_waiting(guest),
    delete=_stop_waiting,
    export=_export,
)
