"""A club's coming and past tournaments, as one of its members sees them."""

from django.db.models import Case, Count, F, When
from typing_extensions import TypedDict

from samegrid.base.paging import paged
from samegrid.domain.clubs.models import Club
from samegrid.domain.clubs.queries import owner_ids
from samegrid.domain.players.serializers import PlayerJson, player_json
from samegrid.domain.seasons.models import Placing
from samegrid.domain.tournaments.models import PLACED, Format, Participant, Standing, Step

_COMING = 20
_PAST_ON_A_PAGE = 5


class ComingTournamentJson(TypedDict):
    code: str
    name: str
    format: Format
    starts_at: int | None
    """Null if it waits for its organiser."""
    scheduled: bool
    started: bool
    total: int
    joined: bool


class PastTournamentJson(TypedDict):
    code: str
    name: str
    starts_at: int
    winners: list[PlayerJson]
    my_rank: int | None
    """Null for one who solved nothing."""


class ClubTournamentsJson(TypedDict):
    coming: list[ComingTournamentJson]
    past: list[PastTournamentJson]
    """A page of them, the latest first."""
    page: int
    pages: int


def club_tournaments_json(club: Club, viewer_id: str, page: int = 1) -> ClubTournamentsJson:
    scored = club.tournaments.filter(scoresheet__isnull=False).order_by("-starts_at", "code")
    numbers, pages = paged(range(scored.count()), page, _PAST_ON_A_PAGE)
    past = list(scored[numbers[0] : numbers[-1] + 1]) if numbers else []
    placings = Placing.objects.filter(scoresheet__in=[each.code for each in past])
    won = list(placings.filter(rank=1).select_related("participant__player").order_by("pk"))
    ranks = dict(placings.filter(participant__player=viewer_id).values_list("scoresheet", "rank"))
    return {
        "coming": _coming_json(club, viewer_id),
        "past": [
            {
                "code": each.code,
                "name": each.shown_name,
                "starts_at": each.starts_at or 0,
                "winners": [
                    player_json(win.participant.player, name_hidden=win.participant.name_hidden)
                    for win in won
                    if win.scoresheet_id == each.code
                ],
                "my_rank": ranks.get(each.code),
            }
            for each in past
        ],
        "page": pages["number"],
        "pages": pages["last"],
    }


def _coming_json(club: Club, viewer_id: str) -> list[ComingTournamentJson]:
    """The owners' are first, so that members' cannot crowd them out."""
    by_start = club.tournaments.exclude(step=Step.FINISHED).order_by(
        Case(When(organiser__in=owner_ids(club), then=0), default=1),
        F("starts_at").asc(nulls_last=True),
        F("scheduled_for").asc(nulls_first=True),
        "-created_at",
    )
    listed = list(by_start[:_COMING])
    placed = Participant.objects.filter(tournament__in=listed, standing__in=PLACED)
    totals = dict(placed.values_list("tournament").annotate(Count("id")).order_by())
    own = placed.filter(player=viewer_id, standing=Standing.IN)
    joined = set(own.values_list("tournament", flat=True))
    return [
        {
            "code": each.code,
            "name": each.shown_name,
            "format": Format(each.format),
            "starts_at": each.starts_at or each.scheduled_for,
            "scheduled": each.scheduled_for is not None,
            "started": each.step != Step.LOBBY,
            "total": totals.get(each.code, 0),
            "joined": each.code in joined,
        }
        for each in listed
    ]
