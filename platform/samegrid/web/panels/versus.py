"""A finish beside the one that it set out to beat, with their times written alike."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from samegrid.base.durations import time_writer
from samegrid.base.saying import say
from samegrid.domain.challenges.comparison import ComparisonJson, compare, mark_of
from samegrid.domain.challenges.gaps import written_gap
from samegrid.domain.challenges.winning import Mark, Target, margin_of, winner_of
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.emblems import EmblemJson
from samegrid.domain.players.serializers import PlayerJson
from samegrid.web.panels.headline import NAME


class SideJson(TypedDict):
    """A score that is only claimed has no name, emblem or time."""

    name: str | None
    emblem: EmblemJson | None
    score: int
    time: str | None


class ContestJson(ComparisonJson):
    score: int
    time: str
    gap: str | None
    verdict: str | None
    """Who won and by how much, with {name} for the sender. None while the finish does not count."""


class VersusJson(TypedDict):
    target: SideJson
    own: ContestJson | None
    """None unless the player has a first finish."""


def versus_json(
    sender: PlayerJson | None,
    target: Target,
    first: Attempt | None,
    beside_ms: Sequence[int | None] = (),
) -> VersusJson:
    write = time_writer([target.time_ms, first.time_ms if first else None, *beside_ms])
    time = None if target.time_ms is None else write(target.time_ms)
    name, emblem = (sender["name"], sender["emblem"]) if sender else (None, None)
    side: SideJson = {"name": name, "emblem": emblem, "score": target.score, "time": time}
    if first is None or (comparison := compare(first, target)) is None:
        return {"target": side, "own": None}
    own = mark_of(first)
    gap = None if target.time_ms is None else unbroken_gap(own.time_ms, target.time_ms, beside_ms)
    verdict = _verdict(own, target, beside_ms) if first.counts else None
    return {
        "target": side,
        "own": {
            **comparison,
            "score": own.score,
            "time": write(own.time_ms),
            "gap": gap,
            "verdict": verdict,
        },
    }


def _verdict(own: Mark, target: Target, beside_ms: Sequence[int | None]) -> str:
    if (margin := margin_of(own, target, beside_ms)) is None:
        if target.time_ms is None:
            return say("You tied with the link")
        return say("You tied with {name}", name=NAME)
    gap, won = _unbroken(margin), winner_of(own, target) == "you"
    if target.time_ms is None:
        return (
            say("You beat the link by {gap}", gap=gap)
            if won
            else say("The link wins by {gap}", gap=gap)
        )
    if won:
        return say("You beat {name} by {gap}", name=NAME, gap=gap)
    return say("{name} wins by {gap}", name=NAME, gap=gap)


def unbroken_gap(one_ms: int, other_ms: int, beside_ms: Sequence[int | None] = ()) -> str:
    return _unbroken(written_gap(one_ms, other_ms, beside_ms))


def _unbroken(amount: str) -> str:
    return amount.replace(" ", "\N{NO-BREAK SPACE}")
