"""One page of any ranking, with the viewer's own row. Equal results share a rank."""

from collections.abc import Collection
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from samegrid.domain.leaderboards.counting import count
from samegrid.domain.leaderboards.leaderboard import Key, Leaderboard
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson
from samegrid.domain.replays.names import players_on_chart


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
    ranks: dict[Key, int] = {}
    for place, row in enumerate(page, start=places.start + 1):
        ranks.setdefault(leaderboard.key_of(row), place)
    total, counted = count(leaderboard, list(map(leaderboard.key_of, uncounted)))
    ranks |= counted
    ids = [row["player_id"] for row in (*page, *own, *(leaderboard.unplaced or ()))]
    players = players_on_chart(leaderboard.chart_id, Player.objects.in_bulk(ids).values())

    def named(row: dict[str, Any]) -> Any:
        figures = dict(row)
        return {"player": players[figures.pop("player_id")], **figures}

    def placed(row: dict[str, Any]) -> Any:
        return {"rank": ranks[leaderboard.key_of(row)], **named(row)}

    shared: LeaderboardJson = {"entries": list(map(placed, page)), "total": total, "me": None}
    if leaderboard.unplaced is not None:
        shared["unplaced"] = list(map(named, leaderboard.unplaced))
    mine = {row["player_id"]: placed(row) for row in own}
    return {each: {**shared, "me": mine.get(each)} for each in viewer_ids}


def times_around(leaderboard: Leaderboard, places: range) -> list[int | None]:
    """Those of a page, and of the row on either side of it."""
    rows = leaderboard.shown_rows.order_by(*leaderboard.order, "player_id")
    return [row.get("time_ms") for row in rows[max(places.start - 1, 0) : places.stop + 1]]
