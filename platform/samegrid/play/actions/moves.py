"""Stores many players' moves in one transaction."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from django.db import transaction
from django.db.models import OuterRef, Subquery

from samegrid.play.actions.records import record_finish
from samegrid.play.histories import Fold, histories_of, remember
from samegrid.play.judging import NOT_FOUND, Judge, Rejection, Submission
from samegrid.play.models import Attempt, Move
from samegrid_games.game import Json


@dataclass(frozen=True)
class StoredMoves:
    rejections: list[Rejection | None]
    """One for each submission, in order."""
    judges: dict[str, Judge]
    """By attempt id."""


def store_moves(submissions: Sequence[Submission]) -> StoredMoves:
    """Runs in the caller's transaction, in which the caller has locked the attempts' races."""
    locked = Attempt.objects.select_for_update(no_key=True).order_by("id")
    attempts = {
        attempt.id: attempt
        for attempt in locked.filter(id__in={submission.attempt_id for submission in submissions})
    }
    histories = histories_of(attempts.values())
    resent = _resent_moves(submissions, attempts)
    judges = {key: Judge(attempt, histories[key], resent[key]) for key, attempt in attempts.items()}
    rejections = [
        judge.judge(submission) if (judge := judges.get(submission.attempt_id)) else NOT_FOUND
        for submission in submissions
    ]
    if moved := [judge for judge in judges.values() if judge.accepted]:
        _write(moved)
    return StoredMoves(rejections, judges)


def _resent_moves(
    submissions: Sequence[Submission], attempts: dict[str, Attempt]
) -> dict[str, dict[int, Json]]:
    """The stored moves whose numbers are being used again, by attempt."""
    numbers = defaultdict(set)
    for submission in submissions:
        if (attempt := attempts.get(submission.attempt_id)) and submission.seq <= attempt.seq:
            numbers[attempt.id].add(submission.seq)
    resent: dict[str, dict[int, Json]] = defaultdict(dict)
    for attempt_id, seqs in numbers.items():
        rows = Move.objects.filter(attempt_id=attempt_id, seq__in=seqs)
        resent[attempt_id] = dict(rows.values_list("seq", "data"))
    return resent


def _write(moved: Sequence[Judge]) -> None:
    Move.objects.bulk_create([move for judge in moved for move in judge.accepted])
    last_seq = Move.objects.filter(attempt=OuterRef("id")).order_by("-seq").values("seq")[:1]
    Attempt.objects.filter(id__in=[judge.attempt.id for judge in moved]).update(
        seq=Subquery(last_seq)
    )
    for judge in moved:
        attempt = judge.attempt
        if judge.finishing_move:
            record_finish(attempt, judge.history, judge.finishing_move.at_ms)
        transaction.on_commit(partial(remember, attempt.id, Fold(attempt.seq, judge.history)))
