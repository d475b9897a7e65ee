"""What an organiser does: making a tournament, starting, pausing and ending it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from django.db import transaction

from samegrid.base import clock
from samegrid.base.errors import Forbidden, Unavailable, WrongState
from samegrid.base.ids import new_code
from samegrid.base.saying import Text
from samegrid.domain.clubs.queries import members_club
from samegrid.domain.players.locks import locked_player
from samegrid.domain.players.models import Player
from samegrid.domain.players.shelter import require_allowed
from samegrid.domain.races.actions.hosting import COUNTDOWN_MS
from samegrid.domain.races.models import Race
from samegrid.domain.tournaments.actions import course, drawing, joining
from samegrid.domain.tournaments.admission import runner_ids
from samegrid.domain.tournaments.announcements import club_tournament_opened
from samegrid.domain.tournaments.models import Participant, Stage, Standing, Step, Tournament
from samegrid.domain.tournaments.queries import joined_ids
from samegrid.domain.tournaments.ready_sets import RoundPlan, plan_of
from samegrid.domain.tournaments.settings import TournamentSettings, checked_settings

_NOTICE_MS = 5 * 60 * 1000
_KEPT = (
    "name",
    "format",
    "organiser_id",
    "organiser_plays",
    "club_id",
    "for_club",
    "teams",
    "pick_teams",
    "break_s",
    "games",
    "duration_s",
)


def create_tournament(organiser: Player, asked: TournamentSettings) -> str:
    """Returns its code."""
    require_allowed(organiser, "sharing")
    fields, rounds = checked_settings(organiser, asked)
    tournament = Tournament(organiser=organiser, **fields)
    open_lobby(tournament, rounds)
    if drawing.awaiting_charts().filter(code=tournament.code).exists():
        with suppress(Unavailable):  # Each server tries again by itself.
            drawing.draw_charts(tournament.code)
    return tournament.code


@transaction.atomic
def open_lobby(tournament: Tournament, rounds: Sequence[RoundPlan]) -> None:
    organiser = locked_player(tournament.organiser_id)
    # One box on the home page takes the codes of both.
    while any(m.objects.filter(code=tournament.code).exists() for m in (Tournament, Race)):
        tournament.code = new_code()
    if (start := tournament.scheduled_for) is not None:
        # One that is made at short notice first leaves time for people to join.
        tournament.notice_at = max(start - _NOTICE_MS, (clock.now() + start) // 2)
    tournament.due_at = course.due_at(tournament)
    tournament.save(force_insert=True)
    Stage.objects.bulk_create(
        Stage(tournament=tournament, number=number, **plan)
        for number, plan in enumerate(rounds, start=1)
    )
    if tournament.organiser_plays:
        joining.admit(tournament, organiser)
    if tournament.club_id:
        club_tournament_opened.announce(tournament.code)


def require_organiser(player: Player, tournament: Tournament) -> Tournament:
    if player.id not in runner_ids(tournament):
        raise Forbidden(Text("Only the organiser can do that."))
    return tournament


@contextmanager
def organised(player: Player, code: str) -> Iterator[Tournament]:
    """A tournament that the player may run, locked, and saved afterwards."""
    with course.locked_tournament(code) as tournament:
        yield require_organiser(player, tournament)
        course.save_change(tournament)


def start(player: Player, code: str) -> None:
    """In a break, it starts the next round."""
    _check_start(require_organiser(player, course.current_tournament(code)))
    drawing.draw_charts(code)
    with organised(player, code) as tournament:
        _check_start(tournament)
        tournament.paused = False
        course.begin(tournament, clock.now() + COUNTDOWN_MS)


def _check_start(tournament: Tournament) -> None:
    _require_unfinished(tournament)
    if tournament.step == Step.PLAY:
        raise WrongState(Text("It has started already."), "started")
    if tournament.step == Step.LOBBY and not joined_ids(tournament.code):
        raise WrongState(Text("Nobody has joined yet."))


def _require_unfinished(tournament: Tournament) -> None:
    if tournament.step == Step.FINISHED:
        raise WrongState(Text("This tournament is over."), "finished")


def pause(player: Player, code: str) -> None:
    """Holds the break that is on, or the one that follows a round in play."""
    with organised(player, code) as tournament:
        _require_unfinished(tournament)
        if tournament.is_rush or tournament.step == Step.LOBBY:
            raise WrongState(Text("A tournament can be paused only between its rounds."))
        tournament.paused = True
        if tournament.step == Step.BREAK:
            course.start_break(tournament, None)


def resume(player: Player, code: str) -> None:
    with organised(player, code) as tournament:
        _require_unfinished(tournament)
        unpause(tournament)


def unpause(tournament: Tournament) -> None:
    """A break that was held starts afresh. The caller holds the lock, and saves."""
    tournament.paused = False
    is_held = tournament.step == Step.BREAK and tournament.next_at is None
    if is_held and tournament.break_s is not None:
        course.start_break(tournament, tournament.break_s * 1000)


def end(player: Player, code: str) -> None:
    """The finishes so far count."""
    with organised(player, code) as tournament:
        if tournament.step != Step.FINISHED:
            course.end_early(tournament)


def run_again(player: Player, code: str) -> str:
    """The code of one new lobby, however often it is asked for. It has the same settings and new
    charts, and what the organiser did about troublesome players still holds."""
    with organised(player, code) as tournament:
        if tournament.step != Step.FINISHED:
            raise WrongState(Text("This tournament is not over yet."))
        if tournament.solo:
            raise WrongState(Text("This Rush was yours alone. Start a new one instead."))
        if tournament.next is None:
            if tournament.for_club:
                members_club(player, tournament.club_id or "")
            tournament.next = open_copy(tournament, organiser_id=player.id)
        return tournament.next.code


def open_copy(tournament: Tournament, **changes: object) -> Tournament:
    """A lobby with its settings, removals and hidden names. In a transaction."""
    following = Tournament(**{name: getattr(tournament, name) for name in _KEPT} | changes)
    open_lobby(following, [] if tournament.is_rush else list(map(plan_of, tournament.stages.all())))
    Participant.objects.bulk_create(
        Participant(
            tournament=following,
            player_id=each.player_id,
            standing=each.standing if each.standing == Standing.REMOVED else Standing.WITHDRAWN,
            name_hidden=each.name_hidden,
        )
        for each in tournament.participants.filter(player__retired=False)
        if each.standing == Standing.REMOVED or each.name_hidden
        if each.player_id != following.organiser_id
    )
    return following
