"""How each member did on each set chart. The club's page, export and leaderboard all read this."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from django.db.models import Q
from typing_extensions import TypedDict

from samegrid.base.spreadsheets import csv_file, text_cell
from samegrid.domain.clubs.models import Club, SetChart
from samegrid.domain.clubs.queries import owner_ids
from samegrid.domain.play.models import Attempt, FirstFinish
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson, player_json

_COLUMNS = (
    "set_at closes_at game size difficulty goal name player_id status seconds score finished_at "
    "title opens_at"
)


Status = Literal["not_started", "in_progress", "finished", "late", "practice", "pending", "held"]


class MemberResultJson(TypedDict):
    player: PlayerJson
    status: Status
    counts_as: Status | Literal["owner"]
    """The status, but for an owner, who set the chart and owes no result. Only "finished" has a
    place on the club's leaderboard."""
    attempt: str | None
    """The first finish."""
    time_ms: int | None
    score: int | None
    finished_at: int | None


class Outcome(NamedTuple):
    status: Status
    attempt: str | None = None
    time_ms: int | None = None
    score: int | None = None
    finished_at: int | None = None


def members_of(club: Club) -> list[Player]:
    """Whoever has left has no results in the club, until they come back. A team has none."""
    people = club.memberships.filter(player__mates=None)
    return [membership.player for membership in people.select_related("player")]


def results_of(
    club: Club, set_charts: Sequence[SetChart], members: Sequence[Player]
) -> dict[str, list[MemberResultJson]]:
    """By set chart."""
    outcomes, owners = outcomes_of(club, set_charts, members), owner_ids(club)

    def result(member: Player, outcome: Outcome) -> MemberResultJson:
        return {
            "player": player_json(member),
            "status": outcome.status,
            "counts_as": "owner" if member.id in owners else outcome.status,
            "attempt": outcome.attempt,
            "time_ms": outcome.time_ms,
            "score": outcome.score,
            "finished_at": outcome.finished_at,
        }

    return {
        task.id: [result(member, outcomes[task.id][member.id]) for member in members]
        for task in set_charts
    }


def outcomes_of(
    club: Club, set_charts: Sequence[SetChart], members: Sequence[Player]
) -> dict[str, dict[str, Outcome]]:
    """By set chart and member. A standing first finish speaks for them, or else their earliest try.

    It reads plain rows, since a large club has tens of thousands.
    """
    theirs = Q(player__in=members, chart__in=[task.chart_id for task in set_charts])
    key = ("chart", "goal", "player")
    standing = FirstFinish.objects.standing().filter(theirs)
    figures = ("attempt", "time_ms", "score", "finished_at", "held", "attempt__pending")
    firsts = {row[:3]: _First(*row[3:]) for row in standing.values_list(*key, *figures)}
    rulings = dict(club.rulings.values_list("attempt", "held"))
    others = Attempt.objects.filter(theirs).exclude(first_finish__superseded=False)
    tries: dict[tuple[str, ...], Outcome] = {}
    for chart, goal, player, started_at, time_ms, score in others.order_by(
        "-started_at"
    ).values_list(*key, "started_at", "time_ms", "score"):
        if time_ms is None:
            tries.setdefault((chart, goal, player), Outcome("in_progress"))
        else:
            ended_at = started_at + time_ms
            tries[chart, goal, player] = Outcome("practice", None, time_ms, score, ended_at)

    def outcome(task: SetChart, member_id: str, *, has_opened: bool) -> Outcome:
        if not has_opened:  # A result that a member had already would tell which puzzle it is.
            return _NOT_STARTED
        if first := firsts.get((task.chart_id, task.goal, member_id)):
            return Outcome(_status(first, task, rulings), *first[:4])
        return tries.get((task.chart_id, task.goal, member_id), _NOT_STARTED)

    return {
        task.id: {each.id: outcome(task, each.id, has_opened=has_opened) for each in members}
        for task in set_charts
        for has_opened in [task.has_opened]
    }


_NOT_STARTED = Outcome("not_started")


class _First(NamedTuple):
    attempt: str
    time_ms: int
    score: int
    finished_at: int
    held: bool
    pending: bool


def _status(first: _First, task: SetChart, rulings: Mapping[str, bool]) -> Status:
    if rulings.get(first.attempt, first.held):
        return "pending" if first.pending and first.attempt not in rulings else "held"
    return "finished" if first.finished_at <= task.closes_at else "late"


def results_csv(club: Club) -> bytes:
    set_charts = list(club.set_charts.opened().select_related("chart").order_by("created_at"))
    results = results_of(club, set_charts, members_of(club))
    rows: list[Sequence[object]] = [_COLUMNS.split()]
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
            who = [text_cell(player["name"]), f"p-{player['id']}"]
            how = [result["counts_as"], seconds, result["score"], _utc(result["finished_at"])]
            rows.append([*about, *who, *how, text_cell(task.title), _utc(task.opened_at)])
    return csv_file(rows)


def _utc(instant: int | None) -> str:
    if instant is None:
        return ""
    return datetime.fromtimestamp(instant // 1000, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
