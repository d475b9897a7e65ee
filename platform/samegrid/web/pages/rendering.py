"""What every page is given."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from samegrid.base.saying import Text, say
from samegrid.domain.accounts.queries import could_lose_record
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import player_json
from samegrid.domain.players.shelter import kept_from
from samegrid.domain.push.actions import note_language
from samegrid.domain.races.queries import running_race_code
from samegrid.domain.tournaments.queries import running_tournament
from samegrid.web.games import page_games
from samegrid.web.links import site_url
from samegrid.web.sessions.devices import earlier_guests, guest_shelf
from samegrid.web.sessions.identity import session_player
from samegrid.web.sessions.store import PUSH_KEY
from samegrid_solvers.grades import GRADES

DESCRIPTION = Text("Race your friends on the same logic puzzle, live.")


def _own_json(player: Player) -> dict[str, Any]:
    return {
        **player_json(player),
        "account": player.user_id is not None,
        "pupil": player.is_pupil,
        "kept_from": kept_from(player),
    }


def render_page(
    request: HttpRequest, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """`context` may set `title`, `description`, `game`, and `page`, which the script can read."""
    games = list(page_games().values())
    player = session_player(request)
    get_token(request)  # Sets the CSRF cookie for the page's calls to the API.
    if digest := request.session.get(PUSH_KEY):
        note_language(digest)
    shared = {
        "description": say(DESCRIPTION),
        "site_url": site_url(request),
        "games": games,
        "game": games[0],
        "grades": GRADES,
        "player": player and _own_json(player),
        "shelf": guest_shelf(request.session),
        "could_lose_record": lambda: player and could_lose_record(player),
        "running_race": lambda: player and running_race_code(player),
        "running_tournament": lambda: player and running_tournament(player.id),
        "has_earlier_guests": lambda: bool(earlier_guests(request.session)),
    }
    response = render(request, template, shared | context, status=status)
    add_never_cache_headers(response)
    return response
