"""Challenge pages. Chat apps fetch them for previews, so they show no clue and start nothing."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.views.decorators.http import require_safe

from samegrid.challenges.portable import read_portable
from samegrid.challenges.queries import challenge_with_code, received_by, sent_by
from samegrid.challenges.snapshots import challenge_json, challenges_json
from samegrid.charts.models import Sighting
from samegrid.durations import written_time
from samegrid.errors import NotFound, Refusal
from samegrid.links import site_url
from samegrid.pages.choice import Choice
from samegrid.pages.games import PageGame, game_or_404, page_games, puzzle_name
from samegrid.pages.rendering import render_page
from samegrid.play.models import Attempt
from samegrid.players.identity import session_player
from samegrid.players.names import generated_name

_PITCH = "Play the same puzzle, with no sign-up."


def _play_context(game: PageGame, start: dict[str, Any] | None) -> dict[str, Any]:
    """A challenge is played on the play page, whose Start then sends `start`."""
    page = {"game": game["name"], "title": game["title"], "start": start}
    return {"game": game, "choice": Choice(game, QueryDict()), "page": page}


@require_safe
def verified(request: HttpRequest, code: str) -> HttpResponse:
    try:
        stored = challenge_with_code(code)
    except NotFound as refusal:
        return _broken(request, refusal)
    player, sent = session_player(request), stored.attempt
    shown = challenge_json(stored, player.id if player else None, site_url(request))
    game = game_or_404(shown["game"])
    puzzle = puzzle_name(game, shown["size"], shown["difficulty"])
    sender = shown["player"]["name"]
    context = _play_context(game, {"challenge": stored.code}) | {
        "title": f"{sender} shares a puzzle: {puzzle}",
        "description": _PITCH,
        "card": shown["card_url"],
        "puzzle": puzzle,
        "challenge": shown,
        "name": player.name if player else generated_name(),
    }
    if shown["time_ms"] is not None:
        context["title"] = f"{sender} scored {shown['score']} on {puzzle}"
        context["description"] = f"In {written_time(shown['time_ms'])}, verified. {_PITCH}"
    if player:
        tries = Attempt.objects.filter(player=player, chart=sent.chart, goal=sent.goal)
        sightings = Sighting.objects.filter(player=player, fingerprint=sent.chart.fingerprint)
        context["is_sender"] = player.id == sent.player_id
        context["own"] = sent if context["is_sender"] else tries.order_by("started_at").first()
        context["seen"] = sightings.exists()
    return render_page(request, "challenges/landing.html", context)


@require_safe
def claimed(request: HttpRequest) -> HttpResponse:
    try:
        link = read_portable(request.GET)
    except Refusal as refusal:
        return _broken(request, refusal)
    recipe = link.recipe
    game = game_or_404(recipe.game)
    puzzle = puzzle_name(game, recipe.size, recipe.difficulty)
    start = {
        "game": recipe.game,
        "size": recipe.size,
        "difficulty": recipe.difficulty,
        "seed": recipe.seed,
        "generator": recipe.generator,
        "goal": link.goal,
        "claimed_score": link.score,
    }
    context = _play_context(game, start) | {
        "title": f"Can you beat {link.score} on {puzzle}?",
        "description": f"A claimed score. {_PITCH}",
        "address": f"/challenge?{link.query}",
        "card": f"{site_url(request)}/challenge/card.png?{link.query}",
        "puzzle": puzzle,
        "challenge": {"score": link.score, "goal": link.goal},
    }
    return render_page(request, "challenges/landing.html", context)


def _broken(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    games = page_games()
    game = games.get(request.GET.get("game", "").strip().lower()) or next(iter(games.values()))
    context = _play_context(game, None) | {
        "title": "This challenge link does not work",
        "problem": refusal.message,
    }
    status = refusal.status if isinstance(refusal, NotFound) else 200
    return render_page(request, "challenges/broken.html", context, status)


@require_safe
def listed(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {"title": "Your challenges"}
    if player := session_player(request):
        games = page_games()
        for name, stored in (("sent", sent_by(player)), ("received", received_by(player))):
            context[name] = [
                {**shown, "game": games[shown["game"]]}
                for shown in challenges_json(stored, player.id, site_url(request))
                if shown["game"] in games
            ]
    return render_page(request, "challenges/list.html", context)
