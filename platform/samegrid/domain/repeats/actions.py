"""A repeat's row is locked straight after its tournament's."""

from django.db import transaction

from samegrid.base import clock
from samegrid.base.errors import NotFound, WrongState
from samegrid.base.ids import read_id
from samegrid.base.saying import Text
from samegrid.base.zones import checked_zone
from samegrid.domain.clubs.locks import locked_club
from samegrid.domain.clubs.models import Club
from samegrid.domain.clubs.queries import owns
from samegrid.domain.repeats.models import MAX_REPEATS, Repeat
from samegrid.domain.repeats.weekly import WeeklyTime
from samegrid.domain.tournaments.actions import course, organising
from samegrid.domain.tournaments.actions.for_clubs import locked_club_tournament
from samegrid.domain.tournaments.models import Step, Tournament, TournamentQuerySet

_NO_SUCH_REPEAT = Text("The club has no such weekly tournament.")


def start_repeat(club: Club, code: str, zone: str) -> Repeat:
    """At the day and time that the zone's clocks show at the tournament's start. To ask again
    changes nothing."""
    zone = checked_zone(zone)
    with locked_club_tournament(club, code) as tournament:
        if repeat := Repeat.objects.filter(latest=tournament).first():
            return repeat
        if tournament.scheduled_for is None:
            raise WrongState(Text("Only a tournament with a set time can repeat."), "not_scheduled")
        if tournament.step == Step.FINISHED:
            raise WrongState(Text("This tournament is over. Make a new one to repeat."), "finished")
        if locked_club(club).repeats.count() >= MAX_REPEATS:
            raise WrongState(
                Text("A club can have up to {most} weekly tournaments.", most=MAX_REPEATS), "full"
            )
        when = WeeklyTime.of(tournament.scheduled_for, zone)
        return club.repeats.create(latest=tournament, weekday=when.weekday, time=when.at, zone=zone)


def stop_repeat(club: Club, repeat_id: str) -> None:
    """The tournament that is coming stays."""
    if not club.repeats.filter(id=read_id(repeat_id)).delete()[0]:
        raise NotFound(_NO_SUCH_REPEAT)


@transaction.atomic
def resume_repeat(club: Club, repeat_id: str) -> Repeat:
    repeat = club.repeats.select_for_update().filter(id=read_id(repeat_id)).first()
    if repeat is None:
        raise NotFound(_NO_SUCH_REPEAT)
    if repeat.has_lapsed:
        repeat.unplayed_weeks = 0
        _make_next(repeat)
        repeat.save()
    return repeat


def go_on_from(code: str) -> None:
    """In the one transaction that hears of that tournament's end."""
    if (repeat := Repeat.objects.select_for_update().filter(latest=code).first()) is None:
        return
    was_played = repeat.latest.attempts.filter(seq__gt=0).exists()
    repeat.unplayed_weeks = 0 if was_played else repeat.unplayed_weeks + 1
    if not repeat.has_lapsed:
        _make_next(repeat)
    repeat.save()


def _make_next(repeat: Repeat) -> None:
    """Weeks that have gone by are passed over, and one that ended early is not made again."""
    latest, club = repeat.latest, repeat.club
    start = repeat.weekly_time.next_after(max(clock.now(), latest.scheduled_for or 0))
    is_kept = owns(latest.organiser_id, club)
    repeat.latest = organising.open_copy(
        latest,
        scheduled_for=start,
        organiser_id=latest.organiser_id if is_kept else club.owner_id,
        organiser_plays=latest.organiser_plays and is_kept,
    )


def left_waiting() -> TournamentQuerySet:
    """Those that still wait for their organiser a day after they began, and hold up the next."""
    waiting = Tournament.objects.filter(repeat__isnull=False, step=Step.BREAK, next_at=None)
    return waiting.filter(starts_at__lte=clock.now() - clock.DAY_MS)


def end_if_left_waiting(code: str) -> None:
    with course.locked_tournament(code) as tournament:
        if left_waiting().filter(code=code).exists():
            course.end_early(tournament)
            course.save_change(tournament)
