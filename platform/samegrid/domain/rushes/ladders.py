"""Getting hold of a ladder. Drawing one waits for solvers: do it outside a transaction."""

from datetime import date

from django.db import transaction

from samegrid.domain.charts.models import Chart
from samegrid.domain.dailies import calendar
from samegrid.domain.rushes.models import ALL_GAMES, DAILY_DURATION_S, Ladder, Rung
from samegrid.domain.tournaments.actions.drawing import draw_ladder
from samegrid_games.registry import GAME_NAMES


def games_of(game: str) -> list[str]:
    return list(GAME_NAMES) if game == ALL_GAMES else [game]


def unused_ladder(game: str, duration_s: int) -> Ladder:
    spares = Ladder.objects.filter(game=game, duration_s=duration_s, spare=True)
    for ladder in list(spares):
        if spares.filter(id=ladder.id).update(spare=False):
            return ladder
    return new_ladder(game, duration_s)


def new_ladder(game: str, duration_s: int, *, spare: bool = False) -> Ladder:
    charts = draw_ladder(games_of(game), duration_s)
    with transaction.atomic():
        ladder = Ladder.objects.create(game=game, duration_s=duration_s, spare=spare)
        _add_rungs(ladder, charts)
    return ladder


def daily_ladder(day: date) -> Ladder:
    """Whoever stores a day's first decides it for everyone."""
    if ladder := Ladder.objects.filter(day=day).first():
        return ladder
    charts = draw_ladder(games_of(ALL_GAMES), DAILY_DURATION_S)
    kind = {"game": ALL_GAMES, "duration_s": DAILY_DURATION_S}
    with transaction.atomic():
        ladder, made = Ladder.objects.get_or_create(day=day, defaults=kind)
        if made:
            _add_rungs(ladder, charts)
            keep_ladder_secret(ladder, until=calendar.closes_at(day))
    return ladder


def keep_ladder_secret(ladder: Ladder, *, until: int) -> None:
    """At least so long."""
    charts = Chart.objects.filter(id__in=ladder.rungs.values("chart"), secret_until__lt=until)
    in_order = charts.select_for_update(no_key=True).order_by("id").values_list("id", flat=True)
    Chart.objects.filter(id__in=list(in_order)).update(secret_until=until)


def _add_rungs(ladder: Ladder, charts: list[Chart]) -> None:
    Rung.objects.bulk_create(
        Rung(ladder=ladder, number=number, chart=chart)
        for number, chart in enumerate(charts, start=1)
    )
