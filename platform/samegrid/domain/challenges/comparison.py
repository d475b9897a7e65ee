"""A result beside the one that it set out to beat."""

from typing import Literal

from typing_extensions import TypedDict

from samegrid.domain.challenges.models import Answer
from samegrid.domain.challenges.queries import answers_by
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


class ComparisonJson(TypedDict):
    difference: int
    outcome: Literal["better", "tied", "lower"]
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


def compared_json(attempt: Attempt) -> ComparedJson:
    answer = answers_by(attempt).first()
    if answer is None:
        return {"target": None, "finish": None, "comparison": None}
    target = _target_of(answer)
    own = first_finishes().filter(player=attempt.player_id, chart=attempt.chart_id)
    first = own.filter(goal=attempt.goal).first()
    return {
        "target": target,
        "finish": {"attempt": first.id, "result": finish_json(first)} if first else None,
        "comparison": compare(first, target["score"], target["time_ms"]) if first else None,
    }


def _target_of(answer: Answer) -> TargetJson:
    sent = answer.challenge.attempt if answer.challenge else None
    score = sent.score if sent else answer.claimed_score
    assert score is not None
    return {
        "verified": sent is not None,
        "code": answer.challenge_id,
        "attempt": sent.id if sent else None,
        "player": owner_json(sent) if sent else None,
        "score": score,
        "time_ms": sent.time_ms if sent else None,
    }


def compare(attempt: Attempt, score: int | None, time_ms: int | None) -> ComparisonJson | None:
    """Only a fresh, unassisted finish is compared, and only with a score."""
    if score is None or attempt.score is None or attempt.time_ms is None or not attempt.ranked:
        return None
    difference = attempt.score - score
    return {
        "difference": difference,
        "outcome": "better" if difference > 0 else "lower" if difference else "tied",
        "time_difference_ms": None if time_ms is None else attempt.time_ms - time_ms,
    }
