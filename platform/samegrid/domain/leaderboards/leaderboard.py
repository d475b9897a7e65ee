"""Rows in an order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from django.db.models import Exists, OuterRef, Q, QuerySet

from samegrid.domain.players.models import Player

Key: TypeAlias = tuple[int, ...]
"""A row's figures in a leaderboard's order, negated where more is better. Lower is ahead."""


@dataclass(frozen=True)
class Sitewide:
    """What a leaderboard of the whole site needs, to be surveyed once it is large."""

    name: tuple[str, ...]
    """What `queries.leaderboard_named` makes it again from."""
    scope: str
    condition: Q = field(default_factory=Q)
    """On a row's figures, if not every row in the scope is on it."""
    of_accounts: bool = False

    @property
    def id(self) -> str:
        return "/".join(("accounts" if self.of_accounts else "all", *self.name))


@dataclass(frozen=True)
class Leaderboard:
    rows: QuerySet[Any, Any]
    """Of dictionaries, one for each player: `player_id` and the figures."""
    order: Sequence[str]
    chart_id: str | None = None
    unplaced: Sequence[dict[str, Any]] | None = None
    """Rows that take no place, each with its `reason`."""
    is_public: bool = True
    """False for one that only a club's members see."""
    sitewide: Sitewide | None = None
    """None for one that is narrowed to some people."""

    @property
    def shown_rows(self) -> QuerySet[Any, Any]:
        unlisted = Player.objects.filter(id=OuterRef("player"), kept_from_leaderboards=True)
        return self.rows.filter(~Exists(unlisted)) if self.is_public else self.rows

    def key_of(self, row: Mapping[str, Any]) -> Key:
        return tuple(-row[term[1:]] if term[0] == "-" else int(row[term]) for term in self.order)

    def tied_with(self, key: Key) -> Q:
        """The key may be only the first few figures, here and below."""
        tied = Q()
        for term, figure in zip(self.order, key, strict=False):
            # Django writes "is false" as NOT, for which SQLite uses no index. IN is left alone.
            tied &= Q(**{f"{term.removeprefix('-')}__in": [-figure if term[0] == "-" else figure]})
        return tied

    def ahead_of(self, key: Key) -> Q:
        ahead = Q(pk__in=[])
        for at, figure in enumerate(key):
            ahead |= self.tied_with(key[:at]) & self.compared(at, "lt", figure)
        return ahead

    def compared(self, at: int, how: Literal["lt", "gte"], figure: int) -> Q:
        """Rows by one figure of their key."""
        term = self.order[at]
        if term[0] == "-":
            return Q(**{f"{term[1:]}__{'gt' if how == 'lt' else 'lte'}": -figure})
        return Q(**{f"{term}__{how}": figure})
