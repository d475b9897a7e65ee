from django.db import transaction

from samegrid.base import clock
from samegrid.base.errors import BadInput, Forbidden, NotFound, WrongState
from samegrid.base.ids import read_id
from samegrid.domain.charts import actions as charts
from samegrid.domain.charts.catalogue import checked_engine, checked_goal
from samegrid.domain.clubs.invitations import add_invite, invite_digest
from samegrid.domain.clubs.locks import locked_club
from samegrid.domain.clubs.models import MAX_CLUB_NAME_LENGTH, Club, Membership, Removal, SetChart
from samegrid.domain.players.locks import lock_active
from samegrid.domain.players.models import Player
from samegrid.domain.players.names import clean_name
from samegrid_solvers.chart import checked_recipe

_LONGEST_OPEN_MS = 366 * clock.DAY_MS


def _lock_for_owner(club: Club) -> None:
    """Brings `club` up to date, unless it has changed hands since its owner asked."""
    if locked_club(club).owner_id != club.owner_id:
        raise Forbidden("This club has a new owner.")
    club.refresh_from_db()


@transaction.atomic
def create_club(owner: Player, name: str) -> Club:
    lock_active(owner.id)
    club = Club.objects.create(owner=owner, name=clean_name(name, MAX_CLUB_NAME_LENGTH))
    Membership.objects.create(club=club, player=owner)
    add_invite(club)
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
    Membership.objects.get_or_create(club=club, player=owner)
    club.owner = owner
    club.save(update_fields=["owner"])


@transaction.atomic
def renew_invite(club: Club) -> None:
    _lock_for_owner(club)
    club.removals.all().delete()
    club.invitations.all().delete()
    add_invite(club)


@transaction.atomic
def delete_club(club: Club) -> None:
    _lock_for_owner(club)
    club.delete()


@transaction.atomic
def join(player: Player, club: Club, invite: str) -> None:
    lock_active(player.id)
    if not locked_club(club).invitations.filter(digest=invite_digest(invite)).exists():
        raise NotFound("This invitation has just been replaced. Ask the owner for the new link.")
    if club.removals.filter(player=player).exists():
        raise Forbidden("You were removed from this club. Ask its owner for a new link.", "removed")
    Membership.objects.get_or_create(club=club, player=player)


@transaction.atomic
def leave(player: Player, club: Club) -> None:
    """An owner hands over to the member of longest standing. The last one out ends the club."""
    club = locked_club(club)
    club.memberships.filter(player=player).delete()
    if club.owner_id != player.id:
        return
    if heir := club.memberships.first():
        club.owner_id = heir.player_id
        club.save(update_fields=["owner"])
    else:
        club.delete()


@transaction.atomic
def remove_member(club: Club, player_id: str) -> None:
    if player_id == club.owner_id:
        raise WrongState("The owner cannot be removed. Leave the club instead.")
    _lock_for_owner(club)
    if not club.memberships.filter(player_id=read_id(player_id)).delete()[0]:
        raise NotFound("That player is not in the club.")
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
) -> SetChart:
    """With no seed, it is a chart that no member has seen, whose seed is secret while open."""
    if not 0 < closes_at - clock.now() <= _LONGEST_OPEN_MS:
        raise BadInput("The closing time must be in the future, and within a year.")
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
        return SetChart.objects.create(club=club, chart=chart, goal=goal, closes_at=closes_at)


def withdraw_chart(club: Club, set_chart_id: str) -> None:
    if not club.set_charts.filter(id=read_id(set_chart_id)).delete()[0]:
        raise NotFound("The club has no such chart.")
