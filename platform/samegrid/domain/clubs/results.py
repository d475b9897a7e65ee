"""How each member did on each set chart. The club's page, export and leaderboard all read this."""

import csv
import io
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from django.db.models import Q
from typing_extensions import TypedDict

from samegrid.domain.clubs.models import Club, SetChart
from samegrid.domain.play.models import Attempt, FirstFinish
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson, player_json

_COLUMNS = (
    "set_at closes_at game size difficulty goal name player_id status seconds score finished_at"
)


Status = Literal["not_started", "in_progress", "finished", "late", "practice", "pending", "held"]


class MemberResultJson(TypedDict):
    player: PlayerJson
    status: Status
    counts_as: Status | Literal["owner"]
    """The status, but for the owner, who set the chart and owes no result. Only "finished" has a
    place on the club's leaderboard."""
    attempt: str | None
    """The first finish."""
    time_ms: int | None
    score: int | None
    finished_at: int | None


def members_of(club: Club) -> list[Player]:
    """Whoever has left has no results in the club, until they come back."""
    return [membership.player for membership in club.memberships.select_related("player")]


def results_of(
    club: Club, set_charts: Sequence[SetChart], members: Sequence[Player]
) -> dict[str, list[MemberResultJson]]:
    """By set chart. A member's standing first finish speaks for them, or else their earliest."""
    theirs = Q(player__in=members, chart__in=[set_chart.chart_id for set_chart in set_charts])
    standing = FirstFinish.objects.standing().filter(theirs).select_related("attempt")
    firsts = {_key(first): first for first in standing}
    rulings = dict(club.rulings.values_list("attempt", "held"))
    attempts: dict[tuple[str, str, str], Attempt] = {}
    for attempt in sorted(
        Attempt.objects.filter(theirs), key=lambda a: (not a.finished, a.started_at)
    ):
        attempts.setdefault(_key(attempt), attempt)

    def result(task: SetChart, member: Player) -> MemberResultJson:
        key = (task.chart_id, task.goal, member.id)
        first = firsts.get(key)
        status, time_ms, score, finished_at = _outcome(first, attempts.get(key), task, rulings)
        return {
            "player": player_json(member),
            "status": status,
            "counts_as": "owner" if member.id == club.owner_id else status,
            "attempt": first.attempt_id if first else None,
            "time_ms": time_ms,
            "score": score,
            "finished_at": finished_at,
        }

    return {task.id: [result(task, member) for member in members] for task in set_charts}


def _key(row: Attempt | FirstFinish) -> tuple[str, str, str]:
    return row.chart_id, row.goal, row.player_id


class _Outcome(NamedTuple):
    status: Status
    time_ms: int | None = None
    score: int | None = None
    finished_at: int | None = None


def _outcome(
    first: FirstFinish | None, attempt: Attempt | None, task: SetChart, rulings: Mapping[str, bool]
) -> _Outcome:
    if first:
        timing: Status = "finished" if first.finished_at <= task.closes_at else "late"
        is_pending = first.attempt.pending and first.attempt_id not in rulings
        kept_out: Status = "pending" if is_pending else "held"
        status = kept_out if rulings.get(first.attempt_id, first.held) else timing
        return _Outcome(status, first.time_ms, first.score, first.finished_at)
    if attempt and attempt.time_ms is not None:
        return _Outcome(
            "practice", attempt.time_ms, attempt.score, attempt.started_at + attempt.time_ms
        )
    return _Outcome("in_progress" if attempt else "not_started")


def results_csv(club: Club) -> bytes:
    """With a byte-order mark, without which Excel garbles every name that is not ASCII."""
    set_charts = list(club.set_charts.select_related("chart").order_by("created_at"))
    results = results_of(club, set_charts, members_of(club))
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
            how = [result["counts_as"], seconds, result["score"], _utc(result["finished_at"])]
            table.writerow([*about, *who, *how])
    return text.getvalue().encode("utf-8-sig")


def _utc(instant: int | None) -> str:
    if instant is None:
        return ""
    return datetime.fromtimestamp(instant // 1000, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _as_text(name: str) -> str:
    """A spreadsheet would run a name that begins like a formula."""
    return f"'{name}" if name.startswith(tuple("=+-@＝＋－＠")) else name
