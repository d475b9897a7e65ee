"""A pacer's whole attempt is planned before the start, and judged move by move like anyone's."""

from collections.abc import Mapping, Sequence

from django.db.models import QuerySet

from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.scales import scale_of
from samegrid.domain.charts.times import lane_for
from samegrid.domain.play.actions.assistance import is_racing
from samegrid.domain.play.actions.moves import store_moves
from samegrid.domain.play.contests import Ask, require_no_contest
from samegrid.domain.play.judging import Submission
from samegrid.domain.play.models import Attempt, PracticeReason
from samegrid.domain.races import jobs
from samegrid.domain.races.models import PlannedMove, Race

_SENDER = "pacers"


def pacer_levels(race: Race) -> dict[str, int]:
    """By player id."""
    seated = race.entries.values_list("player_id", "player__pacer")
    return {player_id: level for player_id, level in seated if level}


def pacers_logs(race: Race, chart: Chart) -> dict[str, jobs.Log]:
    """By player id. It waits for another process, so the caller holds no lock."""
    levels = pacer_levels(race)
    if not levels:
        return {}
    if race.chart and race.host_id:  # The replay would answer any puzzle that a host chose.
        require_no_contest(Ask.of_chart(race.host_id, chart))
        if is_racing(race.host_id, chart):
            raise WrongState(
                Text("Finish your other race before a computer tries this puzzle."), "racing"
            )
    puzzle = chart.puzzle, chart.solutions, chart.difficulty, race.goal
    return lane_for(chart.recipe).run(jobs.pacer_logs, *puzzle, levels, scale_of(chart.game))


def open_planned_attempts(race: Race, logs: Mapping[str, jobs.Log]) -> list[Attempt]:
    """For a locked race whose chart and times are set. No move is planned past the time limit."""
    assert race.chart
    assert race.starts_at
    attempts = Attempt.objects.bulk_create(
        Attempt(
            player_id=player_id,
            chart=race.chart,
            goal=race.goal,
            started_at=race.starts_at,
            deadline=race.ends_at,
            practice_reason=PracticeReason.PACER,
        )
        for player_id in logs
    )
    PlannedMove.objects.bulk_create(
        PlannedMove(attempt=attempt, seq=seq, due_at=race.starts_at + at_ms, data=move)
        for attempt in attempts
        for seq, (at_ms, move) in enumerate(logs[attempt.player_id], start=1)
        if at_ms < race.time_limit_s * 1000
    )
    return attempts


def submissions_for(planned: QuerySet[PlannedMove]) -> dict[int, Submission]:
    """By row, in order. Each counts as received when it was due, however late it is stored."""
    fields = ("id", "attempt__player", "attempt", "seq", "data", "due_at")
    rows = planned.order_by("due_at", "id").values_list(*fields)
    return {key: Submission(_SENDER, *rest) for key, *rest in rows}


def forget(row_ids: Sequence[int]) -> None:
    """The caller holds the locks of their races."""
    PlannedMove.objects.filter(id__in=row_ids).delete()


def play_until(race: Race, instant: int) -> None:
    """Stores the moves of a locked race's pacers up to then. The caller saves the race."""
    planned = PlannedMove.objects.filter(attempt__entry__race=race, due_at__lte=instant)
    if due := submissions_for(planned):
        store_moves(list(due.values()))
        forget(list(due))
