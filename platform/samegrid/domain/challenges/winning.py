"""Who wins a challenge, and by how much, on pages and cards alike."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from samegrid.base.saying import Counted, say
from samegrid.domain.challenges.gaps import written_gap
from samegrid.domain.play.ordering import BY_SCORE, BY_TIME, sort_key

Measure: TypeAlias = Literal["time", "score", "score_alone"]
"""Nothing breaks a tie in `score_alone`: that of portable links, and of those made by 0.1.0."""

Winner: TypeAlias = Literal["you", "sender", "tie"]

_ORDERS = {"time": BY_TIME, "score": BY_SCORE, "score_alone": BY_SCORE[:1]}


class Mark(NamedTuple):
    score: int
    undone: int
    time_ms: int


class Target(NamedTuple):
    """What there is to beat. A portable link claims a score and nothing else."""

    score: int
    undone: int | None = None
    time_ms: int | None = None
    by: Measure = "score_alone"


def winner_of(own: Mark, target: Target) -> Winner:
    mine, theirs = (sort_key(side, _ORDERS[target.by]) for side in (own, target))
    return "tie" if mine == theirs else "you" if mine < theirs else "sender"


def margin_of(own: Mark, target: Target, beside_ms: Iterable[int | None] = ()) -> str | None:
    """In whatever decided it, such as "3 points" or "4.2 s". None for a tie."""
    if winner_of(own, target) == "tie":
        return None
    if target.by != "time" and own.score != target.score:
        return say(Counted("{count} point", "{count} points", abs(own.score - target.score)))
    assert target.undone is not None
    assert target.time_ms is not None
    if target.by != "time" and own.undone != target.undone:
        return say(Counted("{count} undo", "{count} undos", abs(own.undone - target.undone)))
    return written_gap(own.time_ms, target.time_ms, beside_ms)
