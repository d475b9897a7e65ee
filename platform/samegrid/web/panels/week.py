"""The weekly table of a player and their friends, or of a club."""

from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.base.dates import written_day
from samegrid.base.saying import Counted, Text, say
from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.points import LEAST_POINTS, MOST_POINTS
from samegrid.domain.dailies.queries import dailies_on
from samegrid.domain.leaderboards.week import Circle, WeekRowJson, week_json
from samegrid.services.cards.dailies import week_card
from samegrid.web.panels.feeds import FeedJson
from samegrid.web.panels.people import ListedPlayerJson, listed_player
from samegrid.web.panels.sharing import ShareableJson, share_json, week_text

# Any finish on the site is news on a daily's feed, so a larger table is only polled.
_MOST_KEPT_LIVE = 50

POINTS_RULE = Text(
    "Solve a daily on its day, first try and with no help, to win {most} points. "
    "Each full minute costs 1 point, but you always keep at least {least}.",
    most=MOST_POINTS,
    least=LEAST_POINTS,
)


class WeekPlaceJson(TypedDict):
    rank: int
    player: ListedPlayerJson
    points: int
    solved: int


class WeekPanelJson(TypedDict):
    feeds: list[FeedJson]
    first_day: str
    last_day: str
    """Both as they are written."""
    days_left: int
    """With today."""
    rows: list[WeekPlaceJson]
    """Of those who have points. Nobody is listed for having none."""
    without_points: int
    chase: str
    """Where the viewer stands, as a sentence."""
    last_winners: list[ListedPlayerJson]
    last_points: int
    rule: str
    share: ShareableJson | None


def week_panel(circle: Circle, site_url: str) -> WeekPanelJson:
    today, viewer_id = calendar.day_at(clock.now()), circle.player.id
    week, days = week_json(circle, today), calendar.week_of(today)
    scorers = [row for row in week["entries"] if row["points"]]
    text = week_text(week_card(circle, week))
    watched = dailies_on(today).values() if len(week["entries"]) <= _MOST_KEPT_LIVE else ()
    return {
        "feeds": [{"topic": "leaderboard", "key": daily.chart_id} for daily in watched],
        "first_day": written_day(days[0]),
        "last_day": written_day(days[-1]),
        "days_left": len(days) - today.weekday(),
        "rows": [{**row, "player": listed_player(row["player"], viewer_id)} for row in scorers],
        "without_points": len(week["entries"]) - len(scorers),
        "chase": _chase(scorers, viewer_id),
        "last_winners": [listed_player(each, viewer_id) for each in week["last_week"]["winners"]],
        "last_points": week["last_week"]["points"],
        "rule": say(POINTS_RULE),
        "share": share_json("week", circle, days[0], text, site_url) if scorers else None,
    }


def _chase(scorers: list[WeekRowJson], viewer_id: str) -> str:
    own = next((row["points"] for row in scorers if row["player"]["id"] == viewer_id), 0)
    others = [row["points"] for row in scorers if row["player"]["id"] != viewer_id]
    if not own:
        return say("Solve one of today's dailies to win your first points.")
    if ahead := [points for points in others if points > own]:
        gap = min(ahead) - own
        return say(
            Counted(
                "You are {count} point behind the next place.",
                "You are {count} points behind the next place.",
                gap,
            )
        )
    if not others:
        return say("You are the first with points this week.")
    if lead := own - max(others):
        return say(Counted("You lead by {count} point.", "You lead by {count} points.", lead))
    return say("You share the lead.")
