"""Whom a finish concerns. Each of them gets one item for it, and no more."""

from samegrid.domain.challenges.actions import create_challenge
from samegrid.domain.challenges.models import Answer, Challenge
from samegrid.domain.challenges.queries import answers, returned_challenge
from samegrid.domain.friends.queries import are_friends, friend_ids
from samegrid.domain.inbox.actions import deliver_challenge
from samegrid.domain.inbox.delivery import deliver
from samegrid.domain.inbox.models import Kind
from samegrid.domain.inbox.topics import publish_inboxes
from samegrid.domain.play.models import Attempt, FirstFinish
from samegrid.domain.players.locks import lock_players


def tell_of_finish(attempt_id: str, *, is_new: bool) -> None:
    """An earlier finish, with which a player has replied, beats nobody afresh."""
    judged = Attempt.objects.filter(id=attempt_id, time_ms__isnull=False, pending=False)
    if (finish := judged.first()) is None:
        return
    replies = _replies_of(finish)
    challengers = {each.challenge.attempt.player_id for each in replies if each.challenge}
    counts = is_new and finish.counts
    turn = _turn_taken_by(finish) if counts else None
    next_up = {turn.attempt.player_id} if turn else set()
    beaten = _beaten_by(finish) - challengers - next_up if counts else set()
    if not (everyone := challengers | next_up | beaten):
        return
    # All at once, since each delivery alone would take them out of order.
    if finish.player_id not in lock_players({finish.player_id, *everyone}):
        return
    for reply in _replies_of(finish):  # Without any that went with a sender meanwhile.
        _tell_challenger(finish, reply)
    if turn:
        back = create_challenge(
            finish, puzzle_only=False, by="score" if turn.by == "score" else "time"
        )
        deliver_challenge(back, turn.attempt.player_id)
    if beaten:
        _tell_beaten(finish, beaten)


def _replies_of(finish: Attempt) -> list[Answer]:
    """A player's first answer to each challenge on the puzzle, however many tries they had."""
    theirs = answers().filter(
        challenge__isnull=False,
        attempt__player=finish.player_id,
        attempt__chart=finish.chart_id,
        attempt__goal=finish.goal,
    )
    # Not joined: most finishes answer nothing, and their acks wait for this query.
    latest_first = theirs.prefetch_related("challenge__attempt").order_by("-id")
    return list({answer.challenge_id: answer for answer in latest_first}.values())


def _turn_taken_by(finish: Attempt) -> Challenge | None:
    """The friend's challenge in return for which it was played."""
    returned = returned_challenge(finish)
    return (
        returned if returned and are_friends(finish.player_id, returned.attempt.player_id) else None
    )


def _beaten_by(finish: Attempt) -> set[str]:
    slower = FirstFinish.objects.counted().filter(
        chart=finish.chart_id,
        goal=finish.goal,
        player__in=friend_ids(finish.player_id),
        time_ms__gt=finish.time_ms,
    )
    return set(slower.values_list("player", flat=True))


def _tell_challenger(finish: Attempt, reply: Answer) -> None:
    assert reply.challenge
    deliver(
        Kind.CHALLENGE_REPLY,
        str(reply.id),
        sender_id=finish.player_id,
        to=[reply.challenge.attempt.player_id],
        path=f"/c/{reply.challenge.code}",
        game=finish.chart.game,
        challenge=reply.challenge,
    )
    publish_inboxes([finish.player_id])  # The challenge has stopped waiting for them.


def _tell_beaten(finish: Attempt, beaten: set[str]) -> None:
    deliver(
        Kind.TIME_BEATEN,
        finish.id,
        sender_id=finish.player_id,
        to=beaten,
        path=f"/leaderboards?chart={finish.chart_id}&goal={finish.goal}&among=friends",
        game=finish.chart.game,
    )
