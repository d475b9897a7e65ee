from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from samegrid.base.saying import say
from samegrid.web.games import game_or_404, page_games
from samegrid.web.pages.lessons import drawn, lesson_of
from samegrid.web.pages.rendering import render_page
from samegrid.web.pages.techniques import groups_of, worked_example


@require_safe
def first_help(request: HttpRequest) -> HttpResponse:
    """Each game's help links to the others', so there is no index."""
    return redirect(f"/help/{next(iter(page_games()))}")


@require_safe
def game_help(request: HttpRequest, name: str) -> HttpResponse:
    game = game_or_404(name)
    lesson = lesson_of(game["name"])
    page = {
        "puzzle": lesson.game.write_puzzle(lesson.puzzle),
        "goal": game["goals"][0],
        "steps": [
            {"move": step["move"], "clues": step["clues"]} for step in lesson.walkthrough["steps"]
        ],
    }
    context = {
        "title": say("How to play {game}", game=game["title"]),
        "description": say(
            "The rules of {game}, a walk-through to play along with, controls and tips.",
            game=game["title"],
        ),
        "game": game,
        "examples": [drawn(lesson.game, diagram) for diagram in lesson.examples],
        "tips": [drawn(lesson.game, diagram) for diagram in lesson.tips],
        "walkthrough": lesson.walkthrough,
        "techniques": groups_of(game["name"]),
        "page": page,
    }
    return render_page(request, f"games/{game['name']}/help.html", context)


@require_safe
def first_lesson(request: HttpRequest, name: str) -> HttpResponse:
    game = game_or_404(name)
    context = {
        "title": say("Learn to play {game}", game=game["title"]),
        "description": say("Learn {game} in a minute, by playing it.", game=game["title"]),
        "game": game,
        "page": {"game": game["name"]},
    }
    return render_page(request, "pages/learn.html", context)


@require_safe
def technique_help(request: HttpRequest, name: str, technique: str) -> HttpResponse:
    game = game_or_404(name)
    topics = [topic for group in groups_of(game["name"]) for topic in group.topics]
    places = {topic.technique.name: at for at, topic in enumerate(topics)}
    if (at := places.get(technique.lower())) is None:
        raise Http404
    shown = topics[at].technique
    context = {
        "title": f"{say(shown.title)} · {game['title']}",
        "description": say(shown.summary),
        "game": game,
        "technique": shown,
        "previous": topics[at - 1] if at > 0 else None,
        "next": topics[at + 1] if at + 1 < len(topics) else None,
        "page": worked_example(game["name"], shown.name),
    }
    return render_page(request, "pages/technique.html", context)
