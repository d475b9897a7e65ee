"""A result beside the one that it set out to beat."""

from typing import Literal

from typing_extensions import TypedDict

from samegrid.challenges.models import Answer
from samegrid.play.models import Attempt
from samegrid.players.snapshots import PlayerJson, player_json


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


def target_of(answer: Answer) -> TargetJson | None:
    """None where only a puzzle was shared."""
    challenge = answer.challenge
    sent = challenge.attempt if challenge and not challenge.puzzle_only else None
    score = sent.score if sent else answer.claimed_score
    if score is None:
        return None
    return {
        "verified": sent is not None,
        "code": answer.challenge_id,
        "attempt": sent.id if sent else None,
        "player": player_json(sent.player) if sent else None,
        "score": score,
        "time_ms": sent.time_ms if sent else None,
    }


def compare(attempt: Attempt, target: TargetJson | None) -> ComparisonJson | None:
    """Only a fresh, unassisted finish is compared."""
    if target is None or attempt.score is None or attempt.time_ms is None or not attempt.ranked:
        return None
    difference = attempt.score - target["score"]
    their_time = target["time_ms"]
    return {
        "difference": difference,
        "outcome": "better" if difference > 0 else "lower" if difference else "tied",
        "time_difference_ms": None if their_time is None else attempt.time_ms - their_time,
    }
