"""The pages of tournaments. Looking at one joins nobody, since chat apps fetch links."""

from typing import Any
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base.errors import Forbidden, NotFound
from samegrid.base.saying import say
from samegrid.domain.clubs.queries import clubs_of, clubs_owned_by
from samegrid.domain.disputes.queries import rules_on_tournament
from samegrid.domain.players.names import generated_name
from samegrid.domain.tournaments.actions.viewing import tournament_for, tournament_for_stranger
from samegrid.domain.tournaments.admission import Barrier, refusal_for
from samegrid.domain.tournaments.ready_sets import ReadySet, ready_sets
from samegrid.domain.tournaments.serializers import TournamentJson
from samegrid.domain.tournaments.settings import MAX_ROUNDS
from samegrid.web.games import PageGame, page_games, puzzle_name, size_in_words
from samegrid.web.limits import guessing
from samegrid.web.limits.decorators import limit_page
from samegrid.web.links import is_local_only, site_url
from samegrid.web.pages.people.clubs import not_your_club
from samegrid.web.pages.qr import qr_code
from samegrid.web.pages.rendering import render_page
from samegrid.web.pages.rushes import run_context
from samegrid.web.previews import previewed
from samegrid.web.sessions.identity import session_player

_TOLD_BARRIERS: tuple[Barrier, ...] = ("removed", "club_only", "kept_by_teacher", "full")


@require_safe
def new(request: HttpRequest) -> HttpResponse:
    player, games = session_player(request), page_games()
    clubs = clubs_of(player) if player else []
    asked = request.GET.get("club")
    club = next((each for each in clubs if each.id == asked), None)
    if asked and club is None:  # Or what was meant for a club would be open to all.
        return not_your_club(request)
    context = {
        "title": say("New tournament"),
        "description": say("Hold a cup or a Rush for a class, a club or your friends."),
        "clubs": clubs,
        "club": club,
        "owned": set(clubs_owned_by(player)) if player else set(),
        "ready_sets": [{**each, "games": _titles_in(each, games)} for each in ready_sets()],
        "page": {"games": list(map(_offer_of, games.values())), "most_rounds": MAX_ROUNDS},
    }
    return render_page(request, "tournament/new.html", context)


def _titles_in(ready: ReadySet, games: dict[str, PageGame]) -> list[str]:
    return list(dict.fromkeys(games[each["game"]]["title"] for each in ready["rounds"]))


def _offer_of(game: PageGame) -> dict[str, Any]:
    sizes = [
        {"size": size, "words": size_in_words(game["name"], size), "grades": grades}
        for size, grades in game["difficulties"].items()
    ]
    return {"name": game["name"], "label": game["label"], "sizes": sizes}


@require_safe
@limit_page(guessing.race_code)
def tournament(request: HttpRequest, code: str) -> HttpResponse:
    return _show(request, code, "tournament/page.html")


@require_safe
@limit_page(guessing.race_code)
def big_screen(request: HttpRequest, code: str) -> HttpResponse:
    return _show(request, code, "tournament/screen.html")


def _show(request: HttpRequest, code: str, template: str) -> HttpResponse:
    player, site = session_player(request), site_url(request)
    try:
        shown = (
            tournament_for(player.id, code, site) if player else tournament_for_stranger(code, site)
        )
        if player and shown["solo"]:
            context = _context(request, shown) | run_context(player, code, site)
            return render_page(request, "rush/run.html", context)
    except NotFound:
        return render_page(
            request, "tournament/unknown.html", {"title": say("No such tournament")}, 404
        )
    except Forbidden:
        return render_page(request, "tournament/club_only.html", {"title": say("For a club")}, 403)
    name = player.name if player else generated_name()
    context = _context(request, shown) | {"name": name}
    context["page"]["may_rule"] = bool(shown["club"]) and rules_on_tournament(player, shown["code"])
    return render_page(request, template, context)


def _words(shown: TournamentJson) -> tuple[str, str]:
    if shown["state"] == "finished":
        return shown["name"], say("See who won this tournament of logic puzzles.")
    return shown["name"], say("A tournament of logic puzzles. Join with no sign-up.")


def _context(request: HttpRequest, shown: TournamentJson) -> dict[str, Any]:
    games, url, is_over = page_games(), shown["url"], shown["state"] == "finished"
    return {
        **previewed(request, lambda: _words(shown), card=f"{url}/card.png", is_over=is_over),
        "tournament": shown,
        "played": [games[name] for name in shown["games"]],
        "qr": qr_code(url),
        "local_only": is_local_only(url),
        "site_name": urlsplit(url).netloc,
        "page": {
            "tournament": shown,
            "titles": {name: games[name]["title"] for name in shown["games"]},
            "puzzles": [
                puzzle_name(games[each["game"]], each["size"], each["difficulty"])
                for each in shown["rounds"]
            ],
            "barriers": {barrier: refusal_for(barrier).message for barrier in _TOLD_BARRIERS},
        },
    }
