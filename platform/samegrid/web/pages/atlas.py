"""A game's atlas. It shows no clue, so looking at it spoils nothing."""

from itertools import groupby
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base.durations import written_time
from samegrid.base.saying import Counted, say
from samegrid.domain.charts.atlases import atlas_number
from samegrid.domain.play.atlas_progress import atlas_progress
from samegrid.domain.play.queries import open_attempts
from samegrid.domain.players.models import Player
from samegrid.web.games import game_or_404
from samegrid.web.pages.choice import Choice
from samegrid.web.pages.rendering import render_page
from samegrid.web.sessions.identity import session_player
from samegrid_solvers.atlas import atlas_of


def _charts(player: Player | None, game: str, goal: str) -> list[dict[str, Any]]:
    """Those on which the goal can be met, each with the query that opens or resumes it."""
    attempts = open_attempts(player).filter(chart__game=game, goal=goal) if player else []
    resuming = {atlas_number(each.chart.recipe): f"attempt={each.id}" for each in attempts}
    return [
        {
            **progress,
            "time": None if progress["time_ms"] is None else written_time(progress["time_ms"]),
            "query": resuming.get(progress["number"], f"atlas={progress['number']}&goal={goal}"),
        }
        for progress, chart in zip(atlas_progress(player, game, goal), atlas_of(game), strict=True)
        if goal in chart.solutions
    ]


def _tally(charts: list[dict[str, Any]]) -> dict[str, Any]:
    return {"charts": charts, "finished": sum(chart["state"] == "finished" for chart in charts)}


@require_safe
def atlas(request: HttpRequest, name: str) -> HttpResponse:
    game = game_or_404(name)
    choice = Choice(game, request.GET)
    charts = _charts(session_player(request), game["name"], choice.goal)
    context = {
        "title": say("{game} collection", game=game["title"]),
        "description": say(
            Counted(
                "{count} {game} puzzle, open from the start.",
                "{count} {game} puzzles, all open from the start.",
                len(charts),
                game=game["title"],
            )
        ),
        "game": game,
        "choice": choice,
        "whole": _tally(charts),
        "shelves": [
            {"size": size, **_tally(list(shelf))}
            for size, shelf in groupby(charts, lambda chart: chart["size"])
        ],
        "page": {"game": game["name"], "goal": choice.goal},
    }
    return render_page(request, "pages/atlas.html", context)
