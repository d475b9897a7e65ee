"""Which rows each leaderboard ranks. Held and superseded finishes are on none of them."""

from dataclasses import replace
from typing import Any

from django.db.models import Q, QuerySet

from samegrid.base.errors import BadInput
from samegrid.base.saying import Text
from samegrid.domain.challenges.models import Answer
from samegrid.domain.charts.models import Chart
from samegrid.domain.clubs.models import Club
from samegrid.domain.clubs.queries import setting_of
from samegrid.domain.clubs.results import members_of, results_of
from samegrid.domain.dailies.models import Daily
from samegrid.domain.dailies.queries import counting_for, goal_of, in_time_for
from samegrid.domain.friends.queries import friend_ids
from samegrid.domain.leaderboards.large.triggers import ATLAS_TOTALS, BESTS, FINISHES, RATINGS
from samegrid.domain.leaderboards.leaderboard import Leaderboard, Sitewide
from samegrid.domain.leaderboards.models import AtlasTotal
from samegrid.domain.play.models import FirstFinish, PersonalBest
from samegrid.domain.play.ordering import BY_SCORE, BY_TIME
from samegrid.domain.players.models import Player
from samegrid.domain.races.models import Entry, State
from samegrid.domain.ratings.models import Rating


def chart_leaderboard(chart: Chart, goal: str, by: str) -> Leaderboard:
    name = ("chart", chart.id, goal, by)
    if by != "fewest":
        finishes = FirstFinish.objects.counted().filter(chart=chart, goal=goal)
        sitewide = Sitewide(name, FINISHES.scope(chart.id, goal))
        return replace(_of_finishes(finishes, by, chart.id), sitewide=sitewide)
    if chart.rules.fewest is None:
        raise BadInput(Text("This game is ranked by time or by score."))
    bests = PersonalBest.objects.filter(chart=chart, goal=goal)
    sitewide = Sitewide(name, BESTS.scope(chart.id, goal))
    return Leaderboard(bests.values("player_id", "fewest"), ["fewest"], chart.id, sitewide=sitewide)


def daily_leaderboard(daily: Daily | None, by: str) -> Leaderboard:
    """A daily that nobody has asked for yet does not exist, and its leaderboard is empty."""
    if daily is None:
        return _of_finishes(FirstFinish.objects.none(), by, None)
    in_time = FirstFinish.objects.counted().filter(counting_for(daily))
    scope = FINISHES.scope(daily.chart_id, goal_of(daily))
    sitewide = Sitewide(("daily", daily.game, str(daily.day), by), scope, in_time_for(daily))
    return replace(_of_finishes(in_time, by, daily.chart_id), sitewide=sitewide)


def atlas_leaderboard(game: str, goal: str) -> Leaderboard:
    totals = AtlasTotal.objects.filter(game=game, goal=goal)
    rows = totals.values("player_id", "finished", "time_ms")
    sitewide = Sitewide(("atlas", game, goal), ATLAS_TOTALS.scope(game, goal))
    return Leaderboard(rows, ["-finished", "time_ms"], sitewide=sitewide)


def rating_leaderboard(game: str) -> Leaderboard:
    rated = Rating.objects.filter(game=game, races__gt=0)
    rows = rated.values("player_id", "rating", "races", "provisional")
    sitewide = Sitewide(("ratings", game), RATINGS.scope(game))
    return Leaderboard(rows, ["provisional", "-rating"], sitewide=sitewide)


def leaderboard_named(survey_name: str) -> Leaderboard:
    among, *name = survey_name.split("/")
    match name:
        case ["chart", chart_id, goal, by]:
            leaderboard = chart_leaderboard(Chart.objects.get(id=chart_id), goal, by)
        case ["daily", game, day, by]:
            leaderboard = daily_leaderboard(Daily.objects.get(game=game, day=day), by)
        case ["atlas", game, goal]:
            leaderboard = atlas_leaderboard(game, goal)
        case [_, game]:
            leaderboard = rating_leaderboard(game)
    return among_accounts(leaderboard) if among == "accounts" else leaderboard


def _of_finishes(finishes: QuerySet[FirstFinish], by: str, chart_id: str | None) -> Leaderboard:
    if by == "fewest":
        raise BadInput(Text("This board is ranked by time or by score."))
    rows: QuerySet[Any, Any] = finishes.values("player_id", "attempt", "time_ms", "score", "undone")
    return Leaderboard(rows, BY_TIME if by == "time" else BY_SCORE, chart_id)


def within_club(leaderboard: Leaderboard, club: Club) -> Leaderboard:
    members = leaderboard.rows.filter(player__in=club.memberships.values("player"))
    return replace(leaderboard, rows=members, is_public=False, sitewide=None)


def club_chart_leaderboard(
    club: Club, chart: Chart, goal: str, by: str, set_chart_id: str | None
) -> Leaderboard:
    """If the club has set the chart, it places those whom the club counts as finished."""
    task = None if by == "fewest" else setting_of(club, chart.id, goal, set_chart_id)
    if task is None:
        return within_club(chart_leaderboard(chart, goal, by), club)
    # Held ones too, since the owner may have released them.
    standing = FirstFinish.objects.standing().filter(chart=chart, goal=goal)
    leaderboard = _of_finishes(standing, by, chart.id)
    results = results_of(club, [task], members_of(club))[task.id]
    counts_as = {result["player"]["id"]: result["counts_as"] for result in results}
    finished = [member for member in counts_as if counts_as[member] == "finished"]
    left_out = [
        result["player"]["id"]
        for result in results
        if result["counts_as"] in ("late", "owner") and result["status"] in ("finished", "late")
    ]
    unplaced = leaderboard.rows.filter(player__in=left_out).order_by(
        *leaderboard.order, "player_id"
    )
    return replace(
        leaderboard,
        rows=leaderboard.rows.filter(player__in=finished),
        is_public=False,
        unplaced=[{**row, "reason": counts_as[row["player_id"]]} for row in unplaced],
    )


def among_accounts(leaderboard: Leaderboard) -> Leaderboard:
    """Anyone can be a new guest at any time, and so have a first try again."""
    rows = leaderboard.rows.filter(player__user__isnull=False)
    sitewide = leaderboard.sitewide and replace(leaderboard.sitewide, of_accounts=True)
    return replace(leaderboard, rows=rows, sitewide=sitewide)


def with_friends(player: Player) -> QuerySet[Player]:
    return Player.objects.filter(Q(id=player.id) | Q(id__in=friend_ids(player.id)))


def among_friends(leaderboard: Leaderboard, player: Player) -> Leaderboard:
    rows = leaderboard.rows.filter(player__in=with_friends(player))
    return replace(leaderboard, rows=rows, sitewide=None)


def among_played(leaderboard: Leaderboard, player: Player) -> Leaderboard:
    """The player, and everyone they have raced or swapped a challenge with."""
    raced = Entry.objects.filter(race__entries__player=player).exclude(race__state=State.LOBBY)
    answered = Answer.objects.filter(challenge__attempt__player=player)
    challenged = Answer.objects.filter(attempt__player=player, challenge__isnull=False)
    known = (
        Q(player=player)
        | Q(player__in=raced.values("player"))
        | Q(player__in=answered.values("attempt__player"))
        | Q(player__in=challenged.values("challenge__attempt__player"))
    )
    return replace(leaderboard, rows=leaderboard.rows.filter(known), sitewide=None)
