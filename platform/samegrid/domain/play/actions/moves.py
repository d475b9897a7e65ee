"""Stores many players' moves in one transaction."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from functools import partial

from django.db import DEFAULT_DB_ALIAS, transaction

from samegrid.domain.play.actions.records import Finish, record_finishes
from samegrid.domain.play.histories import Fold, histories_of, remember
from samegrid.domain.play.in_play import AttemptInPlay
from samegrid.domain.play.judging import NOT_FOUND, Judge, Rejection, Submission
from samegrid.domain.play.models import Attempt, Move
from samegrid.infra import rows
from samegrid_games.game import Json

_COLUMNS = [field.attname for field in Attempt._meta.concrete_fields]
_COLUMNS_IN_PLAY = ",".join(field.name for field in fields(AttemptInPlay))


@dataclass(frozen=True)
class StoredMoves:
    rejections: list[Rejection | None]
    """One for each submission, in order."""
    judges: dict[str, Judge]
    """By attempt id."""
    whole: dict[str, Attempt]
    """As they now stand: those that have a result, or of which a sender needs a snapshot."""


def store_moves(submissions: Sequence[Submission]) -> StoredMoves:
    """Runs in the caller's transaction, in which the caller has locked the attempts' races."""
    attempts = _locked_attempts({submission.attempt_id for submission in submissions})
    histories = histories_of(attempts.values())
    resent = _resent_moves(submissions, attempts)
    judges = {key: Judge(attempt, histories[key], resent[key]) for key, attempt in attempts.items()}
    rejections = [
        judge.judge(submission) if (judge := judges.get(submission.attempt_id)) else NOT_FOUND
        for submission in submissions
    ]
    if moved := [judge for judge in judges.values() if judge.accepted]:
        _write(moved)
    finishers = [judge for judge in moved if judge.finishing_move]
    whole = _whole_attempts(
        {judge.attempt.id for judge in finishers}
        | {key for key, attempt in attempts.items() if attempt.time_ms is not None}
        | {
            submission.attempt_id
            for submission, rejection in zip(submissions, rejections, strict=True)
            if rejection and rejection.needs_snapshot
        }
    )
    # A finish can lock its player's records, so every process takes them in one order.
    if finishes := [
        Finish(whole[judge.attempt.id], judge.history, judge.accepted[-1].at_ms)
        for judge in sorted(finishers, key=_player_and_chart)
    ]:
        record_finishes(finishes)
    return StoredMoves(rejections, judges, whole)


def _locked_attempts(ids: Collection[str]) -> dict[str, AttemptInPlay]:
    found = rows.run(
        f"SELECT {_COLUMNS_IN_PLAY} FROM play_attempt WHERE {rows.among('id')} "
        f"ORDER BY id {rows.locking('play_attempt')}",
        ids,
    )
    return {row[0]: AttemptInPlay(*row) for row in found}


def _whole_attempts(ids: Collection[str]) -> dict[str, Attempt]:
    if not ids:
        return {}
    found = rows.run(f"SELECT {','.join(_COLUMNS)} FROM play_attempt WHERE {rows.among('id')}", ids)
    attempts = [Attempt.from_db(DEFAULT_DB_ALIAS, _COLUMNS, row) for row in found]
    return {attempt.id: attempt for attempt in attempts}


def _resent_moves(
    submissions: Sequence[Submission], attempts: dict[str, AttemptInPlay]
) -> dict[str, dict[int, Json]]:
    """The stored moves whose numbers are being used again, by attempt."""
    numbers = defaultdict(set)
    for submission in submissions:
        if (attempt := attempts.get(submission.attempt_id)) and submission.seq <= attempt.seq:
            numbers[attempt.id].add(submission.seq)
    resent: dict[str, dict[int, Json]] = defaultdict(dict)
    for attempt_id, seqs in numbers.items():
        stored = Move.objects.filter(attempt_id=attempt_id, seq__in=seqs)
        resent[attempt_id] = dict(stored.values_list("seq", "data"))
    return resent


def _write(moved: Sequence[Judge]) -> None:
    rows.insert(
        "play_move",
        [
            {"attempt_id": judge.attempt.id, "seq": seq, "at_ms": at_ms, "data": move}
            for judge in moved
            for seq, at_ms, move in judge.accepted
        ],
    )
    rows.run(
        "UPDATE play_attempt "
        "SET seq = (SELECT max(seq) FROM play_move WHERE attempt_id = play_attempt.id) "
        f"WHERE {rows.among('id')}",
        [judge.attempt.id for judge in moved],
    )
    transaction.on_commit(partial(_remember, moved))


def _remember(moved: Sequence[Judge]) -> None:
    for judge in moved:
        remember(judge.attempt.id, Fold(judge.attempt.seq, judge.history))


def _player_and_chart(judge: Judge) -> tuple[str, str]:
    return judge.attempt.player_id, judge.attempt.chart_id
