from django.db import transaction

from samegrid import clock
from samegrid.charts import actions as charts
from samegrid.charts.catalogue import checked_engine, checked_goal
from samegrid.clubs.models import MAX_CLUB_NAME_LENGTH, Club, Membership, SetChart
from samegrid.errors import BadInput, NotFound, WrongState
from samegrid.ids import new_id, read_id
from samegrid.players.models import Player
from samegrid.players.names import clean_name
from samegrid_solvers.chart import checked_recipe

_LONGEST_OPEN_MS = 366 * clock.DAY_MS


@transaction.atomic
def create_club(owner: Player, name: str) -> Club:
    club = Club.objects.create(owner=owner, name=clean_name(name, MAX_CLUB_NAME_LENGTH))
    join(owner, club)
    return club


def rename_club(club: Club, name: str) -> None:
    club.name = clean_name(name, MAX_CLUB_NAME_LENGTH)
    club.save(update_fields=["name"])


def renew_invite(club: Club) -> None:
    club.invite = new_id()
    club.save(update_fields=["invite"])


def delete_club(club: Club) -> None:
    club.delete()


def join(player: Player, club: Club) -> None:
    Membership.objects.get_or_create(club=club, player=player)


@transaction.atomic
def leave(player: Player, club: Club) -> None:
    """An owner hands over to the member of longest standing. The last one out ends the club."""
    club = Club.objects.select_for_update().get(id=club.id)
    club.memberships.filter(player=player).delete()
    if club.owner_id != player.id:
        return
    if heir := club.memberships.first():
        club.owner_id = heir.player_id
        club.save(update_fields=["owner"])
    else:
        club.delete()


def remove_member(club: Club, player_id: str) -> None:
    if player_id == club.owner_id:
        raise WrongState("The owner cannot be removed. Leave the club instead.")
    if not club.memberships.filter(player_id=read_id(player_id)).delete()[0]:
        raise NotFound("That player is not in the club.")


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
    return SetChart.objects.create(club=club, chart=chart, goal=goal, closes_at=closes_at)


def withdraw_chart(club: Club, set_chart_id: str) -> None:
    if not club.set_charts.filter(id=read_id(set_chart_id)).delete()[0]:
        raise NotFound("The club has no such chart.")
