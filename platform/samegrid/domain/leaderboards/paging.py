"""One page of any ranking, with the viewer's own row. Equal results share a rank."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypeAlias

from django.db.models import Count, Q, QuerySet
from typing_extensions import TypedDict

from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson
from samegrid.domain.replays.names import players_on_chart

_Key: TypeAlias = tuple[int, ...]

_COUNTS_IN_A_PASS = 50


class _FiguresJson(TypedDict):
    """Which figures a row has depends on the leaderboard."""

    player: PlayerJson
    attempt: NotRequired[str]
    rating: NotRequired[int]
    races: NotRequired[int]
    provisional: NotRequired[bool]
    time_ms: NotRequired[int]
    score: NotRequired[int]
    undone: NotRequired[int]
    fewest: NotRequired[int]
    finished: NotRequired[int]


class RowJson(_FiguresJson):
    rank: int


class UnplacedJson(_FiguresJson):
    reason: Literal["late", "owner"]


class LeaderboardJson(TypedDict):
    entries: list[RowJson]
    total: int
    me: RowJson | None
    unplaced: NotRequired[list[UnplacedJson]]
    """Of a chart that the club has set: the first finishes that it leaves out."""


@dataclass(frozen=True)
class Leaderboard:
    rows: QuerySet[Any, Any]
    """Of dictionaries, one for each player: `player_id` and the figures."""
    order: Sequence[str]
    chart_id: str | None = None
    unplaced: Sequence[dict[str, Any]] | None = None
    """Rows that take no place, each with its `reason`."""
    is_public: bool = True
    """False for one that only a club's members see."""

    @property
    def shown_rows(self) -> QuerySet[Any, Any]:
        unlisted = Player.objects.filter(kept_from_leaderboards=True)
        return self.rows.exclude(player__in=unlisted) if self.is_public else self.rows


def page_of(leaderboard: Leaderboard, places: range, viewer_id: str | None) -> LeaderboardJson:
    return pages_for(leaderboard, places, [viewer_id])[viewer_id]


def pages_for(
    leaderboard: Leaderboard, places: range, viewer_ids: Collection[str | None]
) -> dict[str | None, LeaderboardJson]:
    """The same page for each viewer, read once. Only `me` differs."""
    page = list(
        leaderboard.shown_rows.order_by(*leaderboard.order, "player_id")[places.start : places.stop]
    )
    own = list(leaderboard.shown_rows.filter(player_id__in=[each for each in viewer_ids if each]))
    # A page's first row may tie with the last of the page before.
    uncounted = own + page[:1] if places.start else own
    ranks: dict[_Key, int] = {}
    for place, row in enumerate(page, start=places.start + 1):
        ranks.setdefault(_key(row, leaderboard), place)
    total, counted = _count(leaderboard, uncounted)
    ranks |= counted
    ids = [row["player_id"] for row in (*page, *own, *(leaderboard.unplaced or ()))]
    players = players_on_chart(leaderboard.chart_id, Player.objects.in_bulk(ids).values())

    def named(row: dict[str, Any]) -> Any:
        figures = dict(row)
        return {"player": players[figures.pop("player_id")], **figures}

    def placed(row: dict[str, Any]) -> Any:
        return {"rank": ranks[_key(row, leaderboard)], **named(row)}

    shared: LeaderboardJson = {"entries": list(map(placed, page)), "total": total, "me": None}
    if leaderboard.unplaced is not None:
        shared["unplaced"] = list(map(named, leaderboard.unplaced))
    mine = {row["player_id"]: placed(row) for row in own}
    return {each: {**shared, "me": mine.get(each)} for each in viewer_ids}


def times_around(leaderboard: Leaderboard, places: range) -> list[int | None]:
    """Those of a page, and of the row on either side of it."""
    rows = leaderboard.shown_rows.order_by(*leaderboard.order, "player_id")
    return [row.get("time_ms") for row in rows[max(places.start - 1, 0) : places.stop + 1]]


def _count(leaderboard: Leaderboard, rows: Sequence[dict[str, Any]]) -> tuple[int, dict[_Key, int]]:
    """The length, and the rank of each row. This is nearly all a large leaderboard's cost."""
    distinct = list({_key(row, leaderboard): row for row in rows}.items())
    total = 0
    ranks: dict[_Key, int] = {}
    for start in range(0, len(distinct) or 1, _COUNTS_IN_A_PASS):
        some = distinct[start : start + _COUNTS_IN_A_PASS]
        ahead = {
            f"ahead_{index}": Count("player_id", filter=_better_than(row, leaderboard))
            for index, (_, row) in enumerate(some)
        }
        counts = leaderboard.shown_rows.aggregate(total=Count("player_id"), **ahead)
        total = counts["total"]
        ranks |= {key: counts[name] + 1 for name, (key, _) in zip(ahead, some, strict=True)}
    return total, ranks


def _key(row: dict[str, Any], leaderboard: Leaderboard) -> _Key:
    return tuple(row[term.removeprefix("-")] for term in leaderboard.order)


def _better_than(row: dict[str, Any], leaderboard: Leaderboard) -> Q:
    better, tied_so_far = Q(), Q()
    for term in leaderboard.order:
        field = term.removeprefix("-")
        comparison = "gt" if term.startswith("-") else "lt"
        better |= tied_so_far & Q(**{f"{field}__{comparison}": row[field]})
        tied_so_far &= Q(**{field: row[field]})
    return better
