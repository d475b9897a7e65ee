"""The terms in which each noun's `following.py` says how its rows follow a player."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from django.db.models import Model, OuterRef, Q, QuerySet

from samegrid.domain.players.models import Player
from samegrid_games.game import Json


class Keeps(Enum):
    """How long a row keeps a guest who stays away from being cleaned up."""

    NOT_AT_ALL = auto()
    WHILE_THE_COOKIE_LASTS = auto()
    FOR_EVER = auto()


@dataclass(frozen=True)
class Reference:
    """The rows of a model that lead to a player."""

    model: type[Model]
    path: str = "player"
    """The foreign keys that lead there, as a lookup."""
    keeps: Keeps = Keeps.FOR_EVER
    only: Q = field(default_factory=Q)

    def rows_of(self, player: Player | OuterRef) -> QuerySet[Any]:
        return self.model._base_manager.filter(self.only, **{self.path: player})


@dataclass(frozen=True, kw_only=True)
class Following:
    """`accounts` runs `merge` and `delete` in one transaction, which has locked the players and
    all their races. A step may refuse, which undoes the others."""

    references: tuple[Reference, ...]
    merge: Callable[[Player, Player], None] | None
    """Takes the guest and the account. None says that there is nothing to do."""
    delete: Callable[[Player], None] | None
    export: Callable[[Player], Json]
    """Its own keys of the download."""
