"""Challenge pages. Chat apps fetch them for previews, so they show no clue and start nothing."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.views.decorators.http import require_safe

from samegrid.base.durations import written_time
from samegrid.base.errors import NotFound, Refusal
from samegrid.base.saying import Text, say
from samegrid.domain.challenges.portable import PortableChallenge, read_portable
from samegrid.domain.challenges.queries import challenge_with_code, finish_to_compare
from samegrid.domain.challenges.serializers import ChallengeJson, challenge_json
from samegrid.domain.challenges.winning import Target
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.queries import stored_chart
from samegrid.domain.levels.ladder import first_level
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.starts import start_on
from samegrid.domain.players.models import Player
from samegrid.domain.players.names import generated_name
from samegrid.domain.players.serializers import PlayerJson
from samegrid.web.games import PageGame, game_or_404, page_games, puzzle_name
from samegrid.web.limits import table
from samegrid.web.limits.decorators import limit_page
from samegrid.web.links import site_url
from samegrid.web.pages.choice import Choice
from samegrid.web.pages.rendering import render_page
from samegrid.web.panels.challenges import challenge_panel, challenges_panel
from samegrid.web.panels.versus import VersusJson, versus_json
from samegrid.web.previews import previewed
from samegrid.web.sessions.identity import session_player

_PITCH = Text("Play the same puzzle, with no sign-up.")


def _pitched(fact: str) -> str:
    return f"{fact} {say(_PITCH)}"


def _play_context(game: PageGame, start: dict[str, Any] | None) -> dict[str, Any]:
    """A challenge is played on the play page, whose Start then sends `start`."""
    page = {"game": game["name"], "title": game["title"], "start": start}
    return {
        "game": game,
        "choice": Choice(game, QueryDict(), first_level(game["name"])),
        "page": page,
    }


def _earlier_play(player: Player | None, chart: Chart | None, goal: str) -> dict[str, Any]:
    return {"start": start_on(player, chart, goal), "own": finish_to_compare(player, chart, goal)}


def _versus(
    own: Attempt | None, sender: PlayerJson | None, target: Target | None
) -> VersusJson | None:
    """A first finish that the visitor already has, beside the link's."""
    versus = versus_json(sender, target, own) if target else None
    return versus if versus and versus["own"] else None


def _words(shown: ChallengeJson, by: str) -> tuple[str, str]:
    name = shown["player"]["name"]
    puzzle = puzzle_name(game_or_404(shown["game"]), shown["size"], shown["difficulty"])
    if shown["time_ms"] is None:
        return say("{name} shares a puzzle: {puzzle}", name=name, puzzle=puzzle), say(_PITCH)
    time, score = written_time(shown["time_ms"]), str(shown["score"])
    if by == "time":
        return (
            say("{name} solved {puzzle} in {time}", name=name, puzzle=puzzle, time=time),
            _pitched(say("With a score of {score}, checked.", score=score)),
        )
    return (
        say("{name} scored {score} on {puzzle}", name=name, score=score, puzzle=puzzle),
        _pitched(say("In {time}, checked.", time=time)),
    )


def _claim_words(link: PortableChallenge) -> tuple[str, str]:
    recipe = link.recipe
    puzzle = puzzle_name(game_or_404(recipe.game), recipe.size, recipe.difficulty)
    return (
        say("Can you beat {score} on {puzzle}?", score=str(link.score), puzzle=puzzle),
        _pitched(say("This score has not been checked.")),
    )


@require_safe
def verified(request: HttpRequest, code: str) -> HttpResponse:
    try:
        stored = challenge_with_code(code)
    except NotFound as refusal:
        return _broken(request, refusal)
    player, sent = session_player(request), stored.attempt
    viewer_id = player.id if player else None
    shown = challenge_json(stored, viewer_id, site_url(request))
    game = game_or_404(shown["game"])
    puzzle = puzzle_name(game, shown["size"], shown["difficulty"])
    context: dict[str, Any] = _play_context(game, {"challenge": stored.code}) | {
        **previewed(request, lambda: _words(shown, stored.by), card=shown["card_url"]),
        "puzzle": puzzle,
        "challenge": shown,
        "panel": challenge_panel(shown, viewer_id),
        "superseded": not stored.puzzle_only and not sent.ranked,
        "is_held": not stored.puzzle_only and sent.ranked and sent.held,
        "name": player.name if player else generated_name(),
    }
    context |= _earlier_play(player, sent.chart, sent.goal)
    if player and player.id == sent.player_id:
        context |= {"is_sender": True, "own": sent}
    else:
        context["versus"] = _versus(context["own"], shown["player"], stored.target)
    return render_page(request, "challenges/landing.html", context)


@require_safe
@limit_page(table.PORTABLE_LINKS)
def claimed(request: HttpRequest) -> HttpResponse:
    try:
        link = read_portable(dict(request.GET.lists()))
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
    context: dict[str, Any] = _play_context(game, start) | {
        **previewed(
            request,
            lambda: _claim_words(link),
            card=f"{site_url(request)}/challenge/card.png?{link.query}",
            address=f"/challenge?{link.query}",
        ),
        "puzzle": puzzle,
        "challenge": {"score": link.score, "goal": link.goal},
    }
    context |= _earlier_play(session_player(request), stored_chart(recipe), link.goal)
    context["versus"] = _versus(context["own"], None, Target(link.score))
    return render_page(request, "challenges/landing.html", context)


def _broken(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    games = page_games()
    game = games.get(request.GET.get("game", "").strip().lower()) or next(iter(games.values()))
    context = _play_context(game, None) | {
        "title": say("This challenge link does not work"),
        "problem": refusal.message,
    }
    status = refusal.status if isinstance(refusal, NotFound) else 200
    return render_page(request, "challenges/broken.html", context, status)


@require_safe
def listed(request: HttpRequest) -> HttpResponse:
    panel = challenges_panel(session_player(request), site_url(request))
    context = {"title": say("Your challenges"), "panel": panel}
    return render_page(request, "challenges/list.html", context)
