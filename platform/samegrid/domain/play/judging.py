"""Decides what each submitted move gets, for one attempt. It reads and writes no rows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from samegrid.base.errors import reason_for, sentence
from samegrid.base.saying import Text, Verbatim
from samegrid.domain.play.in_play import AttemptInPlay
from samegrid.domain.play.models import MAX_MOVES
from samegrid.domain.play.queries import NO_SUCH_ATTEMPT
from samegrid_games.errors import IllegalMove, MalformedMove
from samegrid_games.game import Json
from samegrid_games.history import History, canonical_move
from samegrid_solvers.human.fair_play import AMPLE_MS_A_CELL


class Submission(NamedTuple):
    sender: str
    """The socket, since a conflict spoils that socket's later moves and no other's."""
    player_id: str
    attempt_id: str
    seq: int
    move: Any
    received_at: int
    follows: bool = False
    """It was made on top of the sender's previous move, and must not be stored without it."""


class Accepted(NamedTuple):
    seq: int
    at_ms: int
    move: Json


@dataclass(frozen=True, slots=True)
class Rejection:
    code: str
    text: Text
    needs_snapshot: bool = False


NOT_FOUND = Rejection("not_found", NO_SUCH_ATTEMPT)
UNAVAILABLE = Rejection("unavailable", Text("The move could not be stored. Send it again."))
CONFLICT = Rejection(
    "conflict", Verbatim("Another move is stored under that number."), needs_snapshot=True
)
AFTER_CONFLICT = Rejection(
    "conflict", Verbatim("This move follows a conflict. Watch the attempt again.")
)
ORPHANED = Rejection("gap", Verbatim("The move before this one was not stored."))
_FINISHED = Rejection("finished", Text("This game is over."))
_TOO_LONG = Rejection("limit", Text("A game can have up to {most} moves.", most=MAX_MOVES))


class Judge:
    """Moves `attempt.seq` on, in memory, as it accepts moves."""

    def __init__(
        self, attempt: AttemptInPlay, history: History, resent: Mapping[int, Json]
    ) -> None:
        self.attempt = attempt
        self.history = history
        self.accepted: list[Accepted] = []
        self.senders: set[str] = set()
        """Of the accepted moves."""
        self.finishing_move: Accepted | None = None
        self._known = dict(resent)
        self._conflicted: set[str] = set()
        self._refused: set[str] = set()

    def judge(self, submission: Submission) -> Rejection | None:
        """None if the move is to be acknowledged, whether it is new or was stored before."""
        if rejection := self._judge(submission):
            self._refused.add(submission.sender)
        return rejection

    def _judge(self, submission: Submission) -> Rejection | None:
        attempt = self.attempt
        if submission.player_id != attempt.player_id or submission.received_at < attempt.started_at:
            return NOT_FOUND
        if submission.sender in self._conflicted:
            return AFTER_CONFLICT
        if submission.follows and submission.sender in self._refused:
            return ORPHANED
        try:
            move = canonical_move(self.history.game, submission.move)
        except MalformedMove as fault:
            return Rejection("bad_message", sentence(fault))
        if submission.seq <= attempt.seq:
            if self._known[submission.seq] == move:
                return None
            self._conflicted.add(submission.sender)
            return CONFLICT
        if self.finishing_move or attempt.is_over(submission.received_at):
            return _FINISHED
        if attempt.seq == MAX_MOVES:
            return _TOO_LONG
        if submission.seq > attempt.seq + 1:
            return Rejection(
                "gap", Verbatim(f"The next move is {attempt.seq + 1}."), needs_snapshot=True
            )
        return self._play(submission, move)

    @property
    def is_about_to_finish_quickly(self) -> bool:
        """One cell is left of a ranked attempt, at a pace that fair play may have to check."""
        if not self.accepted or self.attempt.practice_reason or self.finishing_move:
            return False
        progress = self.history.progress
        is_quick = self.accepted[-1].at_ms < progress.total * AMPLE_MS_A_CELL
        return is_quick and progress.filled == progress.total - 1

    def _play(self, submission: Submission, move: Json) -> Rejection | None:
        attempt, before = self.attempt, self.history
        try:
            self.history = before.play(move)
        except IllegalMove as fault:
            return Rejection("illegal", reason_for(fault))
        attempt.seq = submission.seq
        row = Accepted(attempt.seq, submission.received_at - attempt.started_at, move)
        self._known[attempt.seq] = move
        self.accepted.append(row)
        self.senders.add(submission.sender)
        # A continued attempt can begin on a finished board, and must change it to finish again.
        if self.history is not before and self.history.is_finished(attempt.goal):
            self.finishing_move = row
        return None
