"""Moves a race along as time passes and racers finish.

No timer has to fire: the times are in the race's row, and whoever next touches it does what is due.
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.db.models import Case, Exists, F, OuterRef, Q, Value, When
from django.db.models.functions import Coalesce

from samegrid.base import clock
from samegrid.base.errors import NotFound
from samegrid.base.ids import read_code
from samegrid.domain.charts.actions import keep_secret
from samegrid.domain.play.actions.opening import close_attempts
from samegrid.domain.play.models import Attempt
from samegrid.domain.races.actions import plans
from samegrid.domain.races.actions.servers import all_stored_until, stored_until
from samegrid.domain.races.announcements import race_finished
from samegrid.domain.races.models import (
    NO_SUCH_RACE,
    EndReason,
    Entry,
    Kind,
    Race,
    RaceQuerySet,
    State,
)
from samegrid.domain.races.standings import places_of
from samegrid.domain.races.topics import race_topic
from samegrid.infra import events, rows
from samegrid.infra.isolation import for_each_alone

WAIT_FOR_ABSENT_MS = 30_000

_SEATS = Entry.objects.people().filter(race=OuterRef("pk"))
_SOLVING = Q(attempt__time_ms=None, attempt__closed_at=None)
NOBODY_SOLVING = Q(~Exists(_SEATS.filter(_SOLVING)))
# If nobody is done, all may have lost the same Wi-Fi, and there is nobody to keep waiting.
ONLY_ABSENT_LEFT = Q(
    Exists(_SEATS.exclude(_SOLVING)),
    ~Exists(_SEATS.filter(_SOLVING, away_since=None)),
    state=State.RUNNING,
)


def _with_code(code: str, *, rounds: bool) -> RaceQuerySet:
    """A round is not for a race's routes, which would send each racer all the others."""
    found = Race.objects.filter(code=read_code(code))
    return found if rounds else found.exclude(kind=Kind.ROUND)


def current_race(code: str, *, rounds: bool = False) -> Race:
    race = _with_code(code, rounds=rounds).first()
    if race is None:
        raise NotFound(NO_SUCH_RACE)
    if race.state == State.FINISHED:
        race_finished.catch_up(race.code)
    if not race.is_due:
        return race
    with locked_race(code, rounds=rounds) as race:
        return race


@contextmanager
def locked_race(code: str, *, rounds: bool = False) -> Iterator[Race]:
    """A transaction in which the race is up to date and nobody else can change it."""
    with transaction.atomic():
        race = _with_code(code, rounds=rounds).select_for_update(no_key=True).first()
        if race is None:
            raise NotFound(NO_SUCH_RACE)
        if race.is_due:
            before = race.state, race.closes_at
            _move_on(race)
            if (race.state, race.closes_at) != before:
                save_change(race)
        yield race


def lock_races_of(attempt_ids: Collection[str]) -> dict[str, str]:
    """The code of the race that each attempt is in, for those that are in one."""
    seats = rows.run(
        "SELECT attempt_id, code FROM races_entry JOIN races_race ON code = race_id "
        f"WHERE {rows.among('attempt_id')} ORDER BY code {rows.locking('races_race')}",
        attempt_ids,
    )
    return dict(seats)


def advance_after_finishes(code: str) -> None:
    """In the transaction that stored the finishing moves, which holds the race's lock."""
    race = Race.objects.get(code=code)
    if race.has_pacers:  # A place is told at once, so every earlier finish must be stored.
        plans.play_until(race, clock.now())
    advance(race)


def advance_due_races(late_ms: int = 0) -> None:
    due = Race.objects.due_by(clock.now() - late_ms).values_list("code", flat=True)
    for_each_alone(list(due), _catch_up)


def ends_by(instant: int) -> dict[str, int]:
    """When each race ends that time will end by then."""
    live = Race.objects.exclude(state=State.FINISHED)
    ending = live.filter(Q(ends_at__lte=instant) | Q(closes_at__lte=instant))
    times = ending.values_list("code", "ends_at", "closes_at")
    return {code: min(filter(None, ends)) for code, *ends in times}


def end_races(ends: Mapping[str, int]) -> list[str]:
    """Of those that `ends_by` gave, sees to the ones that wait for no server, and returns them."""
    stored = stored_until()
    ready = [code for code, end in ends.items() if end <= stored]
    due = Race.objects.due_by(clock.now()).filter(code__in=ready)
    for_each_alone(list(due.values_list("code", flat=True)), _catch_up)
    return ready


def _catch_up(code: str) -> None:
    with locked_race(code, rounds=True):
        pass


def advance(race: Race) -> None:
    """Saves a locked race in the state that its times and its racers call for."""
    _move_on(race)
    save_change(race)


def save_change(race: Race) -> None:
    race.version += 1
    race.save()
    events.publish_change(race_topic(race.code))
    if race.state in (State.LOBBY, State.COUNTDOWN):
        transaction.on_commit(partial(_show_in_previous, race.code), robust=True)


def closing_time() -> Case:
    """For an update of locked races whose racers have come or gone."""
    soon = Value(clock.now() + WAIT_FOR_ABSENT_MS, Race._meta.get_field("closes_at"))
    return Case(When(ONLY_ABSENT_LEFT, then=Coalesce("closes_at", soon)), default=None)


def finish(race: Race, reason: EndReason) -> None:
    """The caller holds the lock, and saves. Pacers get the times that they would have taken."""
    now = clock.now()
    if race.has_pacers:
        plans.play_until(race, race.ends_at or now)
    close_attempts(Attempt.objects.filter(entry__race=race), min(now, race.ends_at or now))
    race.state, race.end_reason, race.closes_at = State.FINISHED, reason, None
    store_ranks(race)
    race_finished.announce(race.code)
    if race.chart and race.chart.secret_until == race.ends_at:
        keep_secret(race.chart, until=0)


def store_ranks(race: Race) -> None:
    entries = list(race.entries.select_related("attempt", "player"))
    for entry, rank in zip(entries, places_of(race.mode, entries), strict=True):
        entry.rank = rank
    rows.update(entries, ["rank"])


def _move_on(race: Race) -> None:
    if race.state == State.COUNTDOWN and race.is_due:
        race.state = State.RUNNING
        race.save(update_fields=["state"])
    if race.state != State.RUNNING:
        return
    if not race.entries.people().filter(_SOLVING).exists():
        finish(race, EndReason.ALL_DONE)
        return
    own_row = Race.objects.filter(code=race.code)
    race.closes_at = own_row.values_list(closing_time(), flat=True).get()
    # A move that was received in time may still be on its way to the database.
    if race.is_due and race.due_at and all_stored_until(race.due_at):
        finish(race, EndReason.TIME_LIMIT if race.due_at == race.ends_at else EndReason.ABSENT)


def _show_in_previous(code: str) -> None:
    """A finished race shows who has taken its rematch. Two races' locks are never held for that."""
    for previous in Race.objects.filter(next=code).values_list("code", flat=True):
        Race.objects.filter(code=previous).update(version=F("version") + 1)
        events.publish_change(race_topic(previous))
