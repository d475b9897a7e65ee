"""One caller's share of a limit, and the spending of it."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from ipaddress import IPv6Address, IPv6Network

from samegrid.base.errors import TooMany
from samegrid.base.saying import Counted, Text, Verbatim, say
from samegrid.infra.processes import places
from samegrid.web.limits.counters import counters
from samegrid.web.limits.table import Limit
from samegrid.web.middleware.proxies import read_address


@dataclass(frozen=True)
class Share:
    limit: Limit
    holder: str
    most: int
    of_network: bool = False
    """Tells a player who has done little why they are refused."""
    reserve: "Callable[[], Share | None]" = field(default=lambda: None)
    """Finds what the caller may go on with once this share is spent."""

    @property
    def key(self) -> str:
        return f"{self.limit.name}/{self.holder}"

    def add(self, amount: int) -> int:
        return counters().add(self.key, amount, self.limit.minutes * 60)

    def take(self) -> "Share | None":
        """Spends one, and says of which share. None if there was nothing left."""
        if self.add(1) <= self.most:
            return self
        self.add(-1)
        reserve = self.reserve()
        return reserve.take() if reserve else None

    def is_spent(self) -> bool:
        return counters().read(self.key) >= self.most

    def refusal(self) -> TooMany:
        wait_s = max(1, math.ceil(counters().seconds_left(self.key)))
        things = self.limit.things
        fault = Text("Too many {things}.", things=things)
        if self.of_network:
            fault = Text("Too many {things} from your network.", things=things)
        wait = Counted("Try again in {count} second.", "Try again in {count} seconds.", wait_s)
        if wait_s > 60:
            minutes = math.ceil(wait_s / 60)
            wait = Counted("Try again in {count} minute.", "Try again in {count} minutes.", minutes)
        sentences = filter(None, (fault, wait, self.limit.advice))
        return TooMany(Verbatim(" ".join(map(say, sentences))), wait_s)


def network_of(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    parsed = read_address(address)
    if isinstance(parsed, IPv6Address):
        return str(IPv6Network((int(parsed), 64), strict=False))
    return str(parsed)


def address_share(limit: Limit, address: str) -> Share:
    assert limit.per_address
    return Share(limit, network_of(address), limit.per_address, of_network=True)


def spend(shares: Iterable[Share]) -> None:
    """One from each, or TooMany and nothing from any: a refused pupil costs the class nothing."""
    spent: list[Share] = []
    for share in shares:
        if (taken := share.take()) is None:
            for earlier in spent:
                earlier.add(-1)
            raise share.refusal()
        spent.append(taken)


@contextmanager
def turn_at(limit: Limit, player_id: str) -> Iterator[None]:
    """Keeps one player from filling a solver's queue. Raises TooMany."""
    assert limit.at_once
    key = f"{limit.name}/{player_id}"
    if not places.take(key, limit.at_once):
        raise TooMany(
            Text("Too many {things} at once. Wait for one to finish.", things=limit.things), 1
        )
    try:
        yield
    finally:
        places.give_back(key)
