"""A player's dailies: where each stands, and the streaks. Nothing here makes a chart."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta
from typing import Literal, TypeAlias

from django.db.models import QuerySet
from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.hardness import hardness_on
from samegrid.domain.dailies.models import Daily
from samegrid.domain.dailies.outcomes import KEEPS_STREAK, Outcome, outcome_of, reveals_to
from samegrid.domain.dailies.points import points_for
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid_games.registry import GAME_NAMES, game_named
from samegrid_solvers.registry import engine_named

ARCHIVE_PAGE = 60
_ONE_DAY = timedelta(days=1)


DaysKept: TypeAlias = Mapping[str, set[date]]
"""By game, the days on which a player kept its streak."""


class WhichDailyJson(TypedDict):
    day: str
    number: int
    closes_at: int
    """A finish from then on keeps no streak, however long it was paused."""


class DailyJson(WhichDailyJson):
    game: str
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
    points: int
    """For the weekly table."""
    ends_at: int


class StreakJson(TypedDict):
    current: int
    longest: int


class DailyStepJson(TypedDict):
    game: str
    title: str
    finished: bool


class DailyFinishJson(WhichDailyJson):
    is_today: bool
    outcome: Outcome
    repeat: bool
    """It is practice, on a daily that the player had finished already."""
    streak: int | None
    """The run of days up to this one, if the finish kept it going."""
    left: int
    """How many of today's dailies the player has yet to finish."""
    points: int
    days_running: int
    """The streak of days with any daily, as it stands."""
    todays: list[DailyStepJson]
    next: DailyStepJson | None
    """The first of today's after this game, going round, that is not finished."""


def _which(day: date) -> WhichDailyJson:
    return {
        "day": day.isoformat(),
        "number": calendar.number_of(day),
        "closes_at": calendar.closes_at(day),
    }


def dailies_of_charts(chart_ids: Collection[str]) -> dict[str, WhichDailyJson]:
    """By chart, for those that are dailies."""
    days = Daily.objects.filter(chart__in=chart_ids).values_list("chart", "day")
    return {chart_id: _which(day) for chart_id, day in days}


def todays_dailies(player: Player | None) -> list[DailyJson]:
    return dailies_of_day(player, calendar.day_at(clock.now()))


def dailies_of_day(player: Player | None, day: date) -> list[DailyJson]:
    """Today has them all, made or not. A past day has only those that were made."""
    made = {row["game"]: row for row in _described(Daily.objects.filter(day=day), player)}
    is_today = day == calendar.day_at(clock.now())
    return [
        made.get(game) or _unplayed(game, day) for game in GAME_NAMES if is_today or game in made
    ]


def past_dailies(player: Player | None, game: str, before: date | None) -> list[DailyJson]:
    """Newest first."""
    today = calendar.day_at(clock.now())
    past = Daily.objects.filter(game=game, day__lt=min(before or today, today))
    return _described(past.order_by("-day")[:ARCHIVE_PAGE], player)


def _unplayed(game: str, day: date) -> DailyJson:
    size, difficulty = hardness_on(engine_named(game), day)
    return {
        **_which(day),
        "game": game,
        "size": size,
        "difficulty": difficulty,
        "chart": None,
        "state": "new",
        "attempt": None,
        "outcome": None,
        "held": False,
        "time_ms": None,
        "score": None,
        "points": 0,
        "ends_at": calendar.ends_at(day),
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
        if row["outcome"] == "counted" and attempt.goal == attempt.chart.rules.goals[0]:
            row["points"] = points_for(attempt.time_ms or 0)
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
    today, kept, todays = calendar.day_at(clock.now()), days_kept(player), _todays_steps(player)
    after = GAME_NAMES.index(daily.game) + (daily.day == today)
    left = [step for step in (*todays[after:], *todays[:after]) if not step["finished"]]
    keeps_streak = outcome in KEEPS_STREAK and not repeat
    return {
        **_which(daily.day),
        "is_today": daily.day == today,
        "outcome": outcome,
        "repeat": repeat,
        "streak": _runs(kept[daily.game])[daily.day] if keeps_streak else None,
        "left": len(left),
        "points": 0 if repeat else row["points"],
        "days_running": streak_on(today, *kept.values())["current"],
        "todays": todays,
        "next": left[0] if left else None,
    }


def _todays_steps(player: Player) -> list[DailyStepJson]:
    return [
        {
            "game": daily["game"],
            "title": game_named(daily["game"]).title,
            "finished": daily["state"] == "finished",
        }
        for daily in todays_dailies(player)
    ]


def streaks(player: Player | None) -> dict[str, StreakJson]:
    """By game."""
    today = calendar.day_at(clock.now())
    return {game: streak_on(today, days) for game, days in days_kept(player).items()}


def days_kept(player: Player | None) -> DaysKept:
    """Any finish in time keeps a streak, unless the solution had been revealed."""
    kept: dict[str, set[date]] = {game: set() for game in GAME_NAMES}
    if player is None:
        return kept
    reveals = reveals_to(player)
    finishes = _attempts_of(player).filter(time_ms__isnull=False, chart__daily__game__in=kept)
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


def streak_on(day: date, *kept: Collection[date]) -> StreakJson:
    """As it stood on that day, counting the days that are in any of `kept`."""
    run_ending_on = _runs({each for days in kept for each in days if each <= day})
    current = run_ending_on.get(day, 0)
    if day == calendar.day_at(clock.now()):
        # Today's can still be played, so a run that ended yesterday is alive.
        current = current or run_ending_on.get(day - _ONE_DAY, 0)
    return {"current": current, "longest": max(run_ending_on.values(), default=0)}
