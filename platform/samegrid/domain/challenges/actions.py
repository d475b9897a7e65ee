from django.db import transaction
from django.db.models import Q

from samegrid.base import clock
from samegrid.base.errors import BadInput, WrongState
from samegrid.base.saying import Text
from samegrid.domain.challenges.announcements import answered_with_earlier_finish
from samegrid.domain.challenges.models import Answer, Challenge, ChallengeBack
from samegrid.domain.challenges.queries import answers, challenge_with_code
from samegrid.domain.challenges.winning import Measure
from samegrid.domain.charts.actions import fresh_chart, reproved
from samegrid.domain.charts.scores import perfect_play
from samegrid.domain.charts.topics import chart_topic
from samegrid.domain.levels.ladder import nearest_level
from samegrid.domain.play.actions.opening import open_attempt
from samegrid.domain.play.locks import lock_attempts
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.queries import first_finishes
from samegrid.domain.players.locks import lock_active
from samegrid.domain.players.models import Player
from samegrid.domain.players.shelter import require_allowed
from samegrid.domain.replays.access import refuse_while_raced
from samegrid.infra import events


@transaction.atomic
def create_challenge(attempt: Attempt, *, puzzle_only: bool, by: Measure | None) -> Challenge:
    """An attempt has one link of each kind, however often it is asked for.

    With no measure it is the first that was made, or else a new one for time.
    """
    require_allowed(attempt.player, "sharing")
    lock_active(attempt.player_id)
    if not puzzle_only:
        if not attempt.finished:
            raise WrongState(Text("Finish the puzzle first."), "unfinished")
        if not attempt.ranked:
            raise WrongState(
                Text("A practice finish can share its puzzle, but no score."), "practice"
            )
        if attempt.held:
            raise WrongState(
                Text(
                    "This result is waiting for a check, so you can share its puzzle, but no score."
                ),
                "held",
            )
        if attempt.pending:
            raise WrongState(Text("This result is still being checked. Try again soon."), "pending")
    made = attempt.challenges.filter(puzzle_only=puzzle_only).order_by("created_at", "code")
    if found := (made.filter(by=by) if by else made).first():
        return found
    return attempt.challenges.create(
        puzzle_only=puzzle_only, by=by or "time", created_at=clock.now()
    )


def accept_challenge(player: Player, code: str) -> Attempt:
    require_allowed(player, "sharing")  # An answer shows its player to the sender.
    challenge = challenge_with_code(code)
    sent = challenge.attempt
    refuse_while_raced(sent)
    chart = reproved(sent.chart)
    with transaction.atomic():
        attempt = open_attempt(player, chart, sent.goal)
        if player.id != sent.player_id:
            _record_answer(attempt, challenge)
    return attempt


def challenge_back(player: Player, code: str) -> Attempt:
    """Opens a puzzle of the same kind that neither of the two has seen."""
    require_allowed(player, "sharing")
    challenge = challenge_with_code(code)
    if not answers().filter(challenge=challenge, attempt__player=player).exists():
        raise WrongState(Text("Take up this challenge before you challenge back."))
    sent, game = challenge.attempt, challenge.attempt.chart.game
    size, grade = nearest_level(game, sent.chart.size, sent.chart.difficulty)
    chart = fresh_chart(game, size, sent.goal, [player.id, sent.player_id], grade)
    with transaction.atomic():
        attempt = open_attempt(player, chart, sent.goal)
        _lock_with(attempt, challenge)
        ChallengeBack.objects.update_or_create(attempt=attempt, defaults={"challenge": challenge})
    return attempt


@transaction.atomic
def reply_with_first_finish(player: Player, challenge: Challenge) -> None:
    """For a player who had finished the puzzle before the link came."""
    require_allowed(player, "sharing")
    lock_active(player.id)
    sent = challenge.attempt
    if player.id == sent.player_id:
        raise WrongState(Text("This challenge is your own."))
    first = first_finishes().filter(player=player, chart=sent.chart_id, goal=sent.goal).first()
    if first is None:
        raise WrongState(
            Text(
                "You have no result on this puzzle that counts, so there is nothing to reply with."
            ),
            "unfinished",
        )
    _record_answer(first, challenge)
    answered_with_earlier_finish.announce(first.id)


def _lock_with(attempt: Attempt, challenge: Challenge) -> None:
    lock_attempts(Q(id__in=[attempt.id, challenge.attempt_id]))
    challenge_with_code(challenge.code)  # Its sender may have been deleted since it was read.


def _record_answer(attempt: Attempt, challenge: Challenge) -> None:
    _lock_with(attempt, challenge)
    opened = {"opened_at": clock.now()}
    Answer.objects.update_or_create(attempt=attempt, challenge=challenge, defaults=opened)
    events.publish_change(chart_topic(attempt.chart_id))


def check_claim(claimed_score: int, best: int) -> None:
    if claimed_score > best:
        raise BadInput(
            Text(
                "The score {score} is not possible: the best on this puzzle is {best}.",
                score=claimed_score,
                best=best,
            ),
            "bad_link",
        )


def record_claim(attempt: Attempt, claimed_score: int) -> None:
    """In the transaction that opened the attempt."""
    chart = attempt.chart
    check_claim(claimed_score, perfect_play(chart.puzzle, chart.solutions, attempt.goal).score)
    claim = {"claimed_score": claimed_score, "opened_at": clock.now()}
    Answer.objects.update_or_create(attempt=attempt, challenge=None, defaults=claim)
