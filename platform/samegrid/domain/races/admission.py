"""Who may take a seat."""

from dataclasses import dataclass
from typing import Literal

from django.db.models import Q

from samegrid.domain.races.models import Entry, Race

Barrier = Literal["removed", "locked", "full"]


@dataclass(frozen=True)
class Lock:
    """A lock keeps out newcomers, and not those who raced before the rematch."""

    insiders: frozenset[str | None] | None
    """None while it is open."""

    def admits(self, player_id: str | None) -> bool:
        """None stands for any newcomer."""
        return self.insiders is None or player_id in self.insiders


def lock_of(race: Race) -> Lock:
    if not race.locked:
        return Lock(None)
    earlier = Entry.objects.filter(Q(race__series=race.series) | Q(race__next=race))
    return Lock(frozenset({race.host_id, *earlier.values_list("player_id", flat=True)} - {None}))
