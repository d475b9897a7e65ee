"""A player's own times in one game, by size and grade."""

from collections import defaultdict
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from samegrid.base.saying import say
from samegrid.domain.profiles.queries import Kind, counted_finishes, latest_game
from samegrid.web.games import game_or_404
from samegrid.web.links import statistics_address
from samegrid.web.naming import PuzzleNames
from samegrid.web.pages.people.plots import RECENT_RESULTS, Finish, TimesPlot, times_plot
from samegrid.web.pages.rendering import render_page
from samegrid.web.sessions.identity import session_player
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.grades import GRADES, SEARCH

_EASIEST_FIRST = [*GRADES, SEARCH]


class Row(NamedTuple):
    kind: Kind
    name: str
    address: str
    plot: TimesPlot


def _rows(player_id: str, game: str) -> list[Row]:
    series: dict[Kind, list[Finish]] = defaultdict(list)
    for finish in counted_finishes(player_id, game):
        series[finish.kind].append(Finish(finish.finished_at, finish.time_ms))
    names = PuzzleNames()
    kinds = sorted(series, key=lambda k: (k.goal, k.size, _EASIEST_FIRST.index(k.difficulty)))
    return [
        Row(
            kind,
            names.of(game, kind.size, kind.goal, kind.difficulty),
            statistics_address(*kind),
            times_plot(series[kind]),
        )
        for kind in kinds
    ]


def _shown(rows: list[Row], request: HttpRequest) -> Row | None:
    """Of those that fit the address, or else of all, the one that was played last."""
    asked = {key: value for key, value in request.GET.items() if key in Kind._fields}
    fitting = [
        row
        for row in rows
        if all(str(getattr(row.kind, key)) == value for key, value in asked.items())
    ]
    return max(fitting or rows, key=lambda row: row.plot.dots[-1].finish.finished_at, default=None)


@require_safe
def of_game(request: HttpRequest, name: str) -> HttpResponse:
    game, player = game_or_404(name), session_player(request)
    rows = _rows(player.id, game["name"]) if player else []
    context = {
        "title": say("Your statistics in {game}", game=game["label"]),
        "game": game,
        "section": "statistics",
        "rows": rows,
        "shown": _shown(rows, request),
        "recent": RECENT_RESULTS,
    }
    return render_page(request, "pages/statistics.html", context)


@require_safe
def of_latest_game(request: HttpRequest) -> HttpResponse:
    player = session_player(request)
    game = latest_game(player.id) if player else None
    return redirect(f"/statistics/{game or GAME_NAMES[0]}")
