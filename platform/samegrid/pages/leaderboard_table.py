"""What `partials/leaderboard.html` draws."""

from typing import Any, NamedTuple

from samegrid.leaderboards.paging import LeaderboardJson


class Column(NamedTuple):
    key: str
    heading: str


TIME = Column("time_ms", "Time")
SCORE = Column("score", "Score")


def leaderboard_table(
    page: LeaderboardJson, columns: list[Column], watch: str | None
) -> dict[str, Any]:
    """`watch` is the socket's key for the board. The viewer's row is set apart if off the page."""
    rows: list[dict[str, Any]] = [dict(row) for row in page["entries"]]
    me = page["me"]
    if me and all(row["player"] != me["player"] for row in rows):
        if rows and me["rank"] < rows[0]["rank"]:
            rows = [dict(me), rows[0] | {"after_gap": True}, *rows[1:]]
        else:
            rows.append({**me, "after_gap": True})
    return {"rows": rows, "columns": columns, "total": page["total"], "watch": watch}
