"""A player's dailies: where each stands, and the streaks. Nothing here makes a chart."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, timedelta
from typing import Literal

from django.db.models import QuerySet
from typing_extensions import TypedDict

from samegrid import clock
from samegrid.charts.catalogue import usual_difficulty
from samegrid.charts.models import Sighting
from samegrid.dailies import calendar
from samegrid.dailies.models import Daily
from samegrid.play.models import Attempt, FirstFinish
from samegrid.players.models import Player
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
    time_ms: int | None
    score: int | None
    ends_at: int
    closes_at: int


class StreakJson(TypedDict):
    current: int
    longest: int


def todays_dailies(player: Player | None) -> list[DailyJson]:
    today = calendar.day_at(clock.now())
    made = {row["game"]: row for row in _described(Daily.objects.filter(day=today), player)}
    return [made.get(game) or _unplayed(game, today) for game in GAME_NAMES]


def archive(player: Player | None, game: str, before: date | None) -> list[DailyJson]:
    """Past dailies, newest first."""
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
    if player is not None:
        for attempt in Attempt.objects.filter(player=player, chart_id__in=rows):
            if rows[attempt.chart_id]["state"] != "finished":
                rows[attempt.chart_id]["state"] = "finished" if attempt.finished else "in_progress"
        for finish in FirstFinish.objects.standing().filter(player=player, chart_id__in=rows):
            rows[finish.chart_id].update({"time_ms": finish.time_ms, "score": finish.score})
    return list(rows.values())


def streaks(player: Player | None) -> dict[str, StreakJson]:
    """By game. Any finish in time keeps a streak, unless the solution had been revealed."""
    kept: dict[str, set[date]] = defaultdict(set)
    if player is not None:
        sightings = Sighting.objects.filter(player=player, revealed_at__isnull=False)
        revealed = dict(sightings.values_list("fingerprint", "revealed_at"))
        finishes = Attempt.objects.filter(
            player=player, time_ms__isnull=False, chart__daily__isnull=False
        ).values_list(
            "chart__game", "chart__daily__day", "chart__fingerprint", "started_at", "time_ms"
        )
        for game, day, fingerprint, started_at, time_ms in finishes:
            finished_at = started_at + (time_ms or 0)
            in_time = started_at < calendar.ends_at(day) and finished_at < calendar.closes_at(day)
            if in_time and finished_at <= (revealed.get(fingerprint) or finished_at):
                kept[game].add(day)
    return {game: _streak(kept[game]) for game in GAME_NAMES}


def _streak(days: Collection[date]) -> StreakJson:
    run_ending_on: dict[date, int] = {}
    for day in sorted(days):
        run_ending_on[day] = run_ending_on.get(day - _ONE_DAY, 0) + 1
    today = calendar.day_at(clock.now())
    # Today's can still be played, so a run that ended yesterday is alive.
    current = run_ending_on.get(today) or run_ending_on.get(today - _ONE_DAY, 0)
    return {"current": current, "longest": max(run_ending_on.values(), default=0)}
