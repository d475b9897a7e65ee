"""Makes a tournament's charts. That is left until its start is near, so that they are new to those
who have joined by then, and until then there is nothing to leak.

These functions wait for a solver: call them outside a transaction.
"""

from collections.abc import Collection, Sequence

from samegrid.base import clock
from samegrid.domain.charts.actions import fresh_chart
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.times import times_of
from samegrid.domain.tournaments import ladder
from samegrid.domain.tournaments.actions.course import locked_tournament, save_change
from samegrid.domain.tournaments.models import Stage, Step, Tournament, TournamentQuerySet
from samegrid.domain.tournaments.queries import joined_ids, stored_tournament
from samegrid_games.registry import game_named

_AHEAD_MS = 60_000
_UNTIL_PLAYED = 2**53 - 1


def awaiting_charts() -> TournamentQuerySet:
    """Those whose scheduled start is near."""
    near = clock.now() + _AHEAD_MS
    return Tournament.objects.filter(step=Step.LOBBY, drawn=False, scheduled_for__lte=near)


def draw_charts(code: str) -> None:
    """Of all who try, only the first stores theirs."""
    plan = stored_tournament(code)
    if plan.drawn:
        return
    stages = _ladder(plan) if plan.is_rush else _rounds(plan)
    with locked_tournament(code) as tournament:
        if tournament.drawn or tournament.step != Step.LOBBY:
            return
        charts = Chart.objects.filter(id__in=[stage.chart_id for stage in stages])
        charts.update(secret_until=_UNTIL_PLAYED)
        if tournament.is_rush:
            Stage.objects.bulk_create(stages)
        else:
            Stage.objects.bulk_update(stages, ["chart"])
        tournament.drawn = True
        save_change(tournament, urgent=False)


def _rounds(tournament: Tournament) -> list[Stage]:
    stages, players = list(tournament.stages.all()), joined_ids(tournament.code)
    taken: set[str] = set()
    for stage in stages:
        stage.chart = _new_chart(stage, players, taken)
    return stages


def _ladder(tournament: Tournament) -> list[Stage]:
    return stages_for(tournament, draw_ladder(tournament.games, tournament.duration_s or 0))


def draw_ladder(games: Sequence[str], duration_s: int) -> list[Chart]:
    """The smallest sizes have too few charts to find, in good time, some that nobody has seen."""
    charts: list[Chart] = []
    times: list[int] = []
    taken: set[str] = set()
    rungs = ladder.rungs(games)
    while not ladder.is_long_enough(times, duration_s):
        charts.append(_new_chart(next(rungs), [], taken))
        times.append(times_of(charts[-1])["typical_ms"])
    return charts


def stages_for(rush: Tournament, charts: Sequence[Chart]) -> list[Stage]:
    """Not yet stored."""
    return [
        Stage(
            tournament=rush,
            number=number,
            game=chart.game,
            size=chart.size,
            difficulty=chart.difficulty,
            chart=chart,
        )
        for number, chart in enumerate(charts, start=1)
    ]


def _new_chart(kind: Stage | ladder.Rung, unseen_by: Collection[str], taken: set[str]) -> Chart:
    goal = game_named(kind.game).goals[0]
    chart = fresh_chart(kind.game, kind.size, goal, unseen_by, kind.difficulty, unlike=taken)
    taken.add(chart.fingerprint)
    return chart
