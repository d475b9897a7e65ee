"""A teacher's pages of pupils and cards, and the page on which a pupil signs in."""

from typing import Any
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base.durations import written_time
from samegrid.base.errors import NotFound
from samegrid.base.games import written_game
from samegrid.base.saying import Text, say
from samegrid.domain.clubs.classes import LARGEST_TEAM, pupil_with_id
from samegrid.domain.clubs.progress import class_json, progress_json
from samegrid.domain.clubs.queries import clubs_of, owned_club
from samegrid.domain.clubs.serializers import brief_club_json
from samegrid.domain.players.shelter import Activity
from samegrid.web.limits import table
from samegrid.web.limits.decorators import limit_page
from samegrid.web.links import is_local_only, site_url
from samegrid.web.naming import PuzzleNames, namesakes
from samegrid.web.pages.people.clubs import not_your_club, visited_club
from samegrid.web.pages.qr import qr_code
from samegrid.web.pages.rendering import render_page
from samegrid.web.sessions.identity import session_player

_ACTIVITIES: dict[Activity, Text] = {
    "leaderboards": Text("Appear on public leaderboards"),
    "quick_match": Text("Race strangers in quick match"),
    "sharing": Text("Share challenges and make friends"),
    "reveal": Text("Reveal answers"),
}


@require_safe
def pupils(request: HttpRequest, club_id: str) -> HttpResponse:
    if not (visit := visited_club(request, club_id, owned_club)):
        return not_your_club(request)
    _, club = visit
    shown = class_json(club, site_url(request))
    players = [each["player"] for each in shown["pupils"]]
    context = {
        "title": say("Pupils"),
        "club": brief_club_json(club),
        **shown,
        "namesakes": namesakes(players),
        "activities": _ACTIVITIES,
        "page": {"club": club.id, "names": [player["name"] for player in players]},
    }
    return render_page(request, "class/pupils.html", context)


@require_safe
@limit_page(table.REVIEWS)
def pupil(request: HttpRequest, club_id: str, player_id: str) -> HttpResponse:
    if not (visit := visited_club(request, club_id, owned_club)):
        return not_your_club(request)
    _, club = visit
    try:
        shown = progress_json(pupil_with_id(club, player_id), site_url(request))
    except NotFound:
        return render_page(
            request, "profile/unknown.html", {"title": say("No such pupil")}, status=404
        )
    names = PuzzleNames()
    finishes = [
        {
            **each,
            "puzzle": names.of(each["game"], each["size"], each["goal"], each["difficulty"]),
            "time": written_time(each["time_ms"]),
            "typical": written_time(each["typical_ms"]),
        }
        for each in shown["finishes"]
    ]
    stalls = [
        {**each, "game": written_game(each["game"]), "time": written_time(each["think_ms"])}
        for each in shown["stalls"]
    ]
    context = {
        "title": shown["player"]["name"],
        "club": brief_club_json(club),
        "pupil": shown,
        "finishes": finishes,
        "stalls": stalls,
        "page": {"club": club.id, "pupil": player_id},
    }
    return render_page(request, "class/pupil.html", context)


@require_safe
@limit_page(table.DOWNLOADS)
def cards(request: HttpRequest, club_id: str) -> HttpResponse:
    """Everyone's, or those of each `pupil` in the address."""
    if not (visit := visited_club(request, club_id, owned_club)):
        return not_your_club(request)
    _, club = visit
    site, asked = site_url(request), request.GET.getlist("pupil")
    everyone = class_json(club, site)["pupils"]
    context = {
        "title": say("Pupils' cards"),
        "club": brief_club_json(club),
        "cards": [
            {**each, "qr": each["card"] and qr_code(each["card"]["url"])}
            for each in everyone
            if not asked or each["player"]["id"] in asked
        ],
        "namesakes": namesakes(each["player"] for each in everyone),
        "site_name": urlsplit(site).netloc,
        "local_only": is_local_only(site),
    }
    return render_page(request, "class/cards.html", context)


@require_safe
def sign_in(request: HttpRequest) -> HttpResponse:
    """Where a card's QR code and Next player lead."""
    player = session_player(request)
    context: dict[str, Any] = {"title": say("Use your card")}
    if player and player.is_pupil:
        context["club"] = next(map(brief_club_json, clubs_of(player)), None)
        context["may_team"] = player.mates.count() < LARGEST_TEAM
    return render_page(request, "class/sign_in.html", context)
