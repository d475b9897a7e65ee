"""A chart's first finishes, in order. Equal results share a rank."""

from collections.abc import Sequence

from django.db.models import Q, QuerySet
from typing_extensions import TypedDict

from samegrid.charts.models import Chart
from samegrid.play.models import FirstFinish
from samegrid.play.ordering import sort_key
from samegrid.players.models import Player
from samegrid.players.snapshots import PlayerJson, player_json


class RowJson(TypedDict):
    rank: int
    player: PlayerJson
    time_ms: int
    score: int
    undone: int


class LeaderboardJson(TypedDict):
    entries: list[RowJson]
    total: int
    me: RowJson | None


def leaderboard(
    chart: Chart, goal: str, order: Sequence[str], rows: range, viewer: Player
) -> LeaderboardJson:
    finishes = FirstFinish.objects.filter(chart=chart, goal=goal, held=False)
    ordered = finishes.select_related("player").order_by(*order, "finished_at", "id")
    page = list(ordered[rows.start : rows.stop])
    entries: list[RowJson] = []
    for index, finish in enumerate(page):
        if index == 0:
            rank = _rank_of(finish, finishes, order)
        elif sort_key(finish, order) != sort_key(page[index - 1], order):
            rank = rows.start + index + 1
        entries.append(_row(finish, rank))
    own = ordered.filter(player=viewer).first()
    return {
        "entries": entries,
        "total": finishes.count(),
        "me": _row(own, _rank_of(own, finishes, order)) if own else None,
    }


def _rank_of(finish: FirstFinish, finishes: QuerySet[FirstFinish], order: Sequence[str]) -> int:
    better, tied_so_far = Q(), Q()
    for term in order:
        field = term.removeprefix("-")
        comparison = "gt" if term.startswith("-") else "lt"
        better |= tied_so_far & Q(**{f"{field}__{comparison}": getattr(finish, field)})
        tied_so_far &= Q(**{field: getattr(finish, field)})
    return finishes.filter(better).count() + 1


def _row(finish: FirstFinish, rank: int) -> RowJson:
    return {
        "rank": rank,
        "player": player_json(finish.player),
        "time_ms": finish.time_ms,
        "score": finish.score,
        "undone": finish.undone,
    }
