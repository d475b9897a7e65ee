"""A race that is a round of something larger, whose owner says who is in it and when it starts.

It may have a thousand racers, so a finish does nothing to the race: its owner asks now and then
which rounds are unsettled, and settles those.
"""

from collections.abc import Collection

from django.db.models import Q

from samegrid.base import clock
from samegrid.domain.charts.actions import keep_secret
from samegrid.domain.charts.models import Chart
from samegrid.domain.play.actions.opening import open_racing_attempts
from samegrid.domain.play.actions.records import publish_results
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.locks import lock_players
from samegrid.domain.races.actions.course import (
    NOBODY_SOLVING,
    ONLY_ABSENT_LEFT,
    advance,
    finish,
    save_change,
    store_ranks,
)
from samegrid.domain.races.actions.hosting import COUNTDOWN_MS, open_lobby
from samegrid.domain.races.actions.moderating import restrict
from samegrid.domain.races.actions.seats import give_up_seat
from samegrid.domain.races.models import EndReason, Entry, Kind, Race, Restriction, State

_MISSED_MS = 4000
"""A live server notices a start within a second."""


def lock(code: str) -> Race:
    """Until the caller's transaction ends."""
    return Race.objects.select_for_update(no_key=True).get(code=code, kind=Kind.ROUND)


def open_round(chart: Chart, starts_at: int, time_limit_s: int) -> Race:
    """In its countdown, with nobody seated."""
    race = Race(
        kind=Kind.ROUND,
        game=chart.game,
        size=chart.size,
        difficulty=chart.asked_difficulty,
        goal=chart.rules.goals[0],
        time_limit_s=time_limit_s,
        locked=True,
    )
    open_lobby(race)
    race.chart, race.state = chart, State.COUNTDOWN
    _set_start(race, starts_at)
    return race


def _set_start(race: Race, at: int) -> None:
    assert race.chart is not None
    race.starts_at, race.ends_at = at, at + race.time_limit_s * 1000
    keep_secret(race.chart, until=race.ends_at)
    Attempt.objects.filter(entry__race=race).update(started_at=at, deadline=race.ends_at)
    race.save()


def seat(
    code: str, player_ids: Collection[str], scoreboard: str, hidden_ids: Collection[str]
) -> None:
    """In its countdown. One who has a seat keeps it as it is."""
    race = lock(code)
    assert race.chart is not None
    assert race.starts_at is not None
    assert race.ends_at is not None
    seated = race.entries.filter(player__in=player_ids).values_list("player", flat=True)
    racers = lock_players(player_ids) - set(seated)
    attempts = open_racing_attempts(
        race.chart, race.goal, racers, race.starts_at, race.ends_at, scoreboard
    )
    Entry.objects.bulk_create(
        Entry(race=race, player_id=attempt.player_id, attempt=attempt) for attempt in attempts
    )
    Restriction.objects.bulk_create(
        [Restriction(race=race, player_id=key, name_hidden=True) for key in racers & {*hidden_ids}],
        ignore_conflicts=True,
    )


def unsettled_among(codes: Collection[str]) -> list[str]:
    """Those that are over, and those that time or their racers are about to change."""
    if not codes:
        return []
    now = clock.now()
    ending = Q(ends_at__lte=now) | Q(closes_at__lte=now) | NOBODY_SOLVING
    unsettled = Race.objects.filter(
        Q(state=State.FINISHED)
        | Q(state=State.COUNTDOWN, starts_at__lte=now)
        | Q(ending, state=State.RUNNING)
        | Q(ONLY_ABSENT_LEFT, closes_at=None),
        code__in=list(codes),
    )
    return list(unsettled.values_list("code", flat=True))


def settle(code: str) -> Race:
    """A start that no server was up to show is put off, so that an outage costs no round."""
    race = lock(code)
    if race.state == State.COUNTDOWN and _was_missed(race):
        _set_start(race, clock.now() + COUNTDOWN_MS)
    elif race.state != State.FINISHED:
        advance(race)
    return race


def hold_to_start(code: str, at: int) -> None:
    """For one who is about to show a round that starts by then. It is never put off after that,
    which would refuse the moves of players who have the puzzle in hand."""
    starting = Race.objects.filter(code=code, state=State.COUNTDOWN, starts_at__lte=at)
    starting.update(state=State.RUNNING)


def _was_missed(race: Race) -> bool:
    is_late = clock.now() - (race.starts_at or 0) > _MISSED_MS
    return is_late and not race.entries.filter(attempt__seq__gt=0).exists()


def stop(code: str) -> None:
    race = lock(code)
    if race.state != State.FINISHED:
        finish(race, EndReason.CALLED_OFF)
        save_change(race)


def give_up(code: str, player_id: str) -> None:
    race = lock(code)
    if race.state != State.FINISHED and (entry := race.entries.filter(player=player_id).first()):
        give_up_seat(race, entry)


def moderate(code: str, player_id: str, *, removed: bool, name_hidden: bool) -> None:
    race = lock(code)
    if (entry := race.entries.filter(player=player_id).first()) is None:
        return
    restrict(race, player_id, name_hidden=name_hidden)
    if race.chart:
        publish_results(race.chart)
    if entry.removed != removed:
        entry.removed = removed
        give_up_seat(race, entry)
        if race.state == State.FINISHED:
            store_ranks(race)
