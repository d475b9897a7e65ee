"""A race's page. Looking at it takes no seat, since chat apps fetch links for previews."""

import re
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from samegrid.errors import NotFound
from samegrid.links import site_url
from samegrid.pages.games import game_or_404
from samegrid.pages.qr import qr_code
from samegrid.pages.rendering import render_page
from samegrid.players.identity import session_player
from samegrid.players.names import generated_name
from samegrid.races.actions import current_race
from samegrid.races.snapshots import race_snapshot

_TIME_LIMITS_MINUTES = (1, 2, 5, 10, 20, 30, 60)
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def _unknown(request: HttpRequest) -> HttpResponse:
    return render_page(request, "race/unknown.html", {"title": "No such race"}, status=404)


@require_safe
def find_race(request: HttpRequest) -> HttpResponse:
    """Takes a typed code, or a whole pasted link."""
    typed = re.split("[?#]", request.GET.get("code", ""))[0].strip().rstrip("/")
    code = re.sub("[^A-Z0-9]", "", typed.rpartition("/")[2].upper())
    return redirect(f"/r/{code}") if code else _unknown(request)


@require_safe
def race(request: HttpRequest, code: str) -> HttpResponse:
    try:
        public = race_snapshot(current_race(code)).public(site_url(request))
    except NotFound:
        return _unknown(request)
    game = game_or_404(public["game"])
    player = session_player(request)
    seated = {racer["id"] for racer in [public["host"], *public["players"]]}
    context = {
        "title": f"Race {public['host']['name']} at {game['title']}",
        "description": "One puzzle for everyone, at the same moment. Join with no sign-up.",
        "card": f"{public['url']}/card.png",
        "game": game,
        "race": public,
        "choice": {key: public.get(key) for key in ("size", "goal", "seed")},
        "invited": player is None or (public["state"] == "lobby" and player.id not in seated),
        "name": player.name if player else generated_name(),
        "qr": qr_code(public["url"]),
        "local_only": urlsplit(public["url"]).hostname in _LOOPBACK,
        "time_limits": _TIME_LIMITS_MINUTES,
        "page": {"race": public, "title": game["title"]},
    }
    return render_page(request, "pages/race.html", context)
