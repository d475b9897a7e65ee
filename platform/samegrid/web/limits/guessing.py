"""A race's code is short enough to say aloud, so an address may try only so many wrong ones."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from django.conf import settings
from django.db.models import Q
from django.http import HttpResponse

from samegrid.base.errors import NotFound
from samegrid.base.ids import read_code
from samegrid.domain.races.models import Race
from samegrid.infra.loop import database
from samegrid.web.limits import table
from samegrid.web.limits.bill import Bill
from samegrid.web.limits.shares import address_share


def race_code(bill: Bill) -> None:
    """For a route whose path has a race's `code`."""
    code = bill.path_values["code"]
    check_guesser(bill.address, code, lambda: bill.player.id if bill.player else None)

    def count_if_wrong(response: HttpResponse) -> None:
        if response.status_code == 404:
            count_wrong_guess(bill.address)

    bill.on_answer(count_if_wrong)


def check_guesser(address: str, code: str, find_player_id: Callable[[], str | None]) -> None:
    """Raises TooMany for right codes too, or the refusal would tell them from wrong ones. Nobody is
    kept from a race that they are already in."""
    share = address_share(table.UNKNOWN_RACES, address)
    if not settings.RATE_LIMITS or not share.is_spent():
        return
    if player_id := find_player_id():
        theirs = Race.objects.filter(Q(host=player_id) | Q(entries__player=player_id))
        if theirs.filter(code=read_code(code)).exists():
            return
    raise share.refusal()


def count_wrong_guess(address: str) -> None:
    if settings.RATE_LIMITS:
        address_share(table.UNKNOWN_RACES, address).add(1)


@asynccontextmanager
async def guessing_at(address: str, code: str, player_id: str) -> AsyncIterator[None]:
    """Both of the above, around a socket's look-up of a race."""
    if settings.RATE_LIMITS:
        await database.reading.run(check_guesser, address, code, lambda: player_id)
    try:
        yield
    except NotFound:
        await database.reading.run(count_wrong_guess, address)
        raise
