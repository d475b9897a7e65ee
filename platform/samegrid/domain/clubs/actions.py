from collections.abc import Iterable

from django.db import transaction

from samegrid.base import clock
from samegrid.base.errors import BadInput, Forbidden, NotFound, WrongState
from samegrid.base.ids import read_id
from samegrid.base.saying import Text
from samegrid.domain.charts import actions as charts
from samegrid.domain.charts.catalogue import checked_engine, checked_goal
from samegrid.domain.clubs.announcements import pupil_dismissed, set_chart_opened
from samegrid.domain.clubs.invitations import add_invite, invite_digest
from samegrid.domain.clubs.locks import locked_club
from samegrid.domain.clubs.models import (
    MAX_CLUB_NAME_LENGTH,
    MAX_TITLE_LENGTH,
    Club,
    Membership,
    PupilCard,
    Removal,
    SetChart,
)
from samegrid.domain.clubs.queries import is_member, pupils_and_teams
from samegrid.domain.clubs.topics import publish_club_of
from samegrid.domain.players.locks import lock_active
from samegrid.domain.players.models import Player
from samegrid.domain.players.names import clean_name
from samegrid.domain.players.shelter import refuse_pupil
from samegrid_solvers.chart import checked_recipe

_LONGEST_OPEN_MS = 366 * clock.DAY_MS
_ONE_CLUB = Text("With your card, you can be only in your own class.")


def _lock_for_owner(club: Club) -> None:
    """Brings `club` up to date, unless it has changed hands since its owner asked."""
    if locked_club(club).owner_id != club.owner_id:
        raise Forbidden(Text("This club has a new owner."))
    club.refresh_from_db()


@transaction.atomic
def create_club(owner: Player, name: str) -> Club:
    refuse_pupil(owner, _ONE_CLUB)
    lock_active(owner.id)
    club = Club.objects.create(owner=owner, name=clean_name(name, MAX_CLUB_NAME_LENGTH))
    Membership.objects.create(club=club, player=owner)
    add_invite(club, is_code=False)
    return club


@transaction.atomic
def rename_club(club: Club, name: str) -> None:
    _lock_for_owner(club)
    club.save_name(clean_name(name, MAX_CLUB_NAME_LENGTH))


@transaction.atomic
def moderate_name(club: Club, name: str, *, hidden: bool) -> None:
    locked_club(club).save_name(name, hidden=hidden)


@transaction.atomic
def hand_over(club: Club, owner: Player) -> None:
    """For an operator, when the owner can no longer get in."""
    lock_active(owner.id)
    club = locked_club(club)
    club.removals.filter(player=owner).delete()
    Membership.objects.update_or_create(club=club, player=owner, defaults={"co_owner": False})
    club.owner = owner
    club.save(update_fields=["owner"])


@transaction.atomic
def renew_invite(club: Club) -> None:
    """The join code too, which opens the same door."""
    _lock_for_owner(club)
    club.removals.all().delete()
    club.invitations.all().delete()
    add_invite(club, is_code=False)


@transaction.atomic
def renew_join_code(club: Club) -> None:
    _lock_for_owner(club)
    club.invitations.filter(is_code=True).delete()
    add_invite(club, is_code=True)


@transaction.atomic
def set_co_owner(club: Club, player_id: str, *, co_owner: bool) -> None:
    _lock_for_owner(club)
    membership = _membership(club, player_id)
    if player_id == club.owner_id:
        raise WrongState(Text("You own this club already."))
    if membership.player.is_pupil:
        raise WrongState(Text("A pupil cannot be a co-owner."))
    membership.co_owner = co_owner
    membership.save(update_fields=["co_owner"])


def _membership(club: Club, player_id: str) -> Membership:
    if membership := club.memberships.filter(player=read_id(player_id)).first():
        return membership
    raise NotFound(Text("That player is not in the club."))


@transaction.atomic
def delete_club(club: Club) -> None:
    _lock_for_owner(club)
    _end(club)


def _end(club: Club) -> None:
    _dismiss(pupils_and_teams(club))
    club.delete()


def _dismiss(pupils: Iterable[Player]) -> None:
    ids = {pupil.id for pupil in pupils}
    PupilCard.objects.filter(player__in=ids).delete()
    Membership.objects.filter(player__in=ids).delete()
    for player_id in sorted(ids):
        pupil_dismissed.announce(player_id)


