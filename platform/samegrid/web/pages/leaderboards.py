"""The leaderboards page. Each view has an address of its own, which anyone can read."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.views.decorators.http import require_safe

from samegrid.base.errors import Refusal
from samegrid.base.games import written_goal
from samegrid.base.saying import say
from samegrid.domain.clubs.queries import clubs_of, listed_set_charts, members_club
from samegrid.domain.players.models import Player
from samegrid.web.games import game_or_404, page_games
from samegrid.web.naming import PuzzleNames
from samegrid.web.pages.rendering import render_page
from samegrid.web.panels.club import leaderboard_url, puzzle_name_of
from samegrid.web.panels.leaderboard import leaderboard_panel
from samegrid.web.panels.ranking import Ranking, address_of, chosen_ranking, value_in
from samegrid.web.sessions.identity import session_player

_CLUB_PUZZLES_SHOWN = 6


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
    panel = leaderboard_panel(ranking, query, player)
    tabs = _tabs(ranking, query)
    tabs["kinds"].append(_tab(say("This week"), _week_address(query), current=False))
    tabs["players"] = _player_tabs(ranking, query, player)
    _add_club_tabs(tabs, query, player)
    return {
        "title": say("Leaderboard: {puzzle}", puzzle=panel["name"]),
        "description": say("First tries, with no help, on the server's clock."),
        "address": address_of(query),
        "game": game_or_404(ranking.rules.name),
        "tabs": tabs,
        "panel": panel,
        "page": {"query": query.urlencode()},
    }


def _week_address(query: QueryDict) -> str:
    club_id = value_in(query, "club")
    return f"/week?club={club_id}" if club_id else "/week"


def _tab(label: str, address: str, *, current: bool) -> dict[str, Any]:
    return {"label": label, "address": address, "current": current}


def _tabs(ranking: Ranking, query: QueryDict) -> dict[str, list[dict[str, Any]]]:
    def row(name: str, labels: Mapping[str, str], current: str, **also: str) -> list[Any]:
        current = current or next(iter(labels), "")
        return [
            _tab(label, address_of(query, **also, **{name: value}), current=value == current)
            for value, label in labels.items()
        ]

    rules = ranking.rules
    kinds = {"daily": say("Daily"), "atlas": say("Collection"), "ratings": say("Ratings")}
    games = {name: game["label"] for name, game in page_games().items()}
    orders = {"time": say("By time"), "score": say("By score")}
    if rules.fewest:
        orders["fewest"] = say(rules.fewest)
    goals = {goal: written_goal(goal) for goal in ranking.goals}
    return {
        "kinds": row(
            "board", kinds, ranking.kind, game=rules.name, chart="", set_chart="", by="", goal=""
        ),
        "games": [] if ranking.kind == "chart" else row("game", games, rules.name, goal=""),
        "orders": row("by", {by: orders[by] for by in ranking.orders}, value_in(query, "by")),
        "goals": row("goal", goals, value_in(query, "goal")),
    }


def _add_club_tabs(
    tabs: dict[str, list[dict[str, Any]]], query: QueryDict, player: Player | None
) -> None:
    """A club's own puzzles are one more kind, with a tab for each in the place of the games."""
    if not (player and (club_id := value_in(query, "club"))):
        return
    tasks = [task for task in listed_set_charts(members_club(player, club_id)) if task.has_opened]
    chosen, names = value_in(query, "set_chart"), PuzzleNames()
    is_shown = any(task.id == chosen for task in tasks)
    if tasks:
        tabs["kinds"].insert(
            0, _tab(say("Club puzzles"), leaderboard_url(tasks[0]), current=is_shown)
        )
    if is_shown:
        tabs["games"] = [
            _tab(
                task.title or puzzle_name_of(task, names),
                leaderboard_url(task),
                current=task.id == chosen,
            )
            for place, task in enumerate(tasks)
            if place < _CLUB_PUZZLES_SHOWN or task.id == chosen
        ]


def _player_tabs(ranking: Ranking, query: QueryDict, player: Player | None) -> list[dict[str, Any]]:
    chosen = value_in(query, "club") or value_in(query, "among") or "all"
    groups = {"": say("Everyone")}
    if ranking.kind == "daily" or chosen == "accounts":
        groups["accounts"] = say("Accounts")
    if player:
        groups |= {"friends": say("Friends"), "played": say("People played")}
    tabs = [
        _tab(label, address_of(query, club="", among=among), current=chosen == (among or "all"))
        for among, label in groups.items()
    ]
    tabs += [
        _tab(club.shown_name, address_of(query, club=club.id, among=""), current=chosen == club.id)
        for club in sorted(clubs_of(player) if player else [], key=lambda club: club.name)
    ]
    return tabs if len(tabs) > 1 else []
