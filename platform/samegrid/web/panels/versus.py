"""A finish beside those that it set out to beat, with all their times written alike."""

from collections.abc import Sequence
from contextlib import suppress

from typing_extensions import TypedDict

from samegrid.base.durations import time_writer
from samegrid.base.errors import Refusal, WrongState
from samegrid.domain.challenges.comparison import ComparisonJson, compared_json
from samegrid.domain.challenges.gaps import written_gap
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.serializers import ResultJson
from samegrid.domain.replays.ghosts import ghost_with_id
from samegrid.domain.replays.serializers import owner_json


class SideJson(TypedDict):
    """A score that is only claimed has no name and no time."""

    name: str | None
    score: int
    time: str | None


class ContestJson(ComparisonJson):
    score: int
    time: str
    gap: str | None


class VersusJson(TypedDict):
    target: SideJson
    own: ContestJson | None
    """None unless the player has a first finish."""


class GhostVerdictJson(TypedDict):
    ghost: SideJson
    time_difference_ms: int
    gap: str


class RivalsPanelJson(TypedDict):
    time: str
    ghost: GhostVerdictJson | None
    challenge: VersusJson | None
    by_earlier_finish: bool
    """The challenge is answered by a first finish that the player already had."""
    replay_url: str


def versus_json(
    name: str | None,
    score: int,
    time_ms: int | None,
    own: ResultJson | None,
    comparison: ComparisonJson | None,
    beside_ms: Sequence[int | None] = (),
) -> VersusJson:
    write = time_writer([time_ms, own["time_ms"] if own else None, *beside_ms])
    time = None if time_ms is None else write(time_ms)
    target: SideJson = {"name": name, "score": score, "time": time}
    if own is None or comparison is None:
        return {"target": target, "own": None}
    gap = None if time_ms is None else _gap(own["time_ms"], time_ms, beside_ms)
    return {
        "target": target,
        "own": {**comparison, "score": own["score"], "time": write(own["time_ms"]), "gap": gap},
    }


def rivals_panel(attempt: Attempt) -> RivalsPanelJson:
    if attempt.time_ms is None:
        raise WrongState("Finish the puzzle first.", "unfinished")
    compared, ghost = compared_json(attempt), _ghost_of(attempt)
    target, finish = compared["target"], compared["finish"]
    first = finish["result"] if finish else None
    times_ms = [attempt.time_ms, ghost.time_ms if ghost else None]
    challenge = None
    if target:
        times_ms += [target["time_ms"], first["time_ms"] if first else None]
        name = target["player"]["name"] if target["player"] else None
        challenge = versus_json(
            name, target["score"], target["time_ms"], first, compared["comparison"], times_ms
        )
    rival_ids = [ghost.id if ghost else None, target["attempt"] if target else None]
    rivals = ",".join(dict.fromkeys(filter(None, rival_ids)))
    return {
        "time": time_writer(times_ms)(attempt.time_ms),
        "ghost": _verdict(attempt.time_ms, ghost, times_ms) if ghost else None,
        "challenge": challenge,
        "by_earlier_finish": finish is not None and finish["attempt"] != attempt.id,
        "replay_url": f"/replay/{attempt.id}" + (f"?with={rivals}" if rivals else ""),
    }


def _ghost_of(attempt: Attempt) -> Attempt | None:
    """A finish that a merge has since superseded is no ghost."""
    with suppress(Refusal):
        return ghost_with_id(attempt.ghost_id) if attempt.ghost_id else None
    return None


def _verdict(own_ms: int, ghost: Attempt, times_ms: Sequence[int | None]) -> GhostVerdictJson:
    assert ghost.time_ms is not None
    assert ghost.score is not None
    time = time_writer(times_ms)(ghost.time_ms)
    return {
        "ghost": {"name": owner_json(ghost)["name"], "score": ghost.score, "time": time},
        "time_difference_ms": own_ms - ghost.time_ms,
        "gap": _gap(own_ms, ghost.time_ms, times_ms),
    }


def _gap(one_ms: int, other_ms: int, beside_ms: Sequence[int | None]) -> str:
    return written_gap(one_ms, other_ms, beside_ms).replace(" ", "\N{NO-BREAK SPACE}")
