"""One page of a leaderboard, as a table."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from samegrid.base.durations import time_writer
from samegrid.base.saying import Counted, Text, say
from samegrid.domain.leaderboards.paging import LeaderboardJson, RowJson, UnplacedJson
from samegrid.web.panels.people import ListedPlayerJson, listed_player


class Column(NamedTuple):
    key: Literal["time_ms", "score", "rating", "races", "fewest", "finished"]
    heading: Text


TIME = Column("time_ms", Text("Time"))
SCORE = Column("score", Text("Score"))


class TableRowJson(TypedDict):
    place: int | Literal["late", "owner"]
    """A rank, or why the row has none."""
    player: ListedPlayerJson
    cells: list[str]
    remark: str | None
    """Under the first cell: what else decides the order."""
    attempt: str | None
    after_gap: bool


class TableJson(TypedDict):
    game: str
    headings: list[str]
    rows: list[TableRowJson]
    unplaced: list[TableRowJson]


def table_json(
    game: str,
    page: LeaderboardJson,
    columns: Sequence[Column],
    nearby_ms: Iterable[int | None] = (),
    *,
    viewer_id: str | None,
) -> TableJson:
    """The viewer's row is set apart if it is off the page.

    No time reads the same as a different one in the table, or in `nearby_ms`.
    """
    placed, me, unplaced = page["entries"], page["me"], page.get("unplaced", [])
    after_gap = None
    if me and all(row["player"] != me["player"] for row in placed):
        is_above = bool(placed) and me["rank"] < placed[0]["rank"]
        placed, after_gap = ([me, *placed], placed[0]) if is_above else ([*placed, me], me)
    rows: list[RowJson | UnplacedJson] = [*placed, *unplaced]
    write = time_writer([*nearby_ms, *(row.get("time_ms") for row in rows)])

    def shown(row: RowJson | UnplacedJson, place: int | Literal["late", "owner"]) -> TableRowJson:
        return {
            "place": place,
            "player": listed_player(row["player"], viewer_id),
            "cells": [write(row[key]) if key == "time_ms" else str(row[key]) for key, _ in columns],
            "remark": _remark(row, columns[0]),
            "attempt": row.get("attempt"),
            "after_gap": row is after_gap,
        }

    return {
        "game": game,
        "headings": [say(column.heading) for column in columns],
        "rows": [shown(row, row["rank"]) for row in placed],
        "unplaced": [shown(row, row["reason"]) for row in unplaced],
    }


def _remark(row: RowJson | UnplacedJson, first: Column) -> str | None:
    if first == SCORE and row["undone"]:
        return say(Counted("{count} undone", "{count} undone", row["undone"]))
    return say("rating::a first guess") if row.get("provisional") else None
