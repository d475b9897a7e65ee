"""The leaderboards page. Each view has an address of its own, which anyone can read."""

from collections.abc import Mapping
from math import ceil
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, QueryDict
from django.views.decorators.http import require_safe

from samegrid.base import clock
from samegrid.base.errors import BadInput, NotFound, Refusal
from samegrid.domain.charts.atlases import atlas_number
from samegrid.domain.clubs.models import Club
from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.models import Daily
from samegrid.domain.leaderboards import queries
from samegrid.domain.leaderboards.paging import Leaderboard, page_of, times_around
from samegrid.domain.players.models import Player
from samegrid.web.pages.games import game_or_404, page_games, puzzle_name
from samegrid.web.pages.leaderboard_choice import Ranking, chosen_ranking, one_of, value_in
from samegrid.web.pages.leaderboard_table import leaderboard_table
from samegrid.web.pages.rendering import render_page
from samegrid.web.sessions.identity import session_player
from samegrid_games.fields import quote

PAGE_SIZE = 20
_KEPT_IN_LINKS = ("board", "game", "day", "chart", "goal", "by", "club", "set_chart", "among")


@require_safe
def leaderboards(request: HttpRequest) -> HttpResponse:
    player = session_player(request)
    try:
        context = _context(request.GET, player)
    except Refusal as refusal:
        context = _context(QueryDict(), player) | {"problem": refusal.message}
    return render_page(request, "leaderboards/page.html", context)


def _context(query: QueryDict, player: Player | None) -> dict[str, Any]:
    ranking = chosen_ranking(query)
    clubs = list(Club.objects.filter(memberships__player=player).order_by("name")) if player else []
    leaderboard = _narrowed(ranking, query, player, clubs)
    number = _page_number(query)
    if number > 1:  # The first page always exists, and counting a large leaderboard is slow.
        number = min(number, _last_page(leaderboard.rows.count()))
    places = range((number - 1) * PAGE_SIZE, number * PAGE_SIZE)
    page = page_of(leaderboard, places, player.id if player else None)
    last = _last_page(page["total"])
    game, chart = game_or_404(ranking.rules.name), ranking.chart
    atlas = atlas_number(chart.recipe) if chart else None
    if ranking.kind != "chart" or chart is None:
        name = f"{game['title']} {ranking.kind}"
    else:
        name = (
            f"{game['title']} No. {atlas}"
            if atlas
            else puzzle_name(game, chart.size, chart.difficulty)
        )
    return {
        "title": f"{name} leaderboard",
        "description": "First tries, with no help, on the server's clock.",
        "address": _address(query),
        "name": name,
        "game": game,
        "ranking": ranking,
        "atlas": atlas,
        "is_today": ranking.day == calendar.day_at(clock.now()),
        "narrowed": leaderboard is not ranking.leaderboard,
        "board": leaderboard_table(
            page, ranking.columns, ranking.watch, times_around(leaderboard, places)
        ),
        "club_id": value_in(query, "club"),
        "tabs": _tabs(ranking, query) | {"players": _player_tabs(query, clubs) if player else []},
        "days": _neighbouring_days(ranking, query),
        "paging": {
            "number": number,
            "last": last,
            "previous": number > 1 and _address(query, page=str(number - 1)),
            "next": number < last and _address(query, page=str(number + 1)),
        },
    }


def _narrowed(
    ranking: Ranking, query: QueryDict, player: Player | None, clubs: list[Club]
) -> Leaderboard:
    leaderboard = ranking.leaderboard
    if club_id := value_in(query, "club"):
        club = next((club for club in clubs if club.id == club_id), None)
        if club is None:
            raise NotFound("Only a club's members can see its boards.")
        if ranking.kind == "chart" and ranking.chart:
            task_id = value_in(query, "set_chart")
            return queries.club_chart_leaderboard(
                club, ranking.chart, ranking.goal, ranking.by, task_id
            )
        return queries.within_club(leaderboard, club)
    if one_of(query, "among", ("all", "played")) == "played":
        if player is None:
            raise NotFound("You have not played anyone yet.")
        return queries.among_played(leaderboard, player)
    return leaderboard


def _page_number(query: QueryDict) -> int:
    text = value_in(query, "page") or "1"
    if not (text.isdecimal() and len(text) < 20 and int(text)):
        raise BadInput(f"The link's page must be a whole number from 1, not {quote(text)}.")
    return int(text)


def _last_page(total: int) -> int:
    return max(1, ceil(total / PAGE_SIZE))


def _address(query: QueryDict, **changes: str) -> str:
    """An empty change takes its parameter away."""
    values = {name: value_in(query, name) for name in _KEPT_IN_LINKS} | changes
    written = urlencode({name: value for name, value in values.items() if value})
    return f"/leaderboards?{written}" if written else "/leaderboards"


def _tab(label: str, address: str, *, current: bool) -> dict[str, Any]:
    return {"label": label, "address": address, "current": current}


def _tabs(ranking: Ranking, query: QueryDict) -> dict[str, list[dict[str, Any]]]:
    def row(name: str, labels: Mapping[str, str], current: str, **also: str) -> list[Any]:
        current = current or next(iter(labels), "")
        return [
            _tab(label, _address(query, **also, **{name: value}), current=value == current)
            for value, label in labels.items()
        ]

    rules = ranking.rules
    kinds = {"daily": "Daily", "atlas": "Atlas", "ratings": "Ratings"}
    games = {name: game["title"] for name, game in page_games().items()}
    orders = {"time": "By time", "score": "By score", "fewest": f"Fewest {rules.fewest}"}
    goals = {goal: goal.capitalize() for goal in ranking.goals}
    return {
        "kinds": row(
            "board", kinds, ranking.kind, game=rules.name, chart="", set_chart="", by="", goal=""
        ),
        "games": [] if ranking.kind == "chart" else row("game", games, rules.name, goal=""),
        "orders": row("by", {by: orders[by] for by in ranking.orders}, value_in(query, "by")),
        "goals": row("goal", goals, value_in(query, "goal")),
    }


def _player_tabs(query: QueryDict, clubs: list[Club]) -> list[dict[str, Any]]:
    chosen = value_in(query, "club") or value_in(query, "among") or "all"
    return [
        _tab("Everyone", _address(query, club="", among=""), current=chosen == "all"),
        _tab("People played", _address(query, club="", among="played"), current=chosen == "played"),
        *(
            _tab(
                club.shown_name, _address(query, club=club.id, among=""), current=chosen == club.id
            )
            for club in clubs
        ),
    ]


def _neighbouring_days(ranking: Ranking, query: QueryDict) -> dict[str, str]:
    if ranking.kind != "daily":
        return {}
    today = calendar.day_at(clock.now())
    past = Daily.objects.filter(game=ranking.rules.name, day__lt=today).order_by("day")
    days = {}
    if earlier := past.filter(day__lt=ranking.day).last():
        days["earlier"] = _address(query, day=earlier.day.isoformat())
    if ranking.day != today:
        later = past.filter(day__gt=ranking.day).first()
        days["later"] = _address(query, day=later.day.isoformat() if later else "")
    return days
