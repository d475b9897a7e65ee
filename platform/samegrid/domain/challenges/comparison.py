"""A result beside the one that it set out to beat."""

from typing import Literal

from typing_extensions import TypedDict

from samegrid.domain.challenges.models import Answer
from samegrid.domain.challenges.queries import answers_by, returned_challenge
from samegrid.domain.challenges.winning import Mark, Measure, Target, Winner, winner_of
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.queries import first_finishes
from samegrid.domain.play.serializers import ResultJson, finish_json
from samegrid.domain.players.serializers import PlayerJson
from samegrid.domain.replays.serializers import owner_json


class TargetJson(TypedDict):
    """Only a verified one has a code, an attempt, a player and a time."""

    verified: bool
    code: str | None
    attempt: str | None
    player: PlayerJson | None
    score: int
    time_ms: int | None
    by: Measure


class ComparisonJson(TypedDict):
    difference: int
    outcome: Literal["better", "tied", "lower"]
    """Of the scores, whatever the challenge is for."""
    winner: Winner
    """`you` is the one who answered."""
    time_difference_ms: int | None
    """Below zero if the one who answered was quicker."""


class ComparedFinishJson(TypedDict):
    attempt: str
    result: ResultJson


class ComparedJson(TypedDict):
    target: TargetJson | None
    finish: ComparedFinishJson | None
    """The one that is compared: the player's first finish, which may be an earlier attempt."""
    comparison: ComparisonJson | None
    back_to: PlayerJson | None
    """Whom the attempt challenges back."""


def compared_json(attempt: Attempt) -> ComparedJson:
    returned = returned_challenge(attempt)
    back_to = owner_json(returned.attempt) if returned else None
    answer = answers_by(attempt).first()
    if answer is None or (target := answer.target) is None:
        return {"target": None, "finish": None, "comparison": None, "back_to": back_to}
    first = first_finish_beside(attempt)
    return {
        "target": _target_json(answer, target),
        "finish": {"attempt": first.id, "result": finish_json(first)} if first else None,
        "comparison": compare(first, target) if first else None,
        "back_to": back_to,
    }


def first_finish_beside(attempt: Attempt) -> Attempt | None:
    """Its player's, on its chart. It may be the attempt itself."""
    own = first_finishes().filter(player=attempt.player_id, chart=attempt.chart_id)
    return own.filter(goal=attempt.goal).first()


def _target_json(answer: Answer, target: Target) -> TargetJson:
    sent = answer.challenge.attempt if answer.challenge else None
    return {
        "verified": sent is not None,
        "code": answer.challenge_id,
        "attempt": sent.id if sent else None,
        "player": owner_json(sent) if sent else None,
        "score": target.score,
        "time_ms": target.time_ms,
        "by": target.by,
    }


def mark_of(finish: Attempt) -> Mark:
    result = finish_json(finish)
    return Mark(result["score"], result["undone"], result["time_ms"])


def compare(attempt: Attempt, target: Target | None) -> ComparisonJson | None:
    """Only a fresh, unassisted finish is compared, and only with a score."""
    if target is None or not attempt.finished or not attempt.ranked:
        return None
    own = mark_of(attempt)
    difference = own.score - target.score
    return {
        "difference": difference,
        "outcome": "better" if difference > 0 else "lower" if difference else "tied",
        "winner": winner_of(own, target),
        "time_difference_ms": None if target.time_ms is None else own.time_ms - target.time_ms,
    }
