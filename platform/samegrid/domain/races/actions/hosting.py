"""What a host does: making a race, changing it, starting it and ending it."""

from functools import partial

from django.db import IntegrityError, transaction

from samegrid.base.errors import BadInput, WrongState
from samegrid.base.ids import new_code
from samegrid.base.saying import Text
from samegrid.domain.charts.catalogue import usual_difficulty
from samegrid.domain.players.locks import lock_active
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions import pacers, starting
from samegrid.domain.races.actions.course import current_race, finish, locked_race, save_change
from samegrid.domain.races.actions.seats import require_host, take_free_seat
from samegrid.domain.races.models import EndReason, Kind, Race, State, UnratedReason
from samegrid.domain.races.series import least_first_to, series_json
from samegrid.domain.races.settings import RaceSettings, checked_fields
from samegrid_solvers.registry import engine_named

COUNTDOWN_MS = 3000
_CODES_TO_TRY = 5


def create_race(host: Player, asked: RaceSettings) -> Race:
    race = Race(host=host, **checked_fields(host, asked, None))
    with transaction.atomic():
        lock_active(host.id)
        open_lobby(race)
        if race.host_races:
            take_free_seat(race, host)
    return race


def open_lobby(race: Race) -> None:
    """Codes are short, so now and then one is taken."""
    race.unrated_reason = _unrated_by_settings(race)
    for _ in range(_CODES_TO_TRY - 1):
        try:
            with transaction.atomic():
                race.save(force_insert=True)
            return
        except IntegrityError:
            race.code = new_code()
    race.save(force_insert=True)


def open_hostless_lobby(kind: Kind, game: str, size: int, difficulty: str | None = None) -> Race:
    """With the usual settings, as there is nobody to choose others."""
    engine = engine_named(game)
    race = Race(
        kind=kind,
        game=game,
        size=size,
        difficulty=difficulty or usual_difficulty(engine, size),
        goal=engine.game.goals[0],
        locked=True,
    )
    open_lobby(race)
    return race


def _unrated_by_settings(race: Race) -> str:
    if race.show_boards:
        return UnratedReason.BOARDS_SHOWN
    if race.chart is None:
        return ""
    return UnratedReason.CHOSEN_SEED if race.chart.recipe else UnratedReason.SUPPLIED_PUZZLE


def change_settings(player: Player, code: str, asked: RaceSettings) -> Race:
    fields = checked_fields(player, asked, _hosted_lobby(player, current_race(code)))
    with locked_race(code) as race:
        _hosted_lobby(player, race)
        lock_active(player.id)
        _check_series_target(race, fields.get("first_to"))
        if fields.get("game", race.game) != race.game:  # They may not know its rules.
            race.entries.update(ready=False)
        for name, value in fields.items():
            setattr(race, name, value)
        race.unrated_reason = _unrated_by_settings(race)
        race.host_awaited_since = None
        if not race.host_races:
            race.entries.filter(player=player).delete()
        elif not race.entries.filter(player=player).exists():
            take_free_seat(race, player)
        save_change(race)
    return race


def _check_series_target(race: Race, first_to: int | None) -> None:
    least = least_first_to(series_json(race))
    if first_to is not None and first_to < least:
        raise BadInput(
            Text(
                "The leader is already on {wins}, so the series must be first to more.",
                wins=least - 1,
            )
        )


def add_pacer(player: Player, code: str, level: int) -> Race:
    with locked_race(code) as race:
        pacers.seat_new_pacer(_hosted_lobby(player, race), level)
        save_change(race)
    return race


def start(player: Player, code: str) -> Race:
    return starting.start(code, partial(_check_start, player), COUNTDOWN_MS)


def _check_start(player: Player, race: Race) -> None:
    if not _hosted_lobby(player, race).entries.people().exists():
        raise WrongState(Text("Nobody has joined yet."))


def end(player: Player, code: str) -> Race:
    """Cuts short the wait for absent racers. Nobody who is there and solving is ever stopped."""
    with locked_race(code) as race:
        require_host(player, race)
        if race.state == State.FINISHED:
            return race
        if race.closes_at is None:
            raise WrongState(Text("A race can be ended early once only absent racers are left."))
        finish(race, EndReason.ABSENT)
        save_change(race)
    return race


def _hosted_lobby(player: Player, race: Race) -> Race:
    require_host(player, race)
    if race.state != State.LOBBY:
        raise WrongState(Text("This race has started."), "started")
    return race
