"""One page of any ranking, with the viewer's own row. Equal results share a rank."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NotRequired

from django.db.models import Count, Q, QuerySet
from typing_extensions import TypedDict

from samegrid.players.models import Player
from samegrid.players.snapshots import PlayerJson, player_json


class RowJson(TypedDict):
    """Which figures a row has depends on the board."""

    rank: int
    player: PlayerJson
    attempt: NotRequired[str]
    rating: NotRequired[int]
    races: NotRequired[int]
    time_ms: NotRequired[int]
    score: NotRequired[int]
    undone: NotRequired[int]
    fewest: NotRequired[int]
    finished: NotRequired[int]


class LeaderboardJson(TypedDict):
    entries: list[RowJson]
    total: int
    me: RowJson | None


@dataclass(frozen=True)
class Board:
    rows: QuerySet[Any, Any]
    """Of dictionaries, one for each player: `player_id` and the figures."""
    order: Sequence[str]


def page_of(board: Board, places: range, viewer_id: str | None) -> LeaderboardJson:
    page = list(board.rows.order_by(*board.order, "player_id")[places.start : places.stop])
    ranks: list[int] = []
    for index, row in enumerate(page):
        if index == 0:
            ranks.append(
                board.rows.filter(_better_than(row, board)).count() + 1 if places.start else 1
            )
        else:
            is_tie = _key(row, board) == _key(page[index - 1], board)
            ranks.append(ranks[-1] if is_tie else places.start + index + 1)
    own = list(board.rows.filter(player_id=viewer_id)[:1]) if viewer_id else []
    # Counting is nearly all the cost of a large board, so both counts share one pass.
    ahead = {"ahead": Count("player_id", filter=_better_than(own[0], board))} if own else {}
    counts = board.rows.aggregate(total=Count("player_id"), **ahead)
    players = Player.objects.in_bulk([row["player_id"] for row in page + own])

    def shown(row: dict[str, Any], rank: int) -> Any:
        figures = {key.removeprefix("total_"): value for key, value in row.items()}
        return {"rank": rank, "player": player_json(players[figures.pop("player_id")]), **figures}

    return {
        "entries": list(map(shown, page, ranks)),
        "total": counts["total"],
        "me": shown(own[0], counts["ahead"] + 1) if own else None,
    }


def _key(row: dict[str, Any], board: Board) -> list[Any]:
    return [row[term.removeprefix("-")] for term in board.order]


def _better_than(row: dict[str, Any], board: Board) -> Q:
    better, tied_so_far = Q(), Q()
    for term in board.order:
        field = term.removeprefix("-")
        comparison = "gt" if term.startswith("-") else "lt"
        better |= tied_so_far & Q(**{f"{field}__{comparison}": row[field]})
        tied_so_far &= Q(**{field: row[field]})
    return better
