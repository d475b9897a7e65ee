"""From the lobby to the countdown."""

from collections.abc import Callable, Mapping

from samegrid.base import clock
from samegrid.base.errors import Unavailable
from samegrid.base.saying import Text
from samegrid.domain.charts.actions import fresh_chart, keep_secret, reproved
from samegrid.domain.charts.models import Chart, Sighting
from samegrid.domain.play.actions.opening import open_racing_attempts
from samegrid.domain.players.locks import lock_players
from samegrid.domain.races.actions import plans
from samegrid.domain.races.actions.course import current_race, locked_race, save_change
from samegrid.domain.races.actions.seats import PATIENCE_MS
from samegrid.domain.races.announcements import race_started
from samegrid.domain.races.jobs import Log
from samegrid.domain.races.models import Entry, Kind, Race, State, UnratedReason

_TRIES = 4


def start(code: str, check: Callable[[Race], None], countdown_ms: int) -> Race:
    """The chart and the pacers' logs take a while, so they come first and are checked under lock.

    `check` raises if the race may not start. Its last call is under the racers' locks too.
    """
    for _ in range(_TRIES):
        plan = current_race(code)
        check(plan)
        planned_for = _people(plan)
        if plan.chart:
            chart = reproved(plan.chart)
        else:
            chart = fresh_chart(
                plan.game, plan.size, plan.goal, planned_for, plan.difficulty or None
            )
        logs = plans.pacers_logs(plan, chart)
        with locked_race(code) as race:
            racers = _people(race)
            lock_players(racers)
            check(race)
            latecomer_has_seen_it = Sighting.objects.filter(
                fingerprint=chart.fingerprint, player_id__in=set(racers) - set(planned_for)
            ).exists()
            is_as_planned = (
                _choice(race) == _choice(plan) and plans.pacer_levels(race).keys() == logs.keys()
            )
            if is_as_planned and (race.chart or not latecomer_has_seen_it):
                _begin_countdown(race, chart, racers, logs, countdown_ms)
                return race
    raise Unavailable(
        Text("The waiting room kept changing while the puzzle was made. Press Start again.")
    )


def _people(race: Race) -> list[str]:
    return list(race.entries.people().values_list("player_id", flat=True))


def _choice(race: Race) -> tuple[object, ...]:
    return race.game, race.size, race.difficulty, race.goal, race.chart_id


def _begin_countdown(
    race: Race, chart: Chart, people: list[str], logs: Mapping[str, Log], length_ms: int
) -> None:
    race.state, race.host_awaited_since = State.COUNTDOWN, None
    race.starts_at = clock.now() + length_ms
    race.ends_at = race.starts_at + race.time_limit_s * 1000
    if race.chart is None:
        keep_secret(chart, until=race.ends_at)
    race.chart = chart
    attempts = open_racing_attempts(chart, race.goal, people, race.starts_at, race.ends_at)
    if race.rated and not all(attempt.ranked for attempt in attempts):
        race.unrated_reason = UnratedReason.SEEN
    race.has_pacers = bool(logs)
    attempts += plans.open_planned_attempts(race, logs)
    by_player = {attempt.player_id: attempt for attempt in attempts}
    entries = list(race.entries.select_related("player"))
    for entry in entries:
        entry.attempt, entry.unaware = by_player[entry.player_id], _may_not_know(race, entry)
        entry.started_as_account = entry.player.user_id is not None
    Entry.objects.bulk_update(entries, ["attempt", "unaware", "started_as_account"])
    if race.kind == Kind.HOSTED:
        race_started.announce(race.code)
    save_change(race)


def _may_not_know(race: Race, entry: Entry) -> bool:
    """One who has just joined a lobby expects its start. A quick match starts unannounced."""
    if entry.away_since is None or entry.player_id == race.host_id:
        return False
    return race.kind == Kind.QUICK_MATCH or clock.now() - entry.away_since >= PATIENCE_MS
