from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.pages.choice import Choice
from samegrid.pages.games import game_or_404
from samegrid.pages.rendering import render_page
from samegrid.play.queries import open_attempts
from samegrid.players.identity import session_player

_LINK_PARAMETERS = {"size", "seed", "goal", "atlas"}


@require_safe
def play(request: HttpRequest, name: str) -> HttpResponse:
    game = game_or_404(name)
    choice = Choice(game, request.GET)
    attempt = request.GET.get("attempt") or None
    reopen = attempt is None and _LINK_PARAMETERS.isdisjoint(request.GET)
    player = session_player(request) if reopen else None
    unfinished = open_attempts(player).filter(chart__game=game["name"]).first() if player else None
    page = {
        "game": game["name"],
        "title": game["title"],
        "atlas": choice.atlas,
        "generator": choice.generator,
        "booklet": {"size": choice.size, "seed": choice.seed} if choice.from_booklet else None,
        "attempt": attempt,
        "reopen": reopen,
        "unfinished": unfinished and unfinished.id,
    }
    context = {
        "title": game["title"],
        "description": f"Play {game['title']} against the clock, or race a friend.",
        "game": game,
        "choice": choice,
        "resuming": bool(attempt or unfinished),
        "page": page,
    }
    return render_page(request, "pages/play.html", context)
