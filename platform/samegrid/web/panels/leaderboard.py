"""The leaderboards page, but for its tabs."""

from collections.abc import Iterator
from math import ceil

from django.http import QueryDict
from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.base.dates import written_day
from samegrid.base.errors import BadInput, NotFound
from samegrid.base.saying import Text, say
from samegrid.domain.charts.atlases import atlas_number
from samegrid.domain.clubs.queries import clubs_of
from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.queries import days_around
from samegrid.domain.leaderboards import queries
from samegrid.domain.leaderboards.counting import count
from samegrid.domain.leaderboards.leaderboard import Leaderboard
from samegrid.domain.leaderboards.paging import page_of, times_around
from samegrid.domain.players.models import Player
from samegrid.web.games import game_or_404, puzzle_name
from samegrid.web.panels.feeds import FeedJson
from samegrid.web.panels.ranking import Ranking, address_of, one_of, value_in
from samegrid.web.panels.table import TableJson, table_json
from samegrid_games.fields import quote

PAGE_SIZE = 20


class LinkJson(TypedDict):
    label: str
    url: str


class PagingJson(TypedDict):
    number: int
    last: int
    previous_url: str | None
    next_url: str | None


class LeaderboardPanelJson(TypedDict):
    feeds: list[FeedJson]
    name: str
    day: str | None
    """As it is written."""
    total: int
    narrowed: bool
    table: TableJson
    paging: PagingJson
    links: list[LinkJson]
    notes: list[str]


def leaderboard_panel(
    ranking: Ranking, query: QueryDict, viewer: Player | None
) -> LeaderboardPanelJson:
    """Raises a Refusal that names the value at fault."""
    leaderboard, number = _narrowed(ranking, query, viewer), _page_number(query)
    if number > 1:  # The first page always exists.
        number = min(number, _last_page(count(leaderboard).total))
    places = range((number - 1) * PAGE_SIZE, number * PAGE_SIZE)
    viewer_id = viewer.id if viewer else None
    page = page_of(leaderboard, places, viewer_id)
    last, has_times = _last_page(page["total"]), any("time_ms" in row for row in page["entries"])
    nearby_ms = times_around(leaderboard, places) if has_times and last > 1 else []
    feeds: list[FeedJson] = []
    if ranking.watch:
        feeds.append({"topic": "leaderboard", "key": ranking.watch})
    if club_id := value_in(query, "club"):
        feeds.append({"topic": "club", "key": club_id})
    return {
        "feeds": feeds,
        "name": _name(ranking),
        "day": written_day(ranking.day) if ranking.day else None,
        "total": page["total"],
        "narrowed": leaderboard is not ranking.leaderboard,
        "table": table_json(
            ranking.rules.name, page, ranking.columns, nearby_ms, viewer_id=viewer_id
        ),
        "paging": {
            "number": number,
            "last": last,
            "previous_url": address_of(query, page=str(number - 1)) if number > 1 else None,
            "next_url": address_of(query, page=str(number + 1)) if number < last else None,
        },
        "links": [{"label": label, "url": url} for label, url in _links(ranking, query, viewer)],
        "notes": list(_notes(ranking, has_unplaced=bool(page.get("unplaced")))),
    }


def _narrowed(ranking: Ranking, query: QueryDict, viewer: Player | None) -> Leaderboard:
    if club_id := value_in(query, "club"):
        clubs = clubs_of(viewer) if viewer else []
        club = next((club for club in clubs if club.id == club_id), None)
        if club is None:
            raise NotFound(Text("Only a club's members can see its leaderboards."))
        if ranking.kind == "chart" and ranking.chart:
            return queries.club_chart_leaderboard(
                club, ranking.chart, ranking.goal, ranking.by, value_in(query, "set_chart")
            )
        return queries.within_club(ranking.leaderboard, club)
    among = one_of(query, "among", ("all", "friends", "played", "accounts"))
    if among == "accounts":
        return queries.among_accounts(ranking.leaderboard)
    if among == "friends":
        if viewer is None:
            raise NotFound(Text("You have no friends here yet."))
        return queries.among_friends(ranking.leaderboard, viewer)
    if among == "played":
        if viewer is None:
            raise NotFound(Text("You have not played anyone yet."))
        return queries.among_played(ranking.leaderboard, viewer)
    return ranking.leaderboard


def _page_number(query: QueryDict) -> int:
    text = value_in(query, "page") or "1"
    if not (text.isdecimal() and len(text) < 20 and int(text)):
        raise BadInput(
            Text("The link's page must be a whole number from 1, not {value}.", value=quote(text))
        )
    return int(text)


def _last_page(total: int) -> int:
    return max(1, ceil(total / PAGE_SIZE))


def _name(ranking: Ranking) -> str:
    game, chart = game_or_404(ranking.rules.name), ranking.chart
    if ranking.kind != "chart" or chart is None:
        return {
            "daily": say("{game} daily", game=game["title"]),
            "atlas": say("{game} collection", game=game["title"]),
            "ratings": say("{game} ratings", game=game["title"]),
        }[ranking.kind]
    if atlas := atlas_number(chart.recipe):
        return say("{game} No. {number}", game=game["title"], number=atlas)
    return puzzle_name(game, chart.size, chart.difficulty)


def _links(ranking: Ranking, query: QueryDict, viewer: Player | None) -> Iterator[tuple[str, str]]:
    game, chart, day = ranking.rules.name, ranking.chart, ranking.day
    if ranking.kind == "atlas":
        yield say("Open the collection"), f"/atlas/{game}"
    if ranking.kind == "ratings":
        yield say("Find a quick match"), "/quick"
        if viewer is None or viewer.user_id is None:
            yield say("Make an account"), "/account"
    if chart and (atlas := atlas_number(chart.recipe)):
        yield say("Play this puzzle"), f"/play/{game}?atlas={atlas}"
    if day is None:
        return
    is_today = day == calendar.day_at(clock.now())
    yield (
        (say("Play today's daily"), f"/daily#{game}")
        if is_today
        else (say("Play a past daily"), f"/daily/{game}")
    )
    if ranking.kind == "chart":
        yield say("The day's own leaderboard"), f"/leaderboards?game={game}&day={day}"
        return
    earlier, later = days_around(game, day)
    if earlier:
        yield say("Earlier day"), address_of(query, day=str(earlier))
    if not is_today:
        yield say("Later day"), address_of(query, day=str(later or ""))
    if chart and ranking.rules.fewest:
        yield say(ranking.rules.fewest), f"/leaderboards?chart={chart.id}&by=fewest"


def _notes(ranking: Ranking, *, has_unplaced: bool) -> Iterator[str]:
    order = ranking.columns[0].key
    if order == "fewest":
        yield say("Each player's best so far.")
    elif ranking.kind == "atlas":
        yield say(
            "The most puzzles solved on a first try with no help, then the least time in all."
        )
    elif ranking.kind == "ratings":
        yield say(
            "A rating shows how well you race. It changes with each rated race against other "
            "players who have accounts. Guests have none."
        )
        yield say(
            "A rating is only a first guess until you have raced five different players who "
            "finished."
        )
    else:
        yield say("Only a first try with no help counts.")
    if order == "score":
        yield say("Of equal scores, the one with fewer undos is ahead, then the quicker.")
    if has_unplaced:
        yield say(
            "On a puzzle that the club has set, a late finish and the owner's own try take no "
            "place."
        )
    yield say("Equal results share a rank.")
