"""What one request is charged."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from functools import cached_property
from typing import TypeAlias

from django.http import HttpRequest, HttpResponse

from samegrid.domain.players.models import Player
from samegrid.web.limits.known_players import ask_for_place, share_with_reserve
from samegrid.web.limits.shares import Share, address_share, spend, turn_at
from samegrid.web.limits.table import READS, Limit
from samegrid.web.sessions.identity import claimed_player

Settlement: TypeAlias = Callable[[HttpResponse], None]


class Bill:
    """Made up from a route's charges, paid before its view runs, and settled by its answer."""

    def __init__(self, request: HttpRequest, path_values: Mapping[str, str]) -> None:
        self.request = request
        self.path_values = path_values
        self.address: str = request.META["REMOTE_ADDR"]
        self.limits: list[Limit] = []
        self._shares: list[Share] = []
        self._settlements: list[Settlement] = []

    @cached_property
    def player(self) -> Player | None:
        return claimed_player(self.request)

    def add(self, limit: Limit) -> None:
        """To the caller's address, and to their player if the limit has a figure for one."""
        everyones = share_with_reserve(limit, self.address, lambda: self.player)
        if not limit.per_player:
            self.add_shares(limit, [everyones])
        elif self.player:
            ask_for_place(self.player, self.address)
            self.add_shares(limit, [Share(limit, self.player.id, limit.per_player), everyones])
        else:
            # The route does no more than ask who is calling.
            self.add_shares(limit, [address_share(READS, self.address)])

    def add_shares(self, limit: Limit, shares: Iterable[Share]) -> None:
        self.limits.append(limit)
        self._shares += shares

    def on_answer(self, settlement: Settlement) -> None:
        self._settlements.append(settlement)

    def pay(self, turns: ExitStack) -> None:
        """Raises TooMany. The caller's turns at a solver last until `turns` closes."""
        for limit in self.limits:
            if limit.at_once and self.player:
                turns.enter_context(turn_at(limit, self.player.id))
        spend(self._shares)

    def settle(self, response: HttpResponse) -> None:
        for settlement in self._settlements:
            settlement(response)
