from django.db import transaction

from samegrid.base import clock
from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.clubs.locks import locked_club
from samegrid.domain.clubs.models import Club
from samegrid.domain.clubs.topics import publish_club
from samegrid.domain.seasons.models import MAX_SEASONS, Placing, Scoresheet, Season
from samegrid.domain.seasons.points import points_for_place
from samegrid.domain.seasons.queries import season_of
from samegrid.domain.seasons.settings import SeasonSettings, checked_settings
from samegrid.domain.tournaments.models import Tournament
from samegrid.domain.tournaments.queries import club_behind
from samegrid.domain.tournaments.snapshots import snapshot_of


@transaction.atomic
def create_season(club: Club, asked: SeasonSettings) -> Season:
    fields = checked_settings(asked)
    if locked_club(club).seasons.count() >= MAX_SEASONS:
        raise WrongState(
            Text("A club can have up to {most} seasons. Delete an old one.", most=MAX_SEASONS),
            "full",
        )
    publish_club(club.id)
    return club.seasons.create(**fields)


@transaction.atomic
def change_season(club: Club, season_id: str, asked: SeasonSettings) -> Season:
    season = season_of(locked_club(club), season_id)
    for name, value in checked_settings(asked).items():
        setattr(season, name, value)
    season.save()
    publish_club(club.id)
    return season


@transaction.atomic
def delete_season(club: Club, season_id: str) -> None:
    season_of(locked_club(club), season_id).delete()
    publish_club(club.id)


def write_scoresheet(code: str) -> None:
    """Afresh, in a transaction, for a tournament that is over."""
    played = Tournament.objects.filter(code=code, club__isnull=False, starts_at__isnull=False)
    if (tournament := played.select_for_update(no_key=True).first()) is None:
        return
    sheet, _ = Scoresheet.objects.get_or_create(
        tournament=tournament, defaults={"counts": club_behind(tournament) is not None}
    )
    table = snapshot_of(tournament, clock.now()).table
    participants = dict(tournament.participants.values_list("player", "id"))
    ranks = {
        participants[each.player_id]: table.rank_of(each) for each in table.lines if each.points
    }
    sheet.placings.all().delete()
    Placing.objects.bulk_create(
        Placing(participant_id=key, scoresheet=sheet, rank=rank, points=points_for_place(rank))
        for key, rank in ranks.items()
    )
    publish_club(tournament.club_id or "")
