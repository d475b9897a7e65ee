"""One group commit: stores a batch of moves, and works out every reply and event that follows."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db import transaction

from samegrid.domain.play.actions.moves import store_moves
from samegrid.domain.play.judging import UNAVAILABLE, Judge, Rejection, Submission
from samegrid.domain.play.serializers import (
    LoggedAttemptJson,
    ResultJson,
    logged_attempts_json,
    result_json,
)
from samegrid.domain.play.topics import attempt_topic
from samegrid.domain.races.actions.course import advance_after_finishes, lock_races_of
from samegrid.domain.races.serializers import position_of
from samegrid.domain.races.topics import race_topic
from samegrid.infra.events import Event
from samegrid.infra.isolation import DATABASE_FAULTS, require_database

logger = logging.getLogger(__name__)


class Reply(NamedTuple):
    rejection: Rejection | None = None
    result: ResultJson | None = None
    race: str | None = None
    snapshot: LoggedAttemptJson | None = None
    scoreboard: str | None = None


@dataclass
class Outcome:
    replies: list[Reply]
    """One for each submission, in order."""
    events: list[Event] = field(default_factory=list)
    about_to_finish: list[str] = field(default_factory=list)
    """The attempts whose check is worth starting at once."""


def refused(submissions: Sequence[Submission]) -> Outcome:
    return Outcome([Reply(UNAVAILABLE)] * len(submissions))


def commit_batch(submissions: Sequence[Submission]) -> Outcome:
    """A fault that one attempt causes does not fail the moves of the others.

    Raises the database's error in an outage, or if there are no others.
    """
    if not submissions:
        return Outcome([])
    attempt_ids = sorted({submission.attempt_id for submission in submissions})
    try:
        return _commit(submissions)
    except Exception as error:
        if len(attempt_ids) > 1:
            require_database()
        elif isinstance(error, DATABASE_FAULTS):
            raise
        else:
            logger.exception("The moves of %s could not be judged", attempt_ids[0])
            return refused(submissions)
    return _commit_by_halves(submissions, set(attempt_ids[: len(attempt_ids) // 2]))


def _commit_by_halves(submissions: Sequence[Submission], first_half: set[str]) -> Outcome:
    """A few commits find the one bad attempt among hundreds."""
    outcome = refused(submissions)
    for first in (True, False):
        places = [n for n, one in enumerate(submissions) if (one.attempt_id in first_half) == first]
        try:
            half = commit_batch([submissions[place] for place in places])
        except DATABASE_FAULTS as error:
            require_database()
            logger.warning("%d moves could not be stored: %s", len(places), error)
            continue
        outcome.events += half.events
        outcome.about_to_finish += half.about_to_finish
        for place, reply in zip(places, half.replies, strict=True):
            outcome.replies[place] = reply
    return outcome


def _commit(submissions: Sequence[Submission]) -> Outcome:
    with transaction.atomic():
        races = lock_races_of({submission.attempt_id for submission in submissions})
        stored = store_moves(submissions)
        # A scoreboard's field may be a thousand, so nobody in it hears of each rival's move.
        with_rivals = {
            key: judge
            for key, judge in stored.judges.items()
            if key in races and judge.attempt.scoreboard is None
        }
        finishers = [key for key, judge in with_rivals.items() if judge.finishing_move]
        for code in sorted({races[key] for key in finishers}):
            advance_after_finishes(code)
    snapshots: dict[str, LoggedAttemptJson] = {}
    replies = []
    for submission, rejection in zip(submissions, stored.rejections, strict=True):
        key = submission.attempt_id
        if rejection is None:
            attempt, whole = stored.judges[key].attempt, stored.whole.get(key)
            result = result_json(whole) if whole and submission.seq == attempt.seq else None
            replies.append(Reply(result=result, race=races.get(key), scoreboard=attempt.scoreboard))
        elif rejection.needs_snapshot:
            if key not in snapshots:
                [snapshots[key]] = logged_attempts_json([stored.whole[key]])
            replies.append(Reply(rejection, snapshot=snapshots[key]))
        else:
            replies.append(Reply(rejection))
    events = []
    for key, judge in stored.judges.items():
        if judge.accepted:
            events.append(_for_own_tabs(judge))
            if key in with_rivals:
                events.append(_for_rivals(judge, races[key]))
    near = [key for key, judge in stored.judges.items() if judge.is_about_to_finish_quickly]
    return Outcome(replies, events, near)


def _for_own_tabs(judge: Judge) -> Event:
    return {
        "topic": attempt_topic(judge.attempt.id),
        "type": "moved",
        "senders": list(judge.senders),
        "count": len(judge.accepted),
    }


def _for_rivals(judge: Judge, race_code: str) -> Event:
    position = position_of(judge.attempt.player_id, judge.attempt.seq, judge.history)
    return {"topic": race_topic(race_code), "type": "moved", "position": position}
