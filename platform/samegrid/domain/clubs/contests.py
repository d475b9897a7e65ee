"""A set chart is a contest for the club's members.

Anyone can make a club, so it binds outsiders only where the club is their one way to the puzzle.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet

from samegrid.domain.charts.atlases import atlas_fingerprints
from samegrid.domain.charts.models import Sighting
from samegrid.domain.clubs.models import Membership, SetChart
from samegrid.domain.play.contests import Ask, Contest


@dataclass(frozen=True)
class _ClubContest(Contest):
    members: frozenset[str]
    """Among those who ask."""
    was_drawn: bool
    """The site drew the chart for the club, and keeps its seed secret."""
    was_known: bool
    """It has a twin in the atlas, or one that someone had seen before it was set."""

    def covers(self, ask: Ask) -> bool:
        if ask.player_id in self.members:
            return super().covers(ask)
        if not self.was_drawn or ask.fingerprint != self.chart.fingerprint:
            return False
        return ask.chart_id == self.chart.id or (ask.supplied is not None and not self.was_known)


def open_set_charts(asks: Sequence[Ask], now: int) -> list[Contest]:
    members = defaultdict(set)
    memberships = Membership.objects.filter(player__in={ask.player_id for ask in asks})
    for club_id, player_id in memberships.values_list("club", "player"):
        members[club_id].add(player_id)
    may_be_copied = {ask.game for ask in asks if ask.supplied is not None}
    seen_before = Sighting.objects.filter(
        fingerprint=OuterRef("chart__fingerprint"), seen_at__lt=OuterRef("created_at")
    )
    tasks: QuerySet[SetChart] = SetChart.objects.filter(closes_at__gt=now).select_related("chart")
    # Two queries, as each has an index and their union has none.
    choices = (
        Q(chart__fingerprint__in={ask.fingerprint for ask in asks}),
        Q(club__in=list(members), chart__game__in=may_be_copied),
    )
    return [
        _ClubContest(
            "club",
            task.chart,
            task.goal,
            task.closes_at,
            members=frozenset(members[task.club_id]),
            was_drawn=task.chart.secret_until == task.closes_at,
            was_known=task.was_seen
            or task.chart.fingerprint in atlas_fingerprints(task.chart.game),
        )
        for chosen in choices
        for task in tasks.filter(chosen).annotate(was_seen=Exists(seen_before))
    ]
