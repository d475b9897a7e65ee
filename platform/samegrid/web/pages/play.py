from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base.saying import say
from samegrid.domain.charts.atlases import atlas_chart
from samegrid.domain.charts.queries import stored_chart
from samegrid.domain.levels.queries import is_newcomer, level_of
from samegrid.domain.play.queries import dismissed_attempts, open_attempts
from samegrid.domain.play.starts import start_on
from samegrid.web.games import game_or_404
from samegrid.web.pages.choice import LINK_PARAMETERS, Choice
from samegrid.web.pages.rendering import render_page
from samegrid.web.sessions.identity import session_player

_ASKS_FOR_A_PUZZLE = LINK_PARAMETERS | {"start", "setup"}
_DISMISSED_TOLD = 50


@require_safe
def play(request: HttpRequest, name: str) -> HttpResponse:
    game = game_or_404(name)
    player = session_player(request)
    choice = Choice(game, request.GET, level_of(player, game["name"]))
    attempt = request.GET.get("attempt") or None
    reopen = attempt is None and _ASKS_FOR_A_PUZZLE.isdisjoint(request.GET)
    at_once = list(request.GET) == ["start"]
    unfinished, dismissed = None, []
    if player and reopen:
        unfinished = open_attempts(player).filter(chart__game=game["name"]).first()
        put_aside = dismissed_attempts(player).filter(chart__game=game["name"])
        dismissed = list(put_aside.values_list("id", flat=True)[:_DISMISSED_TOLD])
    in_atlas = atlas_chart(game["name"], choice.atlas) if choice.atlas else None
    recipe = in_atlas.recipe if in_atlas else choice.recipe
    chart = stored_chart(recipe) if recipe and player else None
    is_new = is_newcomer(player, game["name"])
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
        "dismissed": dismissed,
        "at_once": at_once,
        "is_newcomer": is_new,
    }
    context = {
        "title": game["label"],
        "description": say("Play {game} against the clock, or race a friend.", game=game["title"]),
        "game": game,
        "choice": choice,
        "is_newcomer": is_new,
        "atlas_chart": in_atlas,
        "start": start_on(player, chart, choice.goal),
        "resuming": bool(attempt or unfinished or at_once),
        "page": page,
    }
    return render_page(request, "pages/play.html", context)
