"""Starting the clock, and stopping it without a finish."""

from collections.abc import Collection

from django.db import transaction

from samegrid.base import clock
from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.charts.actions import require_goal
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.sightings import record_sightings
from samegrid.domain.play.models import Attempt, AttemptQuerySet, Move, PracticeReason
from samegrid.domain.play.topics import attempt_topic
from samegrid.domain.players.locks import lock_active
from samegrid.domain.players.models import Player
from samegrid.infra import events


@transaction.atomic
def open_attempt(player: Player, chart: Chart, goal: str, practice_reason: str = "") -> Attempt:
    """Resumes the player's open attempt on the chart, if there is one."""
    require_goal(chart, goal)
    # Of two attempts on twins that one player opens at once, only one may be ranked.
    lock_active(player.id)
    now = clock.now()
    current = Attempt.objects.open(now).filter(player=player, chart=chart)
    if current.filter(started_at__gt=now).exists():
        raise WrongState(Text("Your race on this puzzle is about to start."), "racing")
    if resumed := current.filter(goal=goal).order_by("-started_at").first():
        return _taken_up(resumed)
    seen = record_sightings(chart, [player.id])
    return Attempt.objects.create(
        player=player,
        chart=chart,
        goal=goal,
        started_at=now,
        practice_reason=practice_reason or _reason_for(chart, seen=bool(seen)),
    )


def _taken_up(attempt: Attempt) -> Attempt:
    if attempt.dismissed:
        dismiss(attempt, dismissed=False)
    return attempt


def dismiss(attempt: Attempt, *, dismissed: bool = True) -> None:
    """Takes it off its player's list of unfinished puzzles, or puts it back."""
    if attempt.deadline is not None:
        raise WrongState(Text("A race is not listed as unfinished. Give it up instead."), "racing")
    attempt.dismissed = dismissed
    attempt.save(update_fields=["dismissed"])


def mark_seen(attempts: AttemptQuerySet) -> None:
    demote(attempts, PracticeReason.SEEN)


def demote(attempts: AttemptQuerySet, reason: PracticeReason) -> None:
    """Those that are open become practice. An attempt in a race stands as it began."""
    ranked = attempts.open(clock.now()).filter(practice_reason="", deadline=None)
    for attempt_id in ranked.values_list("id", flat=True):
        events.publish_change(attempt_topic(attempt_id))
    ranked.update(practice_reason=reason)


def _reason_for(chart: Chart, *, seen: bool) -> str:
    if chart.recipe is None:
        return PracticeReason.CUSTOM
    return PracticeReason.SEEN if seen else ""


def open_racing_attempts(
    chart: Chart,
    goal: str,
    player_ids: Collection[str],
    started_at: int,
    deadline: int,
    scoreboard: str | None = None,
) -> list[Attempt]:
    """A fresh attempt for each racer. The caller holds the players' locks."""
    seen_by = record_sightings(chart, player_ids)
    # They will be shown their rivals' solved boards.
    mark_seen(Attempt.objects.filter(player__in=seen_by, chart__fingerprint=chart.fingerprint))
    return Attempt.objects.bulk_create(
        Attempt(
            player_id=player_id,
            chart=chart,
            goal=goal,
            started_at=started_at,
            deadline=deadline,
            scoreboard=scoreboard,
            practice_reason=_reason_for(chart, seen=True) if player_id in seen_by else "",
        )
        for player_id in player_ids
    )


@transaction.atomic
def keep_solving(earlier: Attempt, goal: str) -> Attempt:
    """Carries an ended attempt's board, undo history and clock into practice."""
    require_goal(earlier.chart, goal)
    lock_active(earlier.player_id)
    now = clock.now()
    if not earlier.finished and not earlier.is_closed(now):
        raise WrongState(Text("That game is still open, so you can simply go on with it."))
    if resumed := Attempt.objects.open(now).filter(continues=earlier, goal=goal).first():
        return _taken_up(resumed)
    elapsed_ms = earlier.elapsed_ms(now)
    attempt = Attempt.objects.create(
        player_id=earlier.player_id,
        chart=earlier.chart,
        goal=goal,
        started_at=now - elapsed_ms,
        practice_reason=_reason_for(earlier.chart, seen=True),
        continues=earlier,
        seq=earlier.seq,
    )
    Move.objects.bulk_create(
        Move(attempt=attempt, seq=move.seq, at_ms=min(move.at_ms, elapsed_ms), data=move.data)
        for move in earlier.moves.filter(seq__lte=earlier.seq)
    )
    return attempt


def close_attempts(attempts: AttemptQuerySet, at: int) -> None:
    """Those that are unfinished take no more moves."""
    unfinished = attempts.filter(time_ms=None, closed_at=None)
    for attempt_id in unfinished.values_list("id", flat=True):
        events.publish_change(attempt_topic(attempt_id))
    unfinished.update(closed_at=at)
