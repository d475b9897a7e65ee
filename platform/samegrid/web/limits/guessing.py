"""A race's code is short enough to say aloud, so an address may try only so many wrong ones."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from django.conf import settings
from django.db.models import Q
from django.http import HttpResponse

from samegrid.base.errors import NotFound
from samegrid.base.ids import read_code
from samegrid.domain.players.models import Player
from samegrid.domain.races.models import Race
from samegrid.domain.tournaments.models import Tournament
from samegrid.infra.loop import database
from samegrid.web.limits import table
from samegrid.web.limits.bill import Bill
from samegrid.web.limits.known_players import FindPlayer, share_with_reserve
from samegrid.web.limits.shares import Share


def race_code(bill: Bill) -> None:
    """For a route whose path has the `code` of a race, a room or a tournament."""
    share = _share_at_stake(bill.address, bill.path_values["code"], lambda: bill.player)

    def count_if_wrong(response: HttpResponse) -> None:
        if response.status_code == 404:
            share.add(1)

    bill.on_answer(count_if_wrong)


@asynccontextmanager
async def guessing_at(address: str, code: str, player_id: str) -> AsyncIterator[None]:
    """The same, around a socket's look-up of a race."""
    if not settings.RATE_LIMITS:
        yield
        return
    share = await database.reading.run(
        _share_at_stake, address, code, lambda: Player.objects.filter(id=player_id).first()
    )
    try:
        yield
    except NotFound:
        await database.reading.run(share.add, 1)
        raise


def _share_at_stake(address: str, code: str, find_player: FindPlayer) -> Share:
    """The one that a wrong code would count against. Raises TooMany for right codes too, or the
    refusal would tell them from wrong ones. Nobody is kept from a race that they are already in."""
    share = share_with_reserve(table.UNKNOWN_RACES, address, find_player)
    if not share.is_spent():
        return share
    if (reserve := share.reserve()) and not reserve.is_spent():
        return reserve
    if player := find_player():
        theirs = Race.objects.filter(Q(host=player) | Q(entries__player=player))
        joined = Tournament.objects.involving([player.id])
        if any(own.filter(code=read_code(code)).exists() for own in (theirs, joined)):
            return share
    raise share.refusal()
