"""Moves a tournament along as time passes and rounds end.

No timer has to fire: each step follows from the rows, and is taken once, under the row's lock.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Q

from samegrid.base import clock
from samegrid.base.errors import NotFound
from samegrid.base.ids import read_code
from samegrid.domain.charts.models import Chart
from samegrid.domain.races.actions import rounds
from samegrid.domain.races.models import State
from samegrid.domain.tournaments.actions import climbing
from samegrid.domain.tournaments.announcements import (
    table_corrected,
    tournament_finished,
    tournament_starting,
)
from samegrid.domain.tournaments.models import NO_SUCH_TOURNAMENT, Standing, Step, Tournament
from samegrid.domain.tournaments.queries import joined_ids, stored_tournament
from samegrid.domain.tournaments.topics import tournament_topic
from samegrid.infra import events

PREPARATION_MS = 4000
"""A round's attempts are made this long before it is shown."""
_LEAST_COUNTDOWN_MS = 1000
_PLAYERS_PREPARED_A_MS = 2
_LAST_MOVES_MS = 500
"""For a Rush's moves that were received in time, and are still on their way to the database."""

IN_A_ROUND = Q(step=Step.PLAY, race__isnull=False)


def current_tournament(code: str) -> Tournament:
    tournament = stored_tournament(code)
    if not _is_due(tournament):
        return tournament
    with locked_tournament(code):
        pass
    return stored_tournament(code)


@contextmanager
def locked_tournament(code: str) -> Iterator[Tournament]:
    """A transaction in which the tournament is up to date and nobody else can change it."""
    with transaction.atomic():
        row = Tournament.objects.select_for_update(no_key=True).filter(code=read_code(code))
        if (tournament := row.first()) is None:
            raise NotFound(NO_SUCH_TOURNAMENT)
        if _is_due(tournament) and _move_on(tournament):
            save_change(tournament)
        yield tournament


def save_change(tournament: Tournament, *, urgent: bool = True) -> None:
    """News that is not `urgent` reaches watchers with the table's next update."""
    tournament.version += 1
    tournament.due_at = due_at(tournament)
    tournament.save()
    events.publish_change(tournament_topic(tournament.code), urgent=urgent)


def due_at(tournament: Tournament) -> int | None:
    """A round in play has its times in its race."""
    if tournament.step == Step.LOBBY and tournament.scheduled_for is not None:
        start = tournament.scheduled_for - PREPARATION_MS if tournament.drawn else None
        return min(filter(None, (tournament.notice_at, start)), default=None)
    if tournament.step == Step.BREAK and tournament.next_at is not None:
        return tournament.next_at - PREPARATION_MS
    if tournament.step == Step.PLAY and tournament.ends_at is not None:
        return tournament.ends_at + _LAST_MOVES_MS
    return None


def due_codes() -> list[str]:
    due = Tournament.objects.filter(due_at__lte=clock.now())
    codes = list(due.values_list("code", flat=True))
    in_play = dict(Tournament.objects.filter(IN_A_ROUND).values_list("race", "code"))
    return codes + [in_play[race] for race in rounds.unsettled_among(in_play)]


def begin(tournament: Tournament, at: int) -> None:
    """Prepares the first round, the next one, or the Rush. The caller holds the lock, and saves."""
    players = joined_ids(tournament.code)
    least_ms = _LEAST_COUNTDOWN_MS + len(players) // _PLAYERS_PREPARED_A_MS
    at = max(at, clock.now() + least_ms)
    tournament.step, tournament.next_at, tournament.notice_at = Step.PLAY, at, None
    tournament.round += 1
    tournament.starts_at = tournament.starts_at or at
    if tournament.duration_s is not None:
        tournament.ends_at = at + tournament.duration_s * 1000
        _keep_charts_secret(tournament, until=tournament.ends_at)
        climbing.set_off(tournament, players, at, tournament.ends_at)
        return
    stage = tournament.stages.select_related("chart").get(number=tournament.round)
    assert stage.chart is not None
    assert stage.time_limit_s is not None
    stage.race = tournament.race = rounds.open_round(stage.chart, at, stage.time_limit_s)
    stage.save(update_fields=["race"])
    seat_in_round(tournament, players)


def seat_in_round(tournament: Tournament, player_ids: list[str]) -> None:
    assert tournament.race is not None
    hidden = tournament.participants.filter(standing=Standing.IN, name_hidden=True)
    hidden_ids = set(hidden.values_list("player", flat=True))
    rounds.seat(tournament.race.code, player_ids, tournament.code, hidden_ids)


def start_break(tournament: Tournament, length_ms: int | None) -> None:
    """With no length, it waits for the organiser. The caller holds the lock, and saves."""
    tournament.step = Step.BREAK
    tournament.next_at = None if length_ms is None else clock.now() + length_ms
    if tournament.next_at is not None and length_ms is not None and length_ms <= PREPARATION_MS:
        begin(tournament, tournament.next_at)


def finish(tournament: Tournament) -> None:
    """The caller holds the lock, and saves."""
    now = clock.now()
    tournament.ends_at = min(now, tournament.ends_at or now)
    if tournament.is_rush:
        climbing.stop(tournament, joined_ids(tournament.code), tournament.ends_at)
    elif tournament.step == Step.PLAY and tournament.race_id:
        rounds.stop(tournament.race_id)
    tournament.step, tournament.paused = Step.FINISHED, False
    tournament.next_at = tournament.notice_at = None
    _keep_charts_secret(tournament, until=0)
    tournament_finished.announce(tournament.code)


def end_early(tournament: Tournament) -> None:
    """The caller holds the lock, and saves."""
    tournament.ended_early = True
    finish(tournament)


def announce_correction(tournament: Tournament) -> None:
    """After a change to who is in its table, or to which finishes count."""
    if tournament.step == Step.FINISHED:
        table_corrected.announce(tournament.code)


def _keep_charts_secret(tournament: Tournament, *, until: int) -> None:
    if tournament.solo:
        return
    charts = list(tournament.stages.values_list("chart", flat=True))
    Chart.objects.filter(id__in=charts).update(secret_until=until)


def _is_due(tournament: Tournament) -> bool:
    if tournament.step == Step.PLAY and tournament.race_id:
        return bool(rounds.unsettled_among([tournament.race_id]))
    return tournament.due_at is not None and tournament.due_at <= clock.now()


def _move_on(tournament: Tournament) -> bool:
    """Takes the step that is due, and says whether that changed the row."""
    if tournament.step == Step.LOBBY:
        _near_the_start(tournament)
    elif tournament.step == Step.BREAK:
        begin(tournament, tournament.next_at or 0)
    elif tournament.race_id:
        return _follow_round(tournament, tournament.race_id)
    else:
        finish(tournament)
    return True


def _near_the_start(tournament: Tournament) -> None:
    assert tournament.scheduled_for is not None
    if tournament.notice_at is not None:
        tournament.notice_at = None
        tournament_starting.announce(tournament.code)
    if tournament.drawn and tournament.scheduled_for - PREPARATION_MS <= clock.now():
        begin(tournament, tournament.scheduled_for)


def _follow_round(tournament: Tournament, code: str) -> bool:
    race = tournament.race = rounds.settle(code)
    if race.state != State.FINISHED:
        was_put_off = tournament.next_at != race.starts_at
        tournament.next_at = race.starts_at
        if tournament.round == 1:
            tournament.starts_at = race.starts_at
        return was_put_off
    if tournament.round == tournament.stages.count():
        finish(tournament)
    elif tournament.paused or tournament.break_s is None:
        start_break(tournament, None)
    else:
        start_break(tournament, tournament.break_s * 1000)
    return True