@transaction.atomic
def join(player: Player, club: Club, invite: str) -> None:
    if not is_member(player, club):
        refuse_pupil(player, _ONE_CLUB)
    lock_active(player.id)
    if not locked_club(club).invitations.filter(digest=invite_digest(invite)).exists():
        raise NotFound(
            Text("This invitation has just been replaced. Ask the owner for the new link.")
        )
    if club.removals.filter(player=player).exists():
        raise Forbidden(
            Text("You were removed from this club. Ask its owner for a new link."), "removed"
        )
    Membership.objects.get_or_create(club=club, player=player)


@transaction.atomic
def leave(player: Player, club: Club) -> None:
    refuse_pupil(player, Text("Only your teacher can take you out of the class."))
    club = locked_club(club)
    if club.owner_id == player.id and pupils_and_teams(club).exists() and not _heir(club):
        raise WrongState(
            Text("Your pupils need a teacher. Make a co-owner first, or delete the club.")
        )
    depart(player, club)


def depart(player: Player, club: Club) -> None:
    """Under the club's lock. An owner hands over, or else the club ends."""
    club.memberships.filter(player=player).delete()
    if club.owner_id != player.id:
        return
    if heir := _heir(club):
        club.memberships.filter(id=heir.id).update(co_owner=False)
        club.owner_id = heir.player_id
        club.save(update_fields=["owner"])
    else:
        _end(club)


def _heir(club: Club) -> Membership | None:
    """A co-owner, else the member of longest standing. Pupils pass only to a co-owner."""
    others = club.memberships.exclude(player=club.owner_id)
    co_owner = others.filter(co_owner=True).first()
    return co_owner if co_owner or pupils_and_teams(club).exists() else others.first()


@transaction.atomic
def remove_member(club: Club, player_id: str) -> None:
    """A pupil is deleted, with their teams."""
    if player_id == club.owner_id:
        raise WrongState(Text("The owner cannot be removed. Leave the club instead."))
    _lock_for_owner(club)
    membership = _membership(club, player_id)
    if membership.co_owner:
        raise WrongState(
            Text("A co-owner cannot be removed. The main owner can make them a member.")
        )
    if membership.player.is_pupil:
        _dismiss([membership.player, *Player.objects.filter(mates__pupil=player_id)])
    else:
        membership.delete()
        Removal.objects.create(club=club, player_id=player_id)


def set_chart(
    club: Club,
    closes_at: int,
    game: str,
    *,
    size: int | None,
    difficulty: str | None,
    seed: int | None,
    goal: str | None,
    title: str = "",
    opens_at: int | None = None,
) -> SetChart:
    """With no seed, it is a chart that no member has seen, whose seed is secret while open."""
    if not 0 < closes_at - clock.now() <= _LONGEST_OPEN_MS:
        raise BadInput(Text("The closing time must be in the future, and within a year."))
    opens_at = max(opens_at or 0, clock.now())
    if opens_at >= closes_at:
        raise BadInput(Text("The opening time must be before the closing time."))
    title = _checked_title(title)
    engine = checked_engine(game)
    goal = checked_goal(engine.game, goal)
    recipe = checked_recipe(engine, size, seed or 0, difficulty=difficulty)
    if seed is None:
        members = list(club.memberships.values_list("player_id", flat=True))
        chart = charts.fresh_chart(recipe.game, recipe.size, goal, members, recipe.difficulty)
        charts.keep_secret(chart, until=closes_at)
    else:
        chart = charts.chart_from_recipe(recipe)
        charts.require_goal(chart, goal)
    with transaction.atomic():
        _lock_for_owner(club)
        task = club.set_charts.create(
            chart=chart,
            goal=goal,
            title=title,
            opens_at=opens_at,
            closes_at=closes_at,
            is_announced=False,
        )
        announce_opening(task)
    return task


def _checked_title(typed: str) -> str:
    if len(typed.strip()) > MAX_TITLE_LENGTH:
        raise BadInput(Text("A title can have up to {most} characters.", most=MAX_TITLE_LENGTH))
    return clean_name(typed, MAX_TITLE_LENGTH) if typed.strip() else ""


@transaction.atomic
def announce_opening(task: SetChart) -> None:
    """Does nothing before its time, or a second time."""
    if SetChart.objects.opened().filter(id=task.id, is_announced=False).update(is_announced=True):
        set_chart_opened.announce(task.id)
        publish_club_of(task)


def withdraw_chart(club: Club, set_chart_id: str) -> None:
    if not club.set_charts.filter(id=read_id(set_chart_id)).delete()[0]:
        raise NotFound(Text("The club has no such puzzle."))
