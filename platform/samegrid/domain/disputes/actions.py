from django.db import transaction
from django.db.models import Q

from samegrid.base.errors import NotFound, WrongState
from samegrid.base.saying import Text
from samegrid.domain.clubs.announcements import result_ruled_on
from samegrid.domain.clubs.models import Club, Ruling
from samegrid.domain.disputes.models import Report
from samegrid.domain.disputes.queries import clubs_that_may_rule
from samegrid.domain.play.actions.records import hold, release
from samegrid.domain.play.locks import lock_attempts
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.queries import NO_SUCH_FINISH
from samegrid.domain.play.topics import attempt_topic
from samegrid.domain.players.locks import lock_active
from samegrid.domain.players.models import Player
from samegrid.infra import events


def ask_for_look(own: Attempt) -> Report:
    if not own.held:
        raise WrongState(Text("This result is not waiting for a check."))
    return _file(own, own.player_id)


def report(finish: Attempt, reporter: Player) -> None:
    """It changes nothing by itself."""
    if finish.player_id == reporter.id:
        raise WrongState(Text("This result is your own."))
    if not finish.ranked:
        raise WrongState(Text("A practice finish counts for nothing already."), "practice")
    _file(finish, reporter.id)


@transaction.atomic
def _file(finish: Attempt, player_id: str) -> Report:
    """Once for each player and result, however often it is sent."""
    lock_active(player_id)
    _lock(finish)
    return Report.objects.get_or_create(attempt=finish, player_id=player_id)[0]


@transaction.atomic
def rule_for_site(finish: Attempt, *, held: bool) -> None:
    (hold if held else release)(finish)
    finish.reports.update(answered=True)


@transaction.atomic
def rule_for_club(club: Club, finish: Attempt, *, held: bool) -> None:
    """It counts in the club's own tables, and nowhere else."""
    _lock(finish)
    if not clubs_that_may_rule(finish).filter(id=club.id).exists():
        raise NotFound(Text("That is no member's result on a puzzle that this club has set."))
    Ruling.objects.update_or_create(club=club, attempt=finish, defaults={"held": held})
    result_ruled_on.announce(finish.id)
    events.publish_change(attempt_topic(finish.id), resend=True)


def _lock(finish: Attempt) -> None:
    """Its player may have been deleted since it was read."""
    if not lock_attempts(Q(id=finish.id)):
        raise NotFound(NO_SUCH_FINISH)
