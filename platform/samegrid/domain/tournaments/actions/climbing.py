"""Climbing a Rush's ladder.

One rule serves a start, a finish, a skip and a crash: a climber whose clock is running and who has
no puzzle is owed the next. It needs only the climber's own lock.
"""

from collections import defaultdict
from collections.abc import Collection

from django.db import transaction
from django.db.models import Count, Q

from samegrid.base import clock
from samegrid.base.errors import Forbidden, WrongState
from samegrid.base.saying import Text
from samegrid.domain.play.actions.opening import close_attempts, open_racing_attempts
from samegrid.domain.play.locks import lock_attempts
from samegrid.domain.players.locks import lock_active, lock_players
from samegrid.domain.tournaments.models import Standing, Tournament
from samegrid.domain.tournaments.topics import tournament_topic
from samegrid.infra import events

_UNFINISHED = Q(time_ms=None, closed_at=None)


@transaction.atomic
def set_off(
    tournament: Tournament, player_ids: Collection[str], starts_at: int, ends_at: int
) -> None:
    """Starts the clocks of those who have none, and gives them the first puzzle."""
    lock_players(player_ids)
    waiting = tournament.participants.filter(player__in=player_ids, starts_at=None)
    waiting.update(starts_at=starts_at, ends_at=ends_at)
    climb(tournament, player_ids)


@transaction.atomic
def climb(tournament: Tournament, player_ids: Collection[str], *, told: bool = False) -> None:
    """Gives the next puzzle to those who are owed it.

    A finish's ack waits for its verdict, and so does the next puzzle, unless they have been `told`.
    """
    active, now = lock_players(player_ids), clock.now()
    climbers = tournament.participants.filter(
        player__in=active, standing=Standing.IN, ends_at__gt=now
    )
    in_hand = _UNFINISHED if told else _UNFINISHED | Q(pending=True)
    so_far = tournament.attempts.filter(player__in=active).values_list("player")
    counted = so_far.annotate(had=Count("id"), busy=Count("id", filter=in_hand))
    counts = {player_id: (had, busy) for player_id, had, busy in counted}
    owed = defaultdict(list)
    for player_id, starts_at, ends_at in climbers.values_list("player", "starts_at", "ends_at"):
        had, busy = counts.get(player_id, (0, 0))
        if not busy:
            owed[had + 1, max(now, starts_at or now), ends_at or now].append(player_id)
    rungs = tournament.stages.filter(number__in={number for number, _, _ in owed})
    charts = {stage.number: stage.chart for stage in rungs.select_related("chart")}
    for (number, started_at, deadline), players in owed.items():
        if chart := charts.get(number):
            goal = chart.rules.goals[0]
            open_racing_attempts(chart, goal, players, started_at, deadline, tournament.code)


@transaction.atomic
def skip(player_id: str, tournament: Tournament) -> None:
    if not tournament.is_rush:
        raise WrongState(Text("Only a Rush has a skip."))
    lock_active(player_id)
    climber = tournament.participants.filter(player=player_id, standing=Standing.IN).first()
    if climber is None:
        raise Forbidden(Text("You are not playing here."))
    if climber.skipped:
        raise WrongState(Text("You have used your skip."), "skipped")
    now = clock.now()
    theirs = Q(scoreboard=tournament.code, player=player_id, started_at__lte=now, deadline__gt=now)
    if not (in_hand := lock_attempts(theirs & _UNFINISHED)):
        raise WrongState(Text("You have no puzzle to skip."))
    close_attempts(tournament.attempts.filter(id__in=in_hand), now)
    climber.skipped = True
    climber.save(update_fields=["skipped"])
    climb(tournament, [player_id], told=True)
    events.publish_change(tournament_topic(tournament.code), player=player_id)


def stop(tournament: Tournament, player_ids: Collection[str], at: int) -> None:
    """Ends the Rush. The locks of `player_ids`, who may be climbing, keep a puzzle from them."""
    lock_players(player_ids)
    tournament.participants.filter(ends_at__gt=at).update(ends_at=at)
    _close(tournament, Q(), at)


def take_off(tournament: Tournament, player_id: str) -> None:
    """The caller holds the player's lock."""
    _close(tournament, Q(player=player_id), clock.now())


def _close(tournament: Tournament, whose: Q, at: int) -> None:
    """One that is past its deadline is left, since a move that came in time may still be stored."""
    running = whose & _UNFINISHED & Q(scoreboard=tournament.code, deadline__gt=at)
    close_attempts(tournament.attempts.filter(id__in=lock_attempts(running)), at)
