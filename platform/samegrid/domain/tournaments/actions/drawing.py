"""Makes a tournament's charts. That is left until its start is near, so that they are new to those
who have joined by then, and until then there is nothing to leak.

These functions wait for a solver: call them outside a transaction.
"""

from collections.abc import Collection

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
        _give_chart(stage, players, taken)
    return stages


def _ladder(tournament: Tournament) -> list[Stage]:
    """The smallest sizes have too few charts to find, in good time, some that nobody has seen."""
    stages: list[Stage] = []
    times: list[int] = []
    taken: set[str] = set()
    rungs = ladder.rungs(tournament.games)
    while not ladder.is_long_enough(times, tournament.duration_s or 0):
        stage = Stage(tournament=tournament, number=len(stages) + 1, **next(rungs)._asdict())
        times.append(times_of(_give_chart(stage, [], taken))["typical_ms"])
        stages.append(stage)
    return stages


def _give_chart(stage: Stage, unseen_by: Collection[str], taken: set[str]) -> Chart:
    goal = game_named(stage.game).goals[0]
    chart = fresh_chart(stage.game, stage.size, goal, unseen_by, stage.difficulty, unlike=taken)
    taken.add(chart.fingerprint)
    stage.chart = chart
    return chart
