"""The pages of races. Looking at one takes no seat, since chat apps fetch links for previews."""

import re
import unicodedata
from typing import Any
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from samegrid.base.errors import NotFound
from samegrid.base.games import written_game
from samegrid.base.ids import ROOM_CODE_LENGTH, read_code, read_id
from samegrid.base.saying import Text, say
from samegrid.domain.clubs.cards import read_card_code
from samegrid.domain.clubs.invitations import read_join_code
from samegrid.domain.levels.queries import is_newcomer, level_of
from samegrid.domain.players.names import generated_name
from samegrid.domain.races.actions import current_race
from samegrid.domain.races.admission import Barrier
from samegrid.domain.races.models import MAX_RACERS, Kind
from samegrid.domain.races.serializers import RaceJson
from samegrid.domain.ratings.serializers import rated_snapshot
from samegrid.domain.tournaments.queries import is_tournament_code
from samegrid.web.games import PageGame, game_or_404, page_games
from samegrid.web.limits import guessing
from samegrid.web.limits.decorators import limit_page
from samegrid.web.links import is_local_only, site_url
from samegrid.web.pages.qr import qr_code
from samegrid.web.pages.rendering import render_page
from samegrid.web.pages.room import room_page, room_screen
from samegrid.web.previews import previewed
from samegrid.web.sessions.identity import session_player

_BARRIERS: dict[Barrier, Text] = {
    "locked": Text("The host has locked this waiting room. You can watch."),
    "full": Text("All {seats} seats are taken. You can watch.", seats=MAX_RACERS),
    "removed": Text("The host has removed you from this race. You can watch."),
}


def _unknown(request: HttpRequest) -> HttpResponse:
    return render_page(request, "race/unknown.html", {"title": say("No such race")}, status=404)


@require_safe
def find_race(request: HttpRequest) -> HttpResponse:
    """Takes the typed code of a race, a club or a card, or a whole pasted link."""
    # Some keyboards type full-width letters and digits.
    plain = unicodedata.normalize("NFKC", request.GET.get("code", ""))
    typed = re.split("[?#]", plain)[0].strip().rstrip("/")
    code = re.sub("[^A-Z0-9]", "", typed.rpartition("/")[2].upper())
    if read_join_code(code) or read_id(code.lower()):
        return redirect(f"/clubs/join/{code}")
    if read_card_code(code):
        return redirect(f"/card#{code}")
    return redirect(f"/r/{code}") if code else _unknown(request)


def _words(public: RaceJson) -> tuple[str, str]:
    game = written_game(public["game"])
    if public["kind"] == Kind.QUICK_MATCH:
        title = say("Quick match at {game}", game=game)
    else:
        title = say("verb::Race {name} at {game}", name=public["host"]["name"], game=game)
    if public["state"] == "finished":
        return title, say("See who won this race.")
    return title, say("One puzzle for everyone, at the same moment. Join with no sign-up.")


def _context(request: HttpRequest, public: RaceJson) -> dict[str, Any]:
    game = game_or_404(public["game"])
    way_in = public["room"] or public
    card, is_over = f"{public['url']}/card.png", public["state"] == "finished"
    return {
        **previewed(request, lambda: _words(public), card=card, is_over=is_over),
        "game": game,
        "race": public,
        "way_in": way_in,
        "qr": qr_code(way_in["url"]),
        "local_only": is_local_only(public["url"]),
        "page": {
            "race": public,
            "title": game["title"],
            "barriers": {barrier: say(text) for barrier, text in _BARRIERS.items()},
            "grades": {name: each["difficulties"] for name, each in page_games().items()},
        },
    }


@require_safe
@limit_page(guessing.race_code)
def race(request: HttpRequest, code: str) -> HttpResponse:
    try:
        if read_code(code, ROOM_CODE_LENGTH):
            return room_page(request, code)
        found = current_race(code)
    except NotFound:
        # The home page's box leads here, where wrong codes are counted.
        return redirect(f"/t/{read_code(code)}") if is_tournament_code(code) else _unknown(request)
    snapshot = rated_snapshot(found)
    public = snapshot.public(site_url(request))
    player = session_player(request)
    known = {racer["id"] for racer in [public["host"], *public["players"]]}
    barrier = (snapshot.seen_by(player.id, site_url(request)) if player else public)["barrier"]
    is_open = public["state"] == "lobby" and public["kind"] == Kind.HOSTED and not barrier
    context: dict[str, Any] = _context(request, public) | {
        "choice": {key: public.get(key) for key in ("size", "difficulty", "goal", "seed")},
        "invited": player is None or (is_open and player.id not in known),
        "is_open": is_open,
        "barrier": barrier and say(_BARRIERS[barrier]),
        "name": player.name if player else generated_name(),
    }
    context["page"]["new_games"] = [name for name in page_games() if is_newcomer(player, name)]
    return render_page(request, "pages/race.html", context)


@require_safe
@limit_page(guessing.race_code)
def big_screen(request: HttpRequest, code: str) -> HttpResponse:
    try:
        if read_code(code, ROOM_CODE_LENGTH):
            return room_screen(code)
        public = rated_snapshot(current_race(code)).public(site_url(request))
    except NotFound:
        return _unknown(request)
    context = _context(request, public) | {"site_name": urlsplit(public["url"]).netloc}
    return render_page(request, "pages/screen.html", context)


def _with_chosen_size(game: PageGame, request: HttpRequest) -> dict[str, Any]:
    """The size in the address belongs to the game in the address."""
    asked = request.GET.get("size") if request.GET.get("game") == game["name"] else None
    # Past the usual size, everyone is offered that one, so that they find each other.
    suited = min(level_of(session_player(request), game["name"]).size, game["default_size"])
    size = next((size for size in game["sizes"] if str(size) == asked), suited)
    return {**game, "chosen_size": size}


@require_safe
def quick_match(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {
        "title": say("Quick match"),
        "description": say("Race whoever else is waiting, on the same logic puzzle."),
        "games": [_with_chosen_size(game, request) for game in page_games().values()],
    }
    if name := request.GET.get("game"):
        context["game"] = game_or_404(name)
    return render_page(request, "pages/quick.html", context)
