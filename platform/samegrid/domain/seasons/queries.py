from typing import NamedTuple

from django.db.models import Count, F, QuerySet, Sum, Window
from django.db.models.functions import RowNumber

from samegrid.base.errors import NotFound
from samegrid.base.ids import read_id
from samegrid.base.saying import Text
from samegrid.domain.clubs.models import Club
from samegrid.domain.seasons.models import MAX_TOURNAMENTS, Placing, Season
from samegrid.domain.tournaments.models import Participant, Tournament
from samegrid.domain.tournaments.scoring import rank_among

_PLAYER = "participant__player"


class SeasonLine(NamedTuple):
    rank: int
    player_id: str
    points: int
    counted: int


def season_of(club: Club, season_id: str) -> Season:
    if season := club.seasons.filter(id=read_id(season_id)).first():
        return season
    raise NotFound(Text("The club has no such season."))


def tournaments_in(season: Season) -> list[Tournament]:
    """Those that started in it and are over, the earliest first."""
    counting = Tournament.objects.filter(club=season.club_id, scoresheet__counts=True)
    within = counting.filter(starts_at__gte=season.starts_at, starts_at__lt=season.ends_at)
    return list(within.order_by("starts_at", "code")[:MAX_TOURNAMENTS])


def counted_placings(season: Season, placings: QuerySet[Placing]) -> QuerySet[Placing]:
    """Each player's best. Of equal ones, the earlier counts."""
    if season.best is None:
        return placings
    nth = Window(RowNumber(), partition_by=F(_PLAYER), order_by=["-points", "participant_id"])
    best = placings.annotate(nth=nth).filter(nth__lte=season.best)
    return Placing.objects.filter(pk__in=best.values("pk"))


def table_of(season: Season, codes: list[str]) -> list[SeasonLine]:
    """The best first. Whoever has left the club has no line, until they come back."""
    members = season.club.memberships.values("player")
    placings = Placing.objects.filter(scoresheet__in=codes, participant__player__in=members)
    by_player = counted_placings(season, placings).values_list(_PLAYER)
    sums = by_player.annotate(total=Sum("points"), counted=Count("pk")).order_by("-total", _PLAYER)
    keys = [-total for _, total, _ in sums]
    return [SeasonLine(rank_among(keys, -total), key, total, n) for key, total, n in sums]


def hidden_names_in(codes: list[str], player_ids: list[str]) -> set[str]:
    """A name that was hidden in one of the tournaments is hidden in their sum."""
    hidden = Participant.objects.filter(
        tournament__in=codes, player__in=player_ids, name_hidden=True
    )
    return set(hidden.values_list("player", flat=True))
