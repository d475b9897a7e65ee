"""What a host does: making a race, changing it and starting it."""

from django.db import IntegrityError, transaction

from samegrid import clock
from samegrid.charts.actions import fresh_chart, keep_secret, reproved
from samegrid.charts.catalogue import usual_difficulty
from samegrid.charts.models import Chart, Sighting
from samegrid.errors import Unavailable, WrongState
from samegrid.ids import new_code
from samegrid.play.actions.opening import open_racing_attempts
from samegrid.players.locks import lock_players
from samegrid.players.models import Player
from samegrid.races.actions.course import current_race, locked_race, save_change
from samegrid.races.actions.seats import require_host, seat, take_free_seat
from samegrid.races.models import Entry, Race, State
from samegrid.races.requests import RaceSettings, checked_fields
from samegrid_solvers.registry import engine_named

COUNTDOWN_MS = 3000
_TRIES = 4


def create_race(host: Player, asked: RaceSettings) -> Race:
    race = Race(host=host, **checked_fields(host, asked, None))
    race.rated = _is_fair(race)
    return open_lobby(race, [host.id] if race.host_races else [])


def create_match(game: str, size: int, player_ids: list[str]) -> Race:
    engine = engine_named(game)
    race = Race(
        host_id=player_ids[0],
        game=game,
        size=size,
        difficulty=usual_difficulty(engine, size),
        goal=engine.game.goals[0],
        locked=True,
    )
    return open_lobby(race, player_ids)


@transaction.atomic
def open_lobby(race: Race, player_ids: list[str]) -> Race:
    _insert(race)
    seat(race, player_ids)
    return race


def _is_fair(race: Race) -> bool:
    return race.chart is None and not race.show_boards


def _insert(race: Race) -> None:
    """Codes are short, so now and then one is taken."""
    for _ in range(_TRIES):
        try:
            with transaction.atomic():
                race.save(force_insert=True)
            return
        except IntegrityError:
            race.code = new_code()
    race.save(force_insert=True)


def change_settings(player: Player, code: str, asked: RaceSettings) -> Race:
    fields = checked_fields(player, asked, _hosted_lobby(player, current_race(code)))
    with locked_race(code) as race:
        _hosted_lobby(player, race)
        for name, value in fields.items():
            setattr(race, name, value)
        race.rated = _is_fair(race)
        if not race.host_races:
            race.entries.filter(player=player).delete()
        elif not race.entries.filter(player=player).exists():
            take_free_seat(race, player)
        save_change(race)
    return race


def start(player: Player, code: str, countdown_ms: int = COUNTDOWN_MS) -> Race:
    """The chart may take a while, so it is found first and then checked under the lock."""
    for _ in range(_TRIES):
        plan = _hosted_lobby(player, current_race(code))
        planned_for = _racers(plan)
        if plan.chart:
            chart = reproved(plan.chart)
        else:
            chart = fresh_chart(
                plan.game, plan.size, plan.goal, planned_for, plan.difficulty or None
            )
        with locked_race(code) as race:
            _hosted_lobby(player, race)
            racers = _racers(race)
            lock_players(racers)
            latecomer_has_seen_it = Sighting.objects.filter(
                fingerprint=chart.fingerprint, player_id__in=set(racers) - set(planned_for)
            ).exists()
            if _choice(race) == _choice(plan) and (race.chart or not latecomer_has_seen_it):
                _begin_countdown(race, chart, racers, countdown_ms)
                return race
    raise Unavailable("The lobby kept changing while the chart was made. Press Start again.")


def _hosted_lobby(player: Player, race: Race) -> Race:
    require_host(player, race)
    if race.state != State.LOBBY:
        raise WrongState("This race has started.", "started")
    return race


def _racers(race: Race) -> list[str]:
    racers = list(race.entries.values_list("player_id", flat=True))
    if not racers:
        raise WrongState("Nobody has joined yet.")
    return racers


def _choice(race: Race) -> tuple[object, ...]:
    return race.game, race.size, race.difficulty, race.goal, race.chart_id


def _begin_countdown(race: Race, chart: Chart, racers: list[str], length_ms: int) -> None:
    race.state = State.COUNTDOWN
    race.starts_at = clock.now() + length_ms
    race.ends_at = race.starts_at + race.time_limit_s * 1000
    if race.chart is None:
        keep_secret(chart, until=race.ends_at)
    race.chart = chart
    attempts = open_racing_attempts(chart, race.goal, racers, race.starts_at, race.ends_at)
    entries = list(race.entries.all())
    for entry, attempt in zip(entries, attempts, strict=True):
        entry.attempt = attempt
        race.rated &= attempt.ranked
    Entry.objects.bulk_update(entries, ["attempt"])
    save_change(race)
