"""A player and their friends, or a club, by points from the dailies of Monday to Sunday."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from functools import reduce
from operator import or_

from django.db.models import Q, QuerySet
from typing_extensions import TypedDict

from samegrid.domain.clubs.models import Club
from samegrid.domain.clubs.queries import members_club
from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.models import Daily
from samegrid.domain.dailies.points import points_for
from samegrid.domain.dailies.queries import counting_for
from samegrid.domain.leaderboards.queries import with_friends
from samegrid.domain.play.models import FirstFinish
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson, player_json


class WeekRowJson(TypedDict):
    rank: int
    player: PlayerJson
    points: int
    solved: int
    """The dailies that earned them."""


class LastWeekJson(TypedDict):
    winners: list[PlayerJson]
    """Several if they tied, and none if nobody had a point."""
    points: int


class WeekJson(TypedDict):
    starts_at: int
    ends_at: int
    entries: list[WeekRowJson]
    last_week: LastWeekJson


@dataclass(frozen=True)
class Circle:
    """Those whom a weekly table ranks: a club of the player's, or else they and their friends."""

    player: Player
    club: Club | None

    @classmethod
    def of(cls, player: Player, club_id: str | None) -> "Circle":
        """Raises NotFound for a club that the player is not in."""
        return cls(player, members_club(player, club_id) if club_id else None)

    def players(self) -> QuerySet[Player]:
        if self.club:
            return Player.objects.filter(memberships__club=self.club, mates=None)
        return with_friends(self.player).filter(
            Q(kept_from_leaderboards=False) | Q(id=self.player.id)
        )


def week_json(circle: Circle, day: date) -> WeekJson:
    """The week that has this day. Last week's winners are found among today's circle."""
    week, before = calendar.week_of(day), calendar.week_of(day - timedelta(weeks=1))
    players = list(map(player_json, circle.players()))
    last = _ranked(players, _times(circle, before))
    best = last[0]["points"] if last else 0
    return {
        "starts_at": calendar.opens_at(week[0]),
        "ends_at": calendar.ends_at(week[-1]),
        "entries": _ranked(players, _times(circle, week)),
        "last_week": {
            "winners": [row["player"] for row in last if best and row["rank"] == 1],
            "points": best,
        },
    }


def _times(circle: Circle, days: list[date]) -> list[tuple[str, int]]:
    """Each finish that is on a leaderboard of these days, as its player and its time."""
    dailies = Daily.objects.filter(day__in=days)
    counting = reduce(or_, map(counting_for, dailies), Q(pk__in=[]))
    finishes = FirstFinish.objects.counted().filter(counting, player__in=circle.players())
    return list(finishes.values_list("player", "time_ms"))


def _ranked(players: list[PlayerJson], times: list[tuple[str, int]]) -> list[WeekRowJson]:
    """Equal points share a rank."""
    points: Counter[str] = Counter()
    for player_id, time_ms in times:
        points[player_id] += points_for(time_ms)
    solved = Counter(player_id for player_id, _ in times)
    in_order = sorted(players, key=lambda each: (-points[each["id"]], each["name"], each["id"]))
    ranks: dict[int, int] = {}
    return [
        {
            "rank": ranks.setdefault(points[player["id"]], place),
            "player": player,
            "points": points[player["id"]],
            "solved": solved[player["id"]],
        }
        for place, player in enumerate(in_order, start=1)
    ]
