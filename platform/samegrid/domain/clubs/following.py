"""A guest's clubs become the account's. A deleted player leaves theirs."""

from django.db.models import Q

from samegrid.domain.clubs.actions import depart
from samegrid.domain.clubs.models import (
    Club,
    Invitation,
    Membership,
    PupilCard,
    Removal,
    Ruling,
    SetChart,
    TeamMate,
)
from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Keeps, Reference
from samegrid_games.game import Json

_SET_CHART_FIELDS = ("chart", "goal", "title", "opens_at", "closes_at")


def _locked_clubs(*players: Player) -> list[Club]:
    theirs = Q(id__in=Membership.objects.filter(player__in=players).values("club"))
    removed_from = Q(id__in=Removal.objects.filter(player__in=players).values("club"))
    return list(Club.objects.select_for_update().filter(theirs | removed_from).order_by("id"))


def _merge(guest: Player, account: Player) -> None:
    """The earlier membership stands. One that began after the other was removed does not, but an
    owner who removed one of two members meant to keep the other."""
    both = [guest, account]
    for club in _locked_clubs(*both):
        if club.owner_id == guest.id:
            club.owner = account
            club.save(update_fields=["owner"])
        memberships = club.memberships.filter(player__in=both)
        removals = club.removals.filter(player__in=both)
        kept: Membership | Removal | None = memberships.first()
        removal = removals.order_by("removed_at").first()
        if removal and club.owner_id != account.id:
            kept = memberships.filter(joined_at__lt=removal.removed_at).first() or removal
        is_co_owner = club.owner_id != account.id and memberships.filter(co_owner=True).exists()
        for row in (*memberships, *removals):
            if row != kept:
                row.delete()
        if kept:
            kept.player = account
            kept.save(update_fields=["player"])
        club.memberships.filter(player=account).update(co_owner=is_co_owner)


def _delete(player: Player) -> None:
    for club in _locked_clubs(player):
        depart(player, club)
    PupilCard.objects.filter(player=player).delete()
    TeamMate.objects.filter(Q(team=player) | Q(pupil=player)).delete()
    player.club_removals.all().delete()
    Ruling.objects.filter(attempt__player=player).delete()


def _export(player: Player) -> Json:
    rulings = Ruling.objects.filter(attempt__player=player)
    return {
        "clubs": [
            {
                "club": row.club_id,
                "club__name": row.club.shown_name,
                "joined_at": row.joined_at,
                "co_owner": row.co_owner,
            }
            for row in player.memberships.select_related("club")
        ],
        "clubs_owned": [
            {
                "club": club.id,
                "name": club.name,
                "name_hidden": club.name_hidden,
                "created_at": club.created_at,
                "set_charts": list(club.set_charts.opened().values(*_SET_CHART_FIELDS)),
            }
            for club in player.owned_clubs.all()
        ],
        "club_rulings": list(rulings.values("club", "attempt", "held")),
        "club_removals": list(player.club_removals.values("club", "removed_at")),
    }


FOLLOWING = Following(
    references=(
        Reference(Club, "owner"),
        Reference(Invitation, "club__owner"),
        Reference(SetChart, "club__owner"),
        Reference(Membership),
        Reference(PupilCard),
        Reference(TeamMate, "team"),
        Reference(TeamMate, "pupil"),
        Reference(Ruling, "attempt__player", keeps=Keeps.NOT_AT_ALL),
        Reference(Removal, keeps=Keeps.NOT_AT_ALL),
    ),
    merge=_merge,
    delete=_delete,
    export=_export,
)
