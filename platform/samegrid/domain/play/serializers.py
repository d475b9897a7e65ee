"""Attempts as their owners see them."""

from collections.abc import Sequence
from typing import Any

from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.domain.charts.atlases import atlas_number
from samegrid.domain.charts.game_json import MoveJson
from samegrid.domain.charts.serializers import ChartJson, chart_json, public_seed
from samegrid.domain.play.histories import histories_of
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.queries import logs_of
from samegrid_games.history import History


class ResultJson(TypedDict):
    ranked: bool
    practice_reason: str | None
    time_ms: int
    score: int
    undone: int
    held: bool
    pending: bool
    """Its verdict is still to come, and until then it counts for nothing."""


class BriefAttemptJson(TypedDict):
    id: str
    game: str
    goal: str
    chart: ChartJson
    ranked: bool
    practice_reason: str | None
    racing: bool
    closed: bool
    paused: bool
    """Its clock stands at `elapsed_ms`."""
    can_pause: bool
    can_assist: bool
    """Whether its owner may ask for help. A racer must finish or give up first."""
    ghost: str | None
    continues: str | None
    """The attempt that Keep solving carried on from."""
    seq: int
    board: list[Any]
    score: int
    undone: int
    started_at: int
    server_now: int
    elapsed_ms: int
    result: ResultJson | None


class LoggedAttemptJson(BriefAttemptJson):
    moves: list[MoveJson]


def result_json(attempt: Attempt) -> ResultJson | None:
    if attempt.time_ms is None or attempt.score is None or attempt.undone is None:
        return None
    return {
        "ranked": attempt.ranked,
        "practice_reason": attempt.practice_reason or None,
        "time_ms": attempt.time_ms,
        "score": attempt.score,
        "undone": attempt.undone,
        "held": attempt.held,
        "pending": attempt.pending,
    }


def finish_json(finish: Attempt) -> ResultJson:
    result = result_json(finish)
    assert result is not None
    return result


def brief_attempt_json(attempt: Attempt, chart: ChartJson, history: History) -> BriefAttemptJson:
    now = clock.now()
    racing, can_pause = attempt.is_racing(now), attempt.can_pause(now)
    return {
        "id": attempt.id,
        "game": chart["game"],
        "goal": attempt.goal,
        "chart": chart,
        "ranked": attempt.ranked,
        "practice_reason": attempt.practice_reason or None,
        "racing": racing,
        "closed": attempt.is_closed(now),
        "paused": can_pause and attempt.paused_since is not None,
        "can_pause": can_pause,
        "can_assist": not racing,
        "ghost": attempt.ghost_id,
        "continues": attempt.continues_id,
        "seq": attempt.seq,
        "board": history.write_board(),
        "score": history.score,
        "undone": history.undone,
        "started_at": attempt.started_at,
        "server_now": now,
        "elapsed_ms": attempt.elapsed_ms(now),
        "result": result_json(attempt),
    }


def logged_attempts_json(attempts: Sequence[Attempt]) -> list[LoggedAttemptJson]:
    histories, logs = histories_of(attempts), logs_of(attempts)
    return [
        {
            **brief_attempt_json(each, chart_json(each.chart), histories[each.id]),
            "moves": logs[each.id],
        }
        for each in attempts
    ]


class OpenAttemptJson(TypedDict):
    id: str
    game: str
    size: int
    difficulty: str
    seed: int | None
    asked_difficulty: str | None
    atlas: int | None
    goal: str
    seq: int
    ranked: bool
    started_at: int


def open_attempt_json(attempt: Attempt) -> OpenAttemptJson:
    return {
        "id": attempt.id,
        "game": attempt.chart.game,
        "size": attempt.chart.size,
        "difficulty": attempt.chart.difficulty,
        "seed": public_seed(attempt.chart),
        "asked_difficulty": attempt.chart.asked_difficulty or None,
        "atlas": atlas_number(attempt.chart.recipe),
        "goal": attempt.goal,
        "seq": attempt.seq,
        "ranked": attempt.ranked,
        "started_at": attempt.started_at,
    }
