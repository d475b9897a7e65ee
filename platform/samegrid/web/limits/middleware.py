"""Charges each request to its limits before the view runs."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse

from samegrid.base.errors import TooMany
from samegrid.domain.accounts.actions.credentials import canonical_username
from samegrid.domain.players.models import Player
from samegrid.web.api.authentication import claimed_player
from samegrid.web.failures import refusal_response
from samegrid.web.limits import guessing, passwords, routes, table
from samegrid.web.limits.shares import Share, address_share, spend, turn_at
from samegrid.web.limits.table import Limit

_BILL = "samegrid.bill"


class _Bill:
    """What one request is charged."""

    def __init__(self, request: HttpRequest, turns: ExitStack) -> None:
        self._request = request
        self._turns = turns
        self._address: str = request.META["REMOTE_ADDR"]
        self._race_code: str | None = None
        self._password_try: Share | None = None
        self._named_account = ""

    def charge(self) -> None:
        """Raises TooMany."""
        self._race_code = routes.race_code_in(self._request)
        if self._race_code is not None:
            guessing.check_guesser(self._address, self._race_code, self._player_id)
        if routes.route_of(self._request) in routes.NAMING_AN_ACCOUNT:
            self._named_account = passwords.username_in(self._request)
        limits = routes.limits_on(self._request)
        for limit in limits:
            if limit.at_once and self._player:
                self._turns.enter_context(turn_at(limit, self._player.id))
        shares = [share for limit in limits for share in self._shares_of(limit)]
        spend(shares)
        if limits in ([table.SIGN_INS], [table.RESETS]) and shares:
            self._password_try = shares[0]

    def settle(self, response: HttpResponse) -> None:
        if self._race_code is not None and response.status_code == 404:
            guessing.count_wrong_guess(self._address)
        # The admin site answers a wrong password with its form again.
        is_api = self._request.path_info.startswith("/api/")
        if response.status_code in ((401, 403) if is_api else (200,)):
            return
        # A try is charged before it is judged, or many sent at once would all get through.
        if self._password_try:
            self._password_try.add(-1)
        if response.status_code < 400 and self._has_signed_in():
            passwords.mark_browser(self._request, response, self._named_account)

    def _shares_of(self, limit: Limit) -> list[Share]:
        if limit.per_account:
            return self._account_shares(limit)
        if not limit.per_player:
            return [address_share(limit, self._address)]
        if self._player is None:
            return []  # The route does no more than ask who is calling.
        own = Share(limit, self._player.id, limit.per_player)
        return [own, address_share(limit, self._address)]

    def _account_shares(self, limit: Limit) -> list[Share]:
        if routes.route_of(self._request) in routes.NAMING_AN_ACCOUNT:
            return passwords.account_shares(self._request, limit, self._named_account)
        if self._player and self._player.user:
            return passwords.account_shares(self._request, limit, self._player.user.username)
        return []

    def _has_signed_in(self) -> bool:
        """By this very request: an open session must not earn new marks, each with new tries."""
        if not self._named_account or routes.limits_on(self._request) == [table.RESET_MAILS]:
            return False
        return canonical_username(self._request.user.get_username()) == self._named_account

    @cached_property
    def _player(self) -> Player | None:
        return claimed_player(self._request)

    def _player_id(self) -> str | None:
        return self._player.id if self._player else None


class RateLimits:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not settings.RATE_LIMITS:
            return self.get_response(request)
        with ExitStack() as turns:
            request.META[_BILL] = bill = _Bill(request, turns)
            response = self.get_response(request)
        del request.META[_BILL]
        bill.settle(response)
        return response

    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        try:
            if bill := request.META.get(_BILL):
                bill.charge()
        except (TooMany, RequestDataTooBig, OperationalError, InterfaceError) as error:
            return refusal_response(request, error)
        return None
