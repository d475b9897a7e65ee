from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base.errors import Refusal
from samegrid.base.saying import say
from samegrid.printing.options import LAYOUTS
from samegrid.services.booklets.actions import MOST_PUZZLES
from samegrid.web.games import PageGame, game_or_404, page_games
from samegrid.web.pages.choice import Choice
from samegrid.web.pages.rendering import render_page
from samegrid.web.refusals import refusal_response
from samegrid_solvers.chart import RecipeError

_FIRST_ORDER = {"count": "12", "paper": "a4", "per_page": "4", "keys": "true"}


@require_safe
def booklet(request: HttpRequest, name: str) -> HttpResponse:
    return _page(request, game_or_404(name))


def refused_order(request: HttpRequest, error: Exception) -> HttpResponse:
    """The form again, as it was filled in, with the reason beside its button."""
    is_of_the_order = isinstance(error, Refusal | RecipeError)
    game = page_games().get(request.POST.get("game", "")) if is_of_the_order else None
    return refusal_response(request, error, partial(_page, request, game) if game else None)


def _page(request: HttpRequest, game: PageGame, refusal: Refusal | None = None) -> HttpResponse:
    choice = Choice(game, request.POST if refusal else request.GET)
    context = {
        "title": say("{game} booklet", game=game["title"]),
        "description": say(
            "Make a PDF of new {game} puzzles, with their answers.", game=game["title"]
        ),
        "game": game,
        "choice": choice,
        "order": request.POST.dict() if refusal else _FIRST_ORDER,
        "problems": [refusal.message] if refusal else choice.problems,
        "layouts": LAYOUTS,
        "papers": {"a4": "A4", "letter": say("paper size::Letter")},
        "page": {"game": game["name"], "most": MOST_PUZZLES, "refused": refusal is not None},
    }
    return render_page(request, "pages/booklet.html", context, refusal.status if refusal else 200)
