from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.domain.charts.atlases import atlas_chart
from samegrid.domain.charts.queries import stored_chart
from samegrid.domain.play.queries import open_attempts
from samegrid.domain.play.starts import start_on
from samegrid.web.games import game_or_404
from samegrid.web.pages.choice import Choice
from samegrid.web.pages.rendering import render_page
from samegrid.web.sessions.identity import session_player

_LINK_PARAMETERS = {"size", "difficulty", "seed", "goal", "atlas"}


@require_safe
def play(request: HttpRequest, name: str) -> HttpResponse:
    game = game_or_404(name)
    choice = Choice(game, request.GET)
    attempt = request.GET.get("attempt") or None
    reopen = attempt is None and _LINK_PARAMETERS.isdisjoint(request.GET)
    player = session_player(request)
    of_game = open_attempts(player).filter(chart__game=game["name"]) if player and reopen else None
    unfinished = of_game.first() if of_game is not None else None
    in_atlas = atlas_chart(game["name"], choice.atlas) if choice.atlas else None
    recipe = in_atlas.recipe if in_atlas else choice.recipe
    chart = stored_chart(recipe) if recipe and player else None
    printed = {"size": choice.size, "difficulty": choice.difficulty, "seed": choice.seed}
    page = {
        "game": game["name"],
        "title": game["title"],
        "atlas": choice.atlas,
        "generator": choice.generator,
        "booklet": printed if choice.from_booklet else None,
        "attempt": attempt,
        "reopen": reopen,
        "unfinished": unfinished and unfinished.id,
    }
    context = {
        "title": game["title"],
        "description": f"Play {game['title']} against the clock, or race a friend.",
        "game": game,
        "choice": choice,
        "atlas_chart": in_atlas,
        "start": start_on(player, chart, choice.goal),
        "resuming": bool(attempt or unfinished),
        "page": page,
    }
    return render_page(request, "pages/play.html", context)
