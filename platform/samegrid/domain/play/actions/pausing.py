"""Stopping an attempt's clock for a while, which only practice may do."""

from django.db import transaction

from samegrid.base import clock
from samegrid.base.errors import NotFound, WrongState
from samegrid.base.saying import Text
from samegrid.domain.play.models import Attempt, PracticeReason
from samegrid.domain.play.queries import NO_SUCH_ATTEMPT
from samegrid.domain.play.topics import attempt_topic
from samegrid.infra import events


@transaction.atomic
def pause(attempt_id: str) -> Attempt:
    """A ranked attempt becomes practice, since the puzzle can be worked out meanwhile."""
    attempt = _locked(attempt_id)
    now = clock.now()
    if attempt.is_racing(now):
        raise WrongState(Text("A race cannot be paused."), "racing")
    if not attempt.can_pause(now):
        raise WrongState(Text("This game is over."), "finished")
    if attempt.paused_since is None:
        attempt.practice_reason = attempt.practice_reason or PracticeReason.PAUSED
        attempt.paused_at, attempt.paused_seq = now, attempt.seq
        _save(attempt, "practice_reason")
    return attempt


@transaction.atomic
def resume(attempt_id: str) -> Attempt:
    """The clock goes on from where it stopped. Nothing happens to one that is not paused."""
    attempt = _locked(attempt_id)
    now = clock.now()
    if attempt.paused_since is not None and attempt.can_pause(now):
        length = max(0, now - attempt.paused_since)
        attempt.started_at += length
        attempt.paused_ms += length
        attempt.paused_at = attempt.paused_seq = None
        _save(attempt, "started_at", "paused_ms")
    return attempt


def _locked(attempt_id: str) -> Attempt:
    attempt = Attempt.objects.filter(id=attempt_id).select_for_update(no_key=True).first()
    if attempt is None:
        raise NotFound(NO_SUCH_ATTEMPT)
    return attempt


def _save(attempt: Attempt, *fields: str) -> None:
    attempt.save(update_fields=["paused_at", "paused_seq", *fields])
    events.publish_change(attempt_topic(attempt.id))
