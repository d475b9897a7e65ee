"""A player's dailies: where each stands, and the streaks. Nothing here makes a chart."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import date, timedelta
from typing import Literal

from django.db.models import QuerySet
from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.domain.charts.catalogue import usual_difficulty
from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.models import Daily
from samegrid.domain.dailies.outcomes import KEEPS_STREAK, Outcome, outcome_of, reveals_to
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.registry import engine_named

ARCHIVE_PAGE = 60
_ONE_DAY = timedelta(days=1)


class DailyJson(TypedDict):
    game: str
    day: str
    size: int
    difficulty: str
    chart: str | None
    state: Literal["new", "in_progress", "finished"]
    attempt: str | None
    """The one that speaks for the player: their first finish, or else their first try."""
    outcome: Outcome | None
    held: bool
    time_ms: int | None
    score: int | None
    ends_at: int
    closes_at: int


class StreakJson(TypedDict):
    current: int
    longest: int


class DailyFinishJson(TypedDict):
    day: str
    is_today: bool
    outcome: Outcome
    repeat: bool
    """It is practice, on a daily that the player had finished already."""
    streak: int | None
    """The run of days up to this one, if the finish kept it going."""
    left: int
    """How many of today's dailies the player has yet to finish."""


def todays_dailies(player: Player | None) -> list[DailyJson]:
    today = calendar.day_at(clock.now())
    made = {row["game"]: row for row in _described(Daily.objects.filter(day=today), player)}
    return [made.get(game) or _unplayed(game, today) for game in GAME_NAMES]


def past_dailies(player: Player | None, game: str, before: date | None) -> list[DailyJson]:
    """Newest first."""
    today = calendar.day_at(clock.now())
    past = Daily.objects.filter(game=game, day__lt=min(before or today, today))
    return _described(past.order_by("-day")[:ARCHIVE_PAGE], player)


def _unplayed(game: str, day: date) -> DailyJson:
    engine = engine_named(game)
    return {
        "game": game,
        "day": day.isoformat(),
        "size": engine.default_size,
        "difficulty": usual_difficulty(engine, engine.default_size),
        "chart": None,
        "state": "new",
        "attempt": None,
        "outcome": None,
        "held": False,
        "time_ms": None,
        "score": None,
        "ends_at": calendar.ends_at(day),
        "closes_at": calendar.closes_at(day),
    }


def _described(dailies: QuerySet[Daily], player: Player | None) -> list[DailyJson]:
    rows: dict[str, DailyJson] = {
        chart_id: {**_unplayed(game, day), "chart": chart_id, "size": size, "difficulty": grade}
        for game, day, chart_id, size, grade in dailies.values_list(
            "game", "day", "chart", "chart__size", "chart__difficulty"
        )
    }
    if player is None:
        return list(rows.values())
    now, reveals = clock.now(), reveals_to(player)
    tries = _attempts_of(player).filter(chart_id__in=rows)
    for attempt in sorted(tries, key=lambda each: _precedence(each, now)):
        row = rows[attempt.chart_id]
        if row["attempt"]:
            continue
        row.update({"state": "in_progress", "attempt": attempt.id, "held": attempt.held})
        if attempt.finished:
            outcome = _outcome(attempt, reveals)
            row.update({"state": "finished", "outcome": outcome})
        if attempt.ranked:
            row.update({"time_ms": attempt.time_ms, "score": attempt.score})
    return list(rows.values())


def _attempts_of(player: Player) -> QuerySet[Attempt]:
    attempts = Attempt.objects.filter(player=player).select_related("chart__daily")
    return attempts.defer("chart__puzzle", "chart__solutions", "chart__facts")


def _outcome(finish: Attempt, reveals: Mapping[str, int | None]) -> Outcome:
    return outcome_of(finish, finish.chart.daily.day, reveals.get(finish.chart.fingerprint))


def _precedence(attempt: Attempt, now: int) -> tuple[int, ...]:
    return not attempt.finished, attempt.is_closed(now), not attempt.ranked, attempt.started_at


def daily_finish(player: Player, attempt: Attempt) -> DailyFinishJson | None:
    """None unless the attempt is a finish of some day's daily."""
    daily = Daily.objects.filter(chart=attempt.chart_id).first()
    if daily is None or not attempt.finished:
        return None
    outcome = outcome_of(attempt, daily.day, reveals_to(player).get(attempt.chart.fingerprint))
    [row] = _described(Daily.objects.filter(id=daily.id), player)
    repeat = row["attempt"] != attempt.id
    kept = outcome in KEEPS_STREAK and not repeat
    return {
        "day": daily.day.isoformat(),
        "is_today": daily.day == calendar.day_at(clock.now()),
        "outcome": outcome,
        "repeat": repeat,
        "streak": _runs(_days_kept(player)[daily.game])[daily.day] if kept else None,
        "left": sum(each["state"] != "finished" for each in todays_dailies(player)),
    }


def streaks(player: Player | None) -> dict[str, StreakJson]:
    """By game. Any finish in time keeps a streak, unless the solution had been revealed."""
    kept = _days_kept(player) if player else {}
    return {game: _streak(kept.get(game, ())) for game in GAME_NAMES}


def _days_kept(player: Player) -> dict[str, set[date]]:
    reveals = reveals_to(player)
    finishes = _attempts_of(player).filter(time_ms__isnull=False, chart__daily__isnull=False)
    kept: dict[str, set[date]] = defaultdict(set)
    for finish in finishes:
        if _outcome(finish, reveals) in KEEPS_STREAK:
            kept[finish.chart.game].add(finish.chart.daily.day)
    return kept


def _runs(days: Collection[date]) -> dict[date, int]:
    """The length of the run that ends on each day."""
    run_ending_on: dict[date, int] = {}
    for day in sorted(days):
        run_ending_on[day] = run_ending_on.get(day - _ONE_DAY, 0) + 1
    return run_ending_on


def _streak(days: Collection[date]) -> StreakJson:
    run_ending_on, today = _runs(days), calendar.day_at(clock.now())
    # Today's can still be played, so a run that ended yesterday is alive.
    current = run_ending_on.get(today) or run_ending_on.get(today - _ONE_DAY, 0)
    return {"current": current, "longest": max(run_ending_on.values(), default=0)}
