"""What a finish leaves behind: its result, the first finish and the personal best."""

from collections.abc import Collection

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from samegrid.domain.charts.atlases import atlas_number
from samegrid.domain.charts.models import Chart, Sighting
from samegrid.domain.charts.scores import perfect_play
from samegrid.domain.charts.topics import chart_topic
from samegrid.domain.play import foresight
from samegrid.domain.play.announcements import (
    atlas_chart_finished,
    racer_judged,
    solo_finish_judged,
)
from samegrid.domain.play.models import (
    Attempt,
    AttemptQuerySet,
    FirstFinish,
    PersonalBest,
    PracticeReason,
)
from samegrid.domain.play.topics import attempt_topic
from samegrid.infra import events
from samegrid_games.game import TOP_SCORE
from samegrid_games.history import History

QUICKEST_MS_PER_SUBMISSION = 150


def quickest_ms(attempt: Attempt) -> int:
    """No hand enters the solution in less."""
    chart = attempt.chart
    needed = perfect_play(chart.puzzle, chart.solutions, attempt.goal).submissions
    return needed * QUICKEST_MS_PER_SUBMISSION


def needs_check(attempt: Attempt, time_ms: int) -> bool:
    """By the stored times alone, since other players' moves are waiting for this transaction."""
    times = attempt.chart.times
    return settings.FAIR_PLAY and (times is None or time_ms < times[attempt.goal]["ample_ms"])


def record_finish(attempt: Attempt, history: History, time_ms: int) -> None:
    """In the transaction that stores the finishing move."""
    chart = attempt.chart
    result = {"time_ms": time_ms, "score": history.score, "undone": history.undone}
    for field, value in result.items():
        setattr(attempt, field, value)
    attempt.held = attempt.can_be_held and time_ms < quickest_ms(attempt)
    if attempt.can_be_held and not attempt.held and needs_check(attempt, time_ms):
        needed_ms = foresight.needed_ms(attempt.id, attempt.seq)
        attempt.pending, attempt.held = needed_ms is None, time_ms < (needed_ms or 0)
    attempt.save(update_fields=[*result, "held", "pending"])
    if attempt.ranked:
        record = FirstFinish(
            player_id=attempt.player_id,
            chart=chart,
            goal=attempt.goal,
            attempt=attempt,
            finished_at=attempt.started_at + time_ms,
            held=not attempt.counts,
            **result,
        )
        FirstFinish.objects.bulk_create([record], ignore_conflicts=True)
        if atlas_number(chart.recipe):
            atlas_chart_finished.announce(attempt.id)
    if attempt.deadline is None and not attempt.pending:
        solo_finish_judged.announce(attempt.id)
    if attempt.practice_reason != PracticeReason.PACER:
        _record_best(attempt)
    publish_results(chart)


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
        _withdraw_best(attempt)
    else:
        _record_best(attempt)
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


def keep_best(player_id: str, chart_id: str, goal: str, fewest: int) -> None:
    key = {"player_id": player_id, "chart_id": chart_id, "goal": goal}
    PersonalBest.objects.bulk_create([PersonalBest(fewest=fewest, **key)], ignore_conflicts=True)
    PersonalBest.objects.filter(fewest__gt=fewest, **key).update(fewest=fewest)


def _record_best(attempt: Attempt) -> None:
    """Practice counts too, until the player has had a hint or been shown a solution."""
    chart = attempt.chart
    if chart.rules.fewest is None or attempt.held or attempt.pending or attempt.score is None:
        return
    finished_at = attempt.started_at + (attempt.time_ms or 0)
    shown_before = Sighting.objects.filter(
        Q(revealed_at__lte=finished_at) | Q(hinted_at__lte=finished_at),
        player_id=attempt.player_id,
        fingerprint=chart.fingerprint,
    )
    if not shown_before.exists():
        keep_best(attempt.player_id, chart.id, attempt.goal, TOP_SCORE - attempt.score)


def _withdraw_best(attempt: Attempt) -> None:
    """If it set the personal best, the best of the player's other finishes takes its place."""
    if attempt.chart.rules.fewest is None:
        return
    theirs = {"player": attempt.player_id, "chart": attempt.chart_id, "goal": attempt.goal}
    if PersonalBest.objects.filter(fewest=TOP_SCORE - (attempt.score or 0), **theirs).delete()[0]:
        for other in Attempt.objects.filter(**theirs).select_related("chart"):
            _record_best(other)
