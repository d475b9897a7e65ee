"""A club's join code and a card's code are short enough to type, so wrong ones are counted.

Their long forms, in a link or a QR code, cannot be guessed, and work whatever has been spent.
"""

from django.conf import settings
from django.http import HttpResponse

from samegrid.base.ids import secret_digest
from samegrid.domain.clubs.cards import read_card_code
from samegrid.domain.clubs.invitations import read_join_code
from samegrid.web.limits import table
from samegrid.web.limits.bill import Bill
from samegrid.web.limits.nesting import json_fields
from samegrid.web.limits.shares import Share, address_share
from samegrid.web.limits.table import Limit


def join_code(bill: Bill) -> None:
    """For a route whose path or body has an `invite`."""
    typed = bill.path_values.get("invite") or json_fields(bill.request).get("invite")
    if isinstance(typed, str) and read_join_code(typed):
        _charge_if_wrong(bill, table.UNKNOWN_CLUBS)


def card_code(bill: Bill) -> None:
    """For a route whose body has a `card`."""
    typed = json_fields(bill.request).get("card")
    if isinstance(typed, str) and read_card_code(typed):
        _charge_if_wrong(bill, table.UNKNOWN_CARDS)


def _charge_if_wrong(bill: Bill, limit: Limit) -> None:
    """It is paid first and given back, so that guesses sent all at once are counted too."""
    assert limit.per_browser
    shares = [address_share(limit, bill.address)]
    if browser := bill.request.COOKIES.get(settings.CSRF_COOKIE_NAME):
        shares.insert(0, Share(limit, secret_digest(ascii(browser)), limit.per_browser))
    bill.add_shares(limit, shares)

    def give_back(response: HttpResponse) -> None:
        if response.status_code != 404:
            for share in shares:
                share.add(-1)

    bill.on_answer(give_back)
