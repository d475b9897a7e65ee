from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base.saying import say
from samegrid.printing.options import LAYOUTS
from samegrid.services.booklets.actions import MOST_PUZZLES
from samegrid.web.games import game_or_404
from samegrid.web.pages.choice import Choice
from samegrid.web.pages.rendering import render_page


@require_safe
def booklet(request: HttpRequest, name: str) -> HttpResponse:
    game = game_or_404(name)
    context = {
        "title": say("{game} booklet", game=game["title"]),
        "description": say(
            "Make a PDF of new {game} puzzles, with their answers.", game=game["title"]
        ),
        "game": game,
        "choice": Choice(game, request.GET),
        "layouts": LAYOUTS,
        "papers": {"a4": "A4", "letter": say("paper size::Letter")},
        "page": {"game": game["name"], "most": MOST_PUZZLES},
    }
    return render_page(request, "pages/booklet.html", context)
