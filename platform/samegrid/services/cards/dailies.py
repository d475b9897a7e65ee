"""What the cards of a player's day and of a weekly table show just now."""

from datetime import date

from django.db.models import Q

from samegrid.base.durations import written_time
from samegrid.base.games import written_game
from samegrid.base.saying import Text, say
from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.days import DayJson, day_json
from samegrid.domain.dailies.serializers import DailyJson, days_kept
from samegrid.domain.leaderboards.shares import read_share_code
from samegrid.domain.leaderboards.week import Circle, WeekJson, week_json
from samegrid.domain.players.models import Player
from samegrid.services.cards.content import DayCard, DayLine, PointsLine, WeekCard
from samegrid.services.cards.emblems import card_emblem

_WEEK_LINES = 5
_UNCOUNTED = {
    "pending": Text("being checked"),
    "held": Text("waiting for a check"),
    "practice": Text("practice"),
    "revealed": Text("answer shown"),
    "late": Text("solved late"),
    "archive": Text("solved late"),
}


def shared_day_card(code: str) -> DayCard:
    circle, day = read_share_code("day", code)
    return day_card(circle.player, day_json(circle.player, day, days_kept(circle.player)))


def shared_week_card(code: str) -> WeekCard:
    circle, day = read_share_code("week", code)
    return week_card(circle, week_json(circle, day))


def day_card(player: Player, result: DayJson) -> DayCard:
    day, lines = date.fromisoformat(result["day"]), tuple(map(day_line, result["dailies"]))
    streak, emblem = result["streak"]["current"], card_emblem(player.emblem)
    return DayCard(player.shown_name, day, result["number"], lines, streak, emblem)


def day_line(daily: DailyJson) -> DayLine:
    """Only a time that counts is shown to others."""
    title, time_ms = written_game(daily["game"]), daily["time_ms"]
    if daily["outcome"] == "counted" and time_ms is not None:
        return DayLine(daily["game"], title, written_time(time_ms), True, daily["points"])
    words = say(_UNCOUNTED.get(daily["outcome"] or "", Text("not solved")))
    return DayLine(daily["game"], title, words, daily["state"] == "finished", 0)


def week_card(circle: Circle, week: WeekJson) -> WeekCard:
    """It goes outside the circle, so it names only the leaders, and no sheltered pupil."""
    days = calendar.week_of(calendar.day_at(week["starts_at"]))
    scorers = [row for row in week["entries"] if row["points"]]
    sheltered = circle.players().filter(Q(kept_from_sharing=True) | Q(kept_from_leaderboards=True))
    aliases = dict.fromkeys(sheltered.values_list("id", flat=True), say("A pupil"))
    return WeekCard(
        circle.club.shown_name
        if circle.club
        else say("{name} and friends", name=circle.player.shown_name),
        days[0],
        days[-1],
        tuple(
            PointsLine(
                row["rank"],
                aliases.get(row["player"]["id"], row["player"]["name"]),
                row["points"],
                None if row["player"]["id"] in aliases else card_emblem(row["player"]["emblem"]),
            )
            for row in scorers[:_WEEK_LINES]
        ),
        len(scorers[_WEEK_LINES:]),
    )
