from collections.abc import Collection

from django.db.models import Count, F, Q

from samegrid.base import clock
from samegrid.base.errors import Forbidden, NotFound
from samegrid.base.ids import read_id
from samegrid.domain.clubs.invitations import invite_digest
from samegrid.domain.clubs.models import Club, SetChart
from samegrid.domain.players.models import Player

NOT_A_MEMBER = "You are not in that club."


def members_club(player: Player, club_id: str) -> Club:
    """To anyone outside it, a club does not exist."""
    theirs = Club.objects.filter(id=read_id(club_id), memberships__player=player)
    if club := theirs.select_related("owner").first():
        return club
    raise NotFound(NOT_A_MEMBER)


def clubs_of(player: Player) -> list[Club]:
    theirs = Club.objects.filter(memberships__player=player).select_related("owner")
    return list(theirs.order_by("created_at"))


def owned_club(player: Player, club_id: str) -> Club:
    club = members_club(player, club_id)
    if club.owner_id != player.id:
        raise Forbidden("Only the club's owner can do that.")
    return club


def invited_club(invite: str) -> Club:
    if club := Club.objects.filter(invitations__digest=invite_digest(invite)).first():
        return club
    raise NotFound("This invitation does not work. Ask the club's owner for the current link.")


def clubs_that_set(attempt_ids: Collection[str]) -> dict[str, str]:
    """By attempt outside a race: the last of its owner's clubs to have set its chart."""
    theirs = SetChart.objects.filter(
        chart__attempts__in=attempt_ids,
        chart__attempts__deadline=None,
        club__memberships__player=F("chart__attempts__player"),
    )
    return dict(theirs.order_by("created_at").values_list("chart__attempts", "club"))


def setting_of(club: Club, chart_id: str, goal: str, set_chart_id: str | None) -> SetChart | None:
    """Where the club has set the chart twice: the one named, or else the one that closes last."""
    settings = club.set_charts.filter(chart=chart_id, goal=goal).order_by("closes_at")
    return settings.filter(id=read_id(set_chart_id or "")).first() or settings.last()


def members_set_chart(player: Player, set_chart_id: str) -> SetChart:
    theirs = SetChart.objects.filter(id=read_id(set_chart_id), club__memberships__player=player)
    if set_chart := theirs.select_related("chart").first():
        return set_chart
    raise NotFound("None of your clubs has set that chart.")


def clubs_with_counts(player: Player) -> list[Club]:
    """Each with its number of `members` and of `open_charts`."""
    is_open = Q(set_charts__closes_at__gt=clock.now())
    theirs = Club.objects.filter(id__in=player.memberships.values("club")).annotate(
        members=Count("memberships", distinct=True),
        open_charts=Count("set_charts", filter=is_open, distinct=True),
    )
    return list(theirs.order_by("created_at"))


def is_member(player: Player, club: Club) -> bool:
    return club.memberships.filter(player=player).exists()
