"""A Rush for one player, on a ladder that a higher noun keeps."""

from collections.abc import Sequence

from django.db import transaction

from samegrid.base import clock
from samegrid.domain.charts.models import Chart
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions.hosting import COUNTDOWN_MS
from samegrid.domain.tournaments.actions import course, drawing, organising
from samegrid.domain.tournaments.models import Format, Stage, Tournament


@transaction.atomic
def start_solo_rush(
    player: Player, name: str, games: list[str], duration_s: int, charts: Sequence[Chart]
) -> Tournament:
    """Its countdown has begun. Nobody else sees it, so a pupil may start one too."""
    tournament = Tournament(
        name=name,
        format=Format.RUSH,
        organiser=player,
        solo=True,
        games=games,
        duration_s=duration_s,
        drawn=True,
    )
    organising.open_lobby(tournament, [])
    Stage.objects.bulk_create(drawing.stages_for(tournament, charts))
    course.begin(tournament, clock.now() + COUNTDOWN_MS)
    course.save_change(tournament)
    return tournament
