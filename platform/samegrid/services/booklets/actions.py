"""A booklet for one player, who has then seen its charts."""

import time

from django.db import transaction

from samegrid.base import clock
from samegrid.base.errors import BadInput, Unavailable, sentence
from samegrid.base.languages.choosing import spoken
from samegrid.base.saying import Text
from samegrid.domain.charts.atlases import atlas_fingerprints
from samegrid.domain.charts.catalogue import checked_engine
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.sightings import record_looks
from samegrid.domain.clubs.models import SetChart
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.locks import lock_players
from samegrid.domain.players.models import Player
from samegrid.domain.players.shelter import require_allowed
from samegrid.infra.workers import compute
from samegrid.printing.options import BookletOptions
from samegrid.services.booklets.jobs import Order, make_booklet
from samegrid_solvers.chart import checked_difficulty, checked_size

MOST_PUZZLES = 48
_PATIENCE_S = 45
"""Queueing included. A page waits a minute for an answer."""


def checked_order(
    site_url: str,
    *,
    game: str,
    size: int | None,
    difficulty: str | None,
    count: int,
    paper: str,
    per_page: int,
    keys: bool,
) -> Order:
    engine = checked_engine(game)
    size = checked_size(engine, size)
    difficulty = checked_difficulty(engine, size, difficulty)
    try:
        options = BookletOptions(paper.lower(), per_page, site_url)
    except ValueError as error:
        raise BadInput(sentence(error)) from None
    return Order(engine.game.name, size, count, keys, options, difficulty, spoken().code)


def booklet_for(player: Player, order: Order) -> bytes:
    """Waits for the solvers: call it outside a transaction."""
    if order.keys:
        require_allowed(player, "reveal")
    deadline = time.time() + _PATIENCE_S
    while made := compute.printing.run(make_booklet, order, _barred(player, order), deadline):
        pdf, fingerprints = made
        with transaction.atomic():
            lock_players([player.id])
            # A race or an attempt may have begun while the booklet was being made.
            if fingerprints.isdisjoint(_barred(player, order)):
                record_looks(player.id, fingerprints, revealed=order.keys)
                return pdf
    raise Unavailable(Text("That booklet took too long to make. Ask for fewer or smaller puzzles."))


def _barred(player: Player, order: Order) -> frozenset[str]:
    """What a booklet would spoil: the atlas, secret charts, and the player's open and set ones."""
    now = clock.now()
    secret = Chart.objects.filter(game=order.game, secret_until__gt=now)
    playing = Attempt.objects.open(now).filter(player=player, chart__game=order.game)
    owed = SetChart.objects.filter(club__memberships__player=player, closes_at__gt=now)
    return atlas_fingerprints(order.game).union(
        owed.values_list("chart__fingerprint", flat=True),
        secret.values_list("fingerprint", flat=True),
        playing.values_list("chart__fingerprint", flat=True),
    )
