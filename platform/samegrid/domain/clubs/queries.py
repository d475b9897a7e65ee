from collections.abc import Collection

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from samegrid.base import clock
from samegrid.base.errors import Forbidden, NotFound, WrongState
from samegrid.base.ids import read_id
from samegrid.base.saying import Text
from samegrid.domain.clubs.invitations import invite_digest
from samegrid.domain.clubs.models import Club, SetChart
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player

NOT_A_MEMBER = Text("You are not in that club.")
LISTED = 30


def members_club(player: Player, club_id: str) -> Club:
    """To anyone outside it, a club does not exist."""
    theirs = Club.objects.filter(id=read_id(club_id), memberships__player=player)
    if club := theirs.select_related("owner").first():
        return club
    raise NotFound(NOT_A_MEMBER)


def clubs_of(player: Player) -> list[Club]:
    theirs = Club.objects.filter(memberships__player=player).select_related("owner")
    return list(theirs.order_by("created_at"))


def owner_ids(club: Club) -> set[str]:
    """The owner and the co-owners."""
    co_owners = club.memberships.filter(co_owner=True).values_list("player", flat=True)
    return {club.owner_id, *co_owners}


def owns(player_id: str, club: Club) -> bool:
    return player_id in owner_ids(club)


def clubs_owned_by(player: Player) -> QuerySet[Club]:
    """As their owner or as a co-owner."""
    theirs = player.memberships.filter(Q(co_owner=True) | Q(club__owner=player))
    return Club.objects.filter(id__in=theirs.values("club"))


def owned_club(player: Player, club_id: str) -> Club:
    club = members_club(player, club_id)
    if not owns(player.id, club):
        raise Forbidden(Text("Only the club's owners can do that."))
    return club


def main_owners_club(player: Player, club_id: str) -> Club:
    club = members_club(player, club_id)
    if club.owner_id != player.id:
        raise Forbidden(Text("Only the club's main owner can do that."))
    return club


def pupils_and_teams(club: Club) -> QuerySet[Player]:
    """A pupil is in no other club."""
    return Player.objects.filter(memberships__club=club, is_pupil=True)


def pupils_of(club: Club) -> QuerySet[Player]:
    return pupils_and_teams(club).filter(card__isnull=False)


def invited_club(invite: str) -> Club:
    if club := Club.objects.filter(invitations__digest=invite_digest(invite)).first():
        return club
    raise NotFound(
        Text("This invitation does not work. Ask the club's owner for the current link.")
    )


def clubs_that_set(attempt_ids: Collection[str]) -> dict[str, str]:
    """By attempt outside a race: the last of its owner's clubs to have set its chart."""
    theirs = SetChart.objects.opened().filter(
        chart__attempts__in=attempt_ids,
        chart__attempts__deadline=None,
        club__memberships__player=F("chart__attempts__player"),
    )
    return dict(theirs.order_by("created_at").values_list("chart__attempts", "club"))


def setting_of(club: Club, chart_id: str, goal: str, set_chart_id: str | None) -> SetChart | None:
    """Where the club has set the chart twice: the one named, or else the one that closes last."""
    settings = club.set_charts.opened().filter(chart=chart_id, goal=goal).order_by("closes_at")
    return settings.filter(id=read_id(set_chart_id or "")).first() or settings.last()


def members_set_chart(player: Player, set_chart_id: str) -> SetChart:
    theirs = SetChart.objects.filter(id=read_id(set_chart_id), club__memberships__player=player)
    set_chart = theirs.select_related("chart").first()
    if set_chart is None:
        raise NotFound(Text("None of your clubs has set that puzzle."))
    if not set_chart.has_opened:
        raise WrongState(
            Text("This puzzle has not opened yet."), "not_open", opens_at=set_chart.opens_at
        )
    return set_chart


def listed_set_charts(club: Club) -> list[SetChart]:
    """The latest, in the order of the club's page: open, yet to open, then closed."""
    now = clock.now()

    def place(task: SetChart) -> tuple[int, int]:
        if task.closes_at <= now:
            return 2, -task.closes_at
        return (0, task.closes_at) if task.opens_at <= now else (1, task.opens_at)

    return sorted(latest_set_charts(club), key=place)


def latest_set_charts(club: Club) -> list[SetChart]:
    return list(club.set_charts.select_related("chart").order_by("-created_at")[:LISTED])


def next_set_chart(club_id: str, after: Attempt) -> SetChart | None:
    """Of the club's other open puzzles that the player has not finished, the first to close."""
    finished = Attempt.objects.filter(
        player=after.player_id,
        chart=OuterRef("chart"),
        goal=OuterRef("goal"),
        time_ms__isnull=False,
    )
    still_open = SetChart.objects.opened().filter(club=club_id, closes_at__gt=clock.now())
    waiting = still_open.exclude(chart=after.chart_id).exclude(Exists(finished))
    return waiting.order_by("closes_at").first()


def clubs_with_counts(player: Player) -> list[Club]:
    """Each with its number of `members` and of `open_charts`."""
    now = clock.now()
    is_open = Q(set_charts__opens_at__lte=now, set_charts__closes_at__gt=now)
    theirs = Club.objects.filter(id__in=player.memberships.values("club")).annotate(
        members=Count("memberships", filter=Q(memberships__player__mates=None), distinct=True),
        open_charts=Count("set_charts", filter=is_open, distinct=True),
    )
    return list(theirs.order_by("created_at"))


def is_member(player: Player, club: Club) -> bool:
    return club.memberships.filter(player=player).exists()
