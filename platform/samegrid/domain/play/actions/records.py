"""What a finish leaves behind: its result, its verdict and the first finish."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.db import transaction

from samegrid.domain.charts.atlases import atlas_number
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.scores import perfect_play
from samegrid.domain.charts.topics import chart_topic
from samegrid.domain.play import foresight
from samegrid.domain.play.actions.bests import record_bests, withdraw_best
from samegrid.domain.play.announcements import (
    atlas_chart_finished,
    racer_judged,
    solo_finish_judged,
)
from samegrid.domain.play.models import (
    Attempt,
    AttemptQuerySet,
    FirstFinish,
    PracticeReason,
)
from samegrid.domain.play.topics import attempt_topic
from samegrid.infra import events, rows
from samegrid_games.history import History

QUICKEST_MS_PER_SUBMISSION = 150


def quickest_ms(chart: Chart, goal: str) -> int:
    """No hand enters the solution in less."""
    needed = perfect_play(chart.puzzle, chart.solutions, goal).submissions
    return needed * QUICKEST_MS_PER_SUBMISSION


def needs_check(attempt: Attempt, time_ms: int) -> bool:
    """By the stored times alone, since other players' moves are waiting for this transaction."""
    times = attempt.chart.times
    return settings.FAIR_PLAY and (times is None or time_ms < times[attempt.goal]["ample_ms"])


class Finish(NamedTuple):
    attempt: Attempt
    history: History
    time_ms: int


def record_finishes(finishes: Sequence[Finish]) -> None:
    """In the transaction that stores the finishing moves.

    A tournament's field finishes in crowds, so the queries are for all of them at once.
    """
    charts = Chart.objects.in_bulk({finish.attempt.chart_id for finish in finishes})
    quickest = cache(lambda chart_id, goal: quickest_ms(charts[chart_id], goal))
    for attempt, history, time_ms in finishes:
        attempt.chart = charts[attempt.chart_id]
        attempt.time_ms, attempt.score, attempt.undone = time_ms, history.score, history.undone
        attempt.held = attempt.can_be_held and time_ms < quickest(attempt.chart_id, attempt.goal)
        if attempt.can_be_held and not attempt.held and needs_check(attempt, time_ms):
            needed_ms = foresight.needed_ms(attempt.id, attempt.seq)
            attempt.pending, attempt.held = needed_ms is None, time_ms < (needed_ms or 0)
    attempts = [finish.attempt for finish in finishes]
    rows.update(attempts, ["time_ms", "score", "undone", "held", "pending"])
    firsts = [_first_finish(finish) for finish in finishes if finish.attempt.ranked]
    FirstFinish.objects.bulk_create(firsts, ignore_conflicts=True)
    record_bests(attempts)
    for attempt in attempts:
        if attempt.ranked and atlas_number(attempt.chart.recipe):
            atlas_chart_finished.announce(attempt.id)
        if attempt.deadline is None and not attempt.pending:
            solo_finish_judged.announce(attempt.id)
    for chart in charts.values():
        publish_results(chart)


def _first_finish(finish: Finish) -> FirstFinish:
    attempt, history, time_ms = finish
    return FirstFinish(
        player_id=attempt.player_id,
        chart_id=attempt.chart_id,
        goal=attempt.goal,
        attempt_id=attempt.id,
        time_ms=time_ms,
        score=history.score,
        undone=history.undone,
        finished_at=attempt.started_at + time_ms,
        held=not attempt.counts,
    )


def release(attempt: Attempt) -> None:
    """An operator vouches for a result. Nothing that was decided while it was held changes."""
    record_verdict(Attempt.objects.filter(id=attempt.id), attempt.chart, held=False)


def hold(attempt: Attempt) -> None:
    """An operator takes a result off the leaderboards. No past rating changes."""
    record_verdict(Attempt.objects.filter(id=attempt.id), attempt.chart, held=True)


@transaction.atomic
def record_verdict(which: AttemptQuerySet, chart: Chart, *, held: bool) -> Attempt | None:
    """On the finish that still matches once it is locked, if there is one."""
    attempt = which.filter(time_ms__isnull=False).select_for_update(no_key=True).first()
    if attempt is None:
        return None
    attempt.chart = chart
    attempt.held, attempt.pending = held and attempt.can_be_held, False
    attempt.save(update_fields=["held", "pending"])
    was_first = FirstFinish.objects.filter(attempt=attempt).update(held=attempt.held)
    if was_first and atlas_number(chart.recipe):
        atlas_chart_finished.announce(attempt.id)
    if attempt.held:
        withdraw_best(attempt)
    else:
        record_bests([attempt])
    if attempt.deadline is not None:
        racer_judged.announce(attempt.id)
    else:
        solo_finish_judged.announce(attempt.id)
    events.publish_change(attempt_topic(attempt.id))
    publish_results(chart)
    return attempt


def supersede(attempt_ids: Collection[str]) -> None:
    """A merge has shown that these were no first tries. Their finishes stay, as practice."""
    FirstFinish.objects.filter(attempt_id__in=attempt_ids).update(superseded=True)
    ranked = Attempt.objects.filter(id__in=attempt_ids, practice_reason="", time_ms__isnull=False)
    for attempt_id in ranked.values_list("id", flat=True):
        events.publish_change(attempt_topic(attempt_id))
    ranked.update(practice_reason=PracticeReason.SEEN)


def publish_results(chart: Chart) -> None:
    events.publish_change(chart_topic(chart.id))
