"""What a finish leaves behind: its result, the first finish and the personal best."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Q

from samegrid.domain.charts.atlases import atlas_number
from samegrid.domain.charts.models import Chart, Sighting
from samegrid.domain.charts.scores import perfect_play
from samegrid.domain.charts.topics import chart_topic
from samegrid.domain.play.announcements import atlas_chart_finished
from samegrid.domain.play.models import Attempt, FirstFinish, PersonalBest, PracticeReason
from samegrid.domain.play.topics import attempt_topic
from samegrid.infra import events
from samegrid_games.game import TOP_SCORE
from samegrid_games.history import History

QUICKEST_MS_PER_SUBMISSION = 150


def record_finish(attempt: Attempt, history: History, time_ms: int) -> None:
    """In the transaction that stores the finishing move."""
    chart = attempt.chart
    needed = perfect_play(chart.puzzle, chart.solutions, attempt.goal).submissions
    result = {
        "time_ms": time_ms,
        "score": history.score,
        "undone": history.undone,
        "held": attempt.ranked and time_ms < needed * QUICKEST_MS_PER_SUBMISSION,
    }
    for field, value in result.items():
        setattr(attempt, field, value)
    attempt.save(update_fields=result)
    if attempt.ranked:
        record = FirstFinish(
            player_id=attempt.player_id,
            chart=chart,
            goal=attempt.goal,
            attempt=attempt,
            finished_at=attempt.started_at + time_ms,
            **result,
        )
        FirstFinish.objects.bulk_create([record], ignore_conflicts=True)
        if atlas_number(chart.recipe):
            atlas_chart_finished.announce(attempt.id)
    _record_best(attempt)
    announce_results(chart)


@transaction.atomic
def release(attempt: Attempt) -> None:
    """An operator vouches for a held result. Nothing that was decided while it was held changes."""
    attempt.held = False
    attempt.save(update_fields=["held"])
    was_first = FirstFinish.objects.filter(attempt=attempt).update(held=False)
    if was_first and atlas_number(attempt.chart.recipe):
        atlas_chart_finished.announce(attempt.id)
    _record_best(attempt)
    announce_results(attempt.chart)


def supersede(attempt_ids: Collection[str]) -> None:
    """A merge has shown that these were no first tries. Their finishes stay, as practice."""
    FirstFinish.objects.filter(attempt_id__in=attempt_ids).update(superseded=True)
    ranked = Attempt.objects.filter(id__in=attempt_ids, practice_reason="", time_ms__isnull=False)
    for attempt_id in ranked.values_list("id", flat=True):
        events.announce_change(attempt_topic(attempt_id))
    ranked.update(practice_reason=PracticeReason.SEEN)


def announce_results(chart: Chart) -> None:
    events.announce_change(chart_topic(chart.id))


def keep_best(player_id: str, chart_id: str, goal: str, fewest: int) -> None:
    key = {"player_id": player_id, "chart_id": chart_id, "goal": goal}
    PersonalBest.objects.bulk_create([PersonalBest(fewest=fewest, **key)], ignore_conflicts=True)
    PersonalBest.objects.filter(fewest__gt=fewest, **key).update(fewest=fewest)


def _record_best(attempt: Attempt) -> None:
    """Practice counts too, until the player has had a hint or been shown a solution."""
    chart = attempt.chart
    if chart.rules.fewest is None or attempt.held or attempt.score is None:
        return
    finished_at = attempt.started_at + (attempt.time_ms or 0)
    shown_before = Sighting.objects.filter(
        Q(revealed_at__lte=finished_at) | Q(hinted_at__lte=finished_at),
        player_id=attempt.player_id,
        fingerprint=chart.fingerprint,
    )
    if not shown_before.exists():
        keep_best(attempt.player_id, chart.id, attempt.goal, TOP_SCORE - attempt.score)
