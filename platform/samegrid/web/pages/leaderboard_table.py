"""What `partials/leaderboard.html` draws."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from samegrid.base.durations import time_writer
from samegrid.domain.leaderboards.paging import LeaderboardJson


class Column(NamedTuple):
    key: str
    heading: str


TIME = Column("time_ms", "Time")
SCORE = Column("score", "Score")


def leaderboard_table(
    page: LeaderboardJson,
    columns: list[Column],
    watch: str | None,
    nearby_ms: Iterable[int | None] = (),
) -> dict[str, Any]:
    """`watch` is the socket's key for it. The viewer's row is set apart if off the page.

    No time reads the same as a different one in the table, or in `nearby_ms`.
    """
    rows: list[dict[str, Any]] = [dict(row) for row in page["entries"]]
    me = page["me"]
    if me and all(row["player"] != me["player"] for row in rows):
        if rows and me["rank"] < rows[0]["rank"]:
            rows = [dict(me), rows[0] | {"after_gap": True}, *rows[1:]]
        else:
            rows.append({**me, "after_gap": True})
    unplaced: list[dict[str, Any]] = [dict(row) for row in page.get("unplaced", ())]
    timed = [row for row in rows + unplaced if "time_ms" in row]
    write = time_writer([*nearby_ms, *(row["time_ms"] for row in timed)])
    for row in timed:
        row["time"] = write(row["time_ms"])
    return {
        "rows": rows,
        "unplaced": unplaced,
        "columns": columns,
        "total": page["total"],
        "watch": watch,
    }
