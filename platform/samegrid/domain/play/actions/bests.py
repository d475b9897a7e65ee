"""The fewest that a player has needed on a chart, in a game that keeps that."""

from collections.abc import Iterable, Mapping, Sequence
from math import inf
from typing import TypeAlias

from samegrid.domain.charts.models import Sighting
from samegrid.domain.play.models import (
    Attempt,
    PersonalBest,
    PracticeReason,
)
from samegrid_games.game import TOP_SCORE

Key: TypeAlias = tuple[str, str, str]
"""The player, the chart and the goal."""


def keep_bests(fewest: Mapping[Key, int]) -> None:
    """Each unless a better one is stored."""
    if not fewest:
        return
    offered = [
        PersonalBest(player_id=player_id, chart_id=chart_id, goal=goal, fewest=used)
        for (player_id, chart_id, goal), used in sorted(fewest.items())
    ]
    PersonalBest.objects.bulk_create(offered, ignore_conflicts=True)
    players, charts, _ = zip(*fewest, strict=True)
    stored = PersonalBest.objects.filter(player__in=players, chart__in=charts)
    for best in stored.order_by("id"):
        used = fewest.get((best.player_id, best.chart_id, best.goal), best.fewest)
        if used < best.fewest:
            stored.filter(id=best.id, fewest__gt=used).update(fewest=used)


def record_bests(finishes: Iterable[Attempt]) -> None:
    """Practice counts too, until the player has had a hint or been shown a solution."""
    unaided = _unaided([each for each in finishes if _may_be_a_best(each)])
    best_last = sorted(unaided, key=_used, reverse=True)
    keep_bests({(each.player_id, each.chart_id, each.goal): _used(each) for each in best_last})


def _may_be_a_best(attempt: Attempt) -> bool:
    stands = attempt.finished and not attempt.held and not attempt.pending
    is_a_person = attempt.practice_reason != PracticeReason.PACER
    return stands and is_a_person and attempt.chart.rules.fewest is not None


def _used(finish: Attempt) -> int:
    return TOP_SCORE - (finish.score or 0)


def _unaided(finishes: Sequence[Attempt]) -> list[Attempt]:
    if not finishes:
        return []
    helped = Sighting.objects.helped().filter(
        player__in={finish.player_id for finish in finishes},
        fingerprint__in={finish.chart.fingerprint for finish in finishes},
    )
    helped_at = {
        (each.player_id, each.fingerprint): min(filter(None, (each.revealed_at, each.hinted_at)))
        for each in helped
    }
    return [
        finish
        for finish in finishes
        if helped_at.get((finish.player_id, finish.chart.fingerprint), inf)
        > finish.started_at + (finish.time_ms or 0)
    ]


def withdraw_best(attempt: Attempt) -> None:
    """If it set the personal best, the best of the player's other finishes takes its place."""
    if attempt.chart.rules.fewest is None:
        return
    theirs = {"player": attempt.player_id, "chart": attempt.chart_id, "goal": attempt.goal}
    if PersonalBest.objects.filter(fewest=_used(attempt), **theirs).delete()[0]:
        record_bests(Attempt.objects.filter(**theirs).select_related("chart"))
