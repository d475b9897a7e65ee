"""Moves a race along as time passes and racers finish.

No timer has to fire: the times are in the race's row, and whoever next touches it does what is due.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Q

from samegrid import clock, events, rows
from samegrid.cards.orders import order_card
from samegrid.charts.actions import keep_secret
from samegrid.errors import NotFound
from samegrid.ids import read_code
from samegrid.play.actions.opening import close_attempts
from samegrid.play.models import Attempt
from samegrid.races.models import NO_SUCH_RACE, Entry, Race, State
from samegrid.races.standings import ranks_of
from samegrid.ratings.actions import rate_race


def current_race(code: str) -> Race:
    race = Race.objects.filter(code=read_code(code)).first()
    if race is None:
        raise NotFound(NO_SUCH_RACE)
    if not race.is_due:
        return race
    with locked_race(code) as race:
        return race


@contextmanager
def locked_race(code: str) -> Iterator[Race]:
    """A transaction in which the race is up to date and nobody else can change it."""
    with transaction.atomic():
        race = Race.objects.select_for_update(no_key=True).filter(code=read_code(code)).first()
        if race is None:
            raise NotFound(NO_SUCH_RACE)
        if race.is_due:
            advance(race)
        yield race


def lock_races_of(attempt_ids: Collection[str]) -> dict[str, str]:
    """The code of the race that each attempt is in, for those that are in one."""
    seats = rows.run(
        "SELECT attempt_id, code FROM races_entry JOIN races_race ON code = race_id "
        f"WHERE {rows.among('attempt_id')} ORDER BY code {rows.locking('races_race')}",
        attempt_ids,
    )
    return dict(seats)


def record_finishes(code: str) -> None:
    """In the transaction that stored the finishing moves, which holds the race's lock."""
    advance(Race.objects.get(code=code))


def advance_due_races() -> None:
    now = clock.now()
    due = Race.objects.exclude(state=State.FINISHED).filter(
        Q(state=State.COUNTDOWN, starts_at__lte=now) | Q(state=State.RUNNING, ends_at__lte=now)
    )
    for code in due.values_list("code", flat=True):
        current_race(code)


def advance(race: Race) -> None:
    """Saves a locked, started race in the state that its times and its racers call for."""
    now = clock.now()
    if race.state == State.COUNTDOWN and race.is_due:
        race.state = State.RUNNING
    if race.state == State.RUNNING:
        attempts = Attempt.objects.filter(entry__race=race)
        if not attempts.open(now).exists():
            close_attempts(attempts, min(now, race.ends_at or now))
            _finish(race)
    save_change(race)


def save_change(race: Race) -> None:
    race.version += 1
    race.save()
    events.announce_change(events.race_topic(race.code))


def _finish(race: Race) -> None:
    race.state = State.FINISHED
    entries = list(race.entries.select_related("attempt", "player"))
    for entry, rank in zip(entries, ranks_of(race.mode, entries), strict=True):
        entry.rank = rank
    Entry.objects.bulk_update(entries, ["rank"])
    rate_race(race, entries)
    order_card("race", race.code)
    if race.chart and race.chart.secret_until == race.ends_at:
        keep_secret(race.chart, until=0)
