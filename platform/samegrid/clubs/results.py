"""How each member did on each set chart."""

import csv
import io
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Literal

from typing_extensions import TypedDict

from samegrid.clubs.models import Club, SetChart
from samegrid.play.models import Attempt
from samegrid.players.models import Player
from samegrid.players.snapshots import PlayerJson, player_json

_COLUMNS = (
    "set_at closes_at game size difficulty goal name player_id status seconds score finished_at"
)


class MemberResultJson(TypedDict):
    player: PlayerJson
    status: Literal["not_started", "in_progress", "finished", "late", "practice", "held"]
    time_ms: int | None
    score: int | None
    finished_at: int | None


def results_of(
    set_charts: Sequence[SetChart], members: Sequence[Player]
) -> dict[str, list[MemberResultJson]]:
    """By set chart. A member's ranked finish speaks for them, or else their earliest."""
    attempts = Attempt.objects.filter(
        player__in=members, chart__in=[set_chart.chart_id for set_chart in set_charts]
    )
    telling: dict[tuple[str, str, str], Attempt] = {}
    for attempt in sorted(attempts, key=lambda a: (not a.finished, not a.ranked, a.started_at)):
        telling.setdefault((attempt.chart_id, attempt.goal, attempt.player_id), attempt)
    return {
        task.id: [
            _result(member, telling.get((task.chart_id, task.goal, member.id)), task.closes_at)
            for member in members
        ]
        for task in set_charts
    }


def _result(member: Player, attempt: Attempt | None, closes_at: int) -> MemberResultJson:
    result: MemberResultJson = {
        "player": player_json(member),
        "status": "in_progress" if attempt else "not_started",
        "time_ms": None,
        "score": None,
        "finished_at": None,
    }
    if attempt and attempt.time_ms is not None:
        finished_at = attempt.started_at + attempt.time_ms
        result.update(
            {"time_ms": attempt.time_ms, "score": attempt.score, "finished_at": finished_at}
        )
        if attempt.held or not attempt.ranked:
            result["status"] = "held" if attempt.held else "practice"
        else:
            result["status"] = "finished" if finished_at <= closes_at else "late"
    return result


def results_csv(club: Club) -> bytes:
    """With a byte-order mark, without which Excel garbles every name that is not ASCII."""
    set_charts = list(club.set_charts.select_related("chart").order_by("created_at"))
    members = [membership.player for membership in club.memberships.select_related("player")]
    results = results_of(set_charts, members)
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(_COLUMNS.split())
    for task in set_charts:
        about = [
            _utc(task.created_at),
            _utc(task.closes_at),
            task.chart.game,
            task.chart.size,
            task.chart.difficulty,
            task.goal,
        ]
        for result in results[task.id]:
            player, time_ms = result["player"], result["time_ms"]
            seconds = "" if time_ms is None else f"{time_ms / 1000:.3f}"
            who = [_as_text(player["name"]), f"p-{player['id']}"]
            how = [result["status"], seconds, result["score"], _utc(result["finished_at"])]
            table.writerow([*about, *who, *how])
    return text.getvalue().encode("utf-8-sig")


def _utc(instant: int | None) -> str:
    if instant is None:
        return ""
    return datetime.fromtimestamp(instant // 1000, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _as_text(name: str) -> str:
    """A spreadsheet would run a name that begins like a formula."""
    return f"'{name}" if name.startswith(tuple("=+-@＝＋－＠")) else name
