"""Counts tries at an account, so that guessing is slow and yet its owner gets in.

Wrong passwords are counted for each address, and for all addresses together. A browser that has
been in the account carries a mark of it, and has a count of its own in place of both.
"""

import hashlib
from collections.abc import Container, Mapping

from django.http import HttpResponse

from samegrid.domain.accounts.actions.credentials import canonical_username
from samegrid.web.limits import table
from samegrid.web.limits.bill import Bill
from samegrid.web.limits.known_browsers import mark_browser, mark_for
from samegrid.web.limits.nesting import json_fields
from samegrid.web.limits.shares import Share, address_share, network_of
from samegrid.web.limits.table import Limit

_WRONG_IN_THE_API = (401, 403)
_WRONG_IN_A_FORM = (200,)  # The form is shown again.


def sign_in(bill: Bill) -> None:
    username = _username_in(json_fields(bill.request))
    _charge_password(bill, username, _WRONG_IN_THE_API)
    _mark_once_signed_in(bill, username, _WRONG_IN_THE_API)


def sign_in_form(bill: Bill) -> None:
    if bill.request.method == "POST":
        username = _username_in(bill.request.POST)
        _charge_password(bill, username, _WRONG_IN_A_FORM)
        _mark_once_signed_in(bill, username, _WRONG_IN_A_FORM)


def passkey_sign_in(bill: Bill) -> None:
    """A passkey cannot be guessed, so no account's tries are counted."""
    bill.add(table.PASSKEY_SIGN_INS)

    def mark(response: HttpResponse) -> None:
        if response.status_code == 200:
            username = canonical_username(bill.request.user.get_username())
            mark_browser(bill.request, response, username)

    bill.on_answer(mark)


def confirmation(bill: Bill) -> None:
    """For a route that asks for the caller's own password. A guest has none."""
    if json_fields(bill.request).get("passkey") is not None:
        bill.add(table.PASSKEYS)  # Nobody's wrong passwords hold it up.
    elif bill.player and bill.player.user:
        _charge_password(bill, bill.player.user.username, _WRONG_IN_THE_API, side="inside")
    else:
        bill.add_shares(table.SIGN_INS, [])


def new_account(bill: Bill) -> None:
    bill.add(table.NEW_ACCOUNTS)
    _mark_once_signed_in(bill, _username_in(json_fields(bill.request)), _WRONG_IN_THE_API)


def reset(bill: Bill) -> None:
    """Not counted across addresses: no code can be guessed, and it is a new device's way in."""
    username = _username_in(json_fields(bill.request))
    _charge_try(bill, table.RESETS, username, _WRONG_IN_THE_API)
    _mark_once_signed_in(bill, username, _WRONG_IN_THE_API)


def reset_mail(bill: Bill) -> None:
    """Guards a mailbox, from all addresses at once. Whoever spends the account's share has sent
    its owner a link that works."""
    limit, account = table.RESET_MAILS, _digest(_username_in(json_fields(bill.request)))
    assert limit.per_account
    own = Share(limit, account, limit.per_account)
    bill.add_shares(limit, [own, address_share(limit, bill.address)])


def _username_in(fields: Mapping[str, object]) -> str:
    typed = fields.get("username")
    return canonical_username(typed) if isinstance(typed, str) else ""


def _digest(username: str) -> str:
    return hashlib.sha256(username.encode()).hexdigest()[:32]


def _charge_password(
    bill: Bill, username: str, wrong: Container[int], side: str = "outside"
) -> None:
    """Those who are in the account already are counted apart, so no stranger holds them up."""
    _charge_try(bill, table.SIGN_INS, username, wrong)
    if not mark_for(bill.request, username):
        limit = table.WRONG_PASSWORDS
        assert limit.per_account
        _charge_if_wrong(
            bill, Share(limit, f"{_digest(username)}/{side}", limit.per_account), wrong
        )


def _charge_try(bill: Bill, limit: Limit, username: str, wrong: Container[int]) -> None:
    assert limit.per_account
    account, every_try = _digest(username), address_share(limit, bill.address)
    if mark := mark_for(bill.request, username):
        wrong_tries = Share(limit, mark, limit.per_account)
        every_try = Share(limit, account, every_try.most)  # Right ones take time to check too.
    else:
        wrong_tries = Share(limit, f"{account}/{network_of(bill.address)}", limit.per_account)
    _charge_if_wrong(bill, wrong_tries, wrong)
    bill.add_shares(limit, [every_try])


def _charge_if_wrong(bill: Bill, share: Share, wrong: Container[int]) -> None:
    """A try is charged before it is judged, or many sent at once would all get through."""
    bill.add_shares(share.limit, [share])

    def give_back_unless_wrong(response: HttpResponse) -> None:
        if response.status_code not in wrong:
            share.add(-1)

    bill.on_answer(give_back_unless_wrong)


def _mark_once_signed_in(bill: Bill, username: str, wrong: Container[int]) -> None:
    """By this very request: an open session must not earn new marks, each with new tries."""

    def mark(response: HttpResponse) -> None:
        if not username or response.status_code >= 400 or response.status_code in wrong:
            return
        if canonical_username(bill.request.user.get_username()) == username:
            mark_browser(bill.request, response, username)

    bill.on_answer(mark)
