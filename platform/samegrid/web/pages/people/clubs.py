"""The list of one's clubs, a club, and its invitation. Opening an invitation joins nobody."""

from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from samegrid.base import clock
from samegrid.base.errors import Forbidden, NotFound
from samegrid.base.saying import say
from samegrid.domain.clubs.models import Club
from samegrid.domain.clubs.queries import (
    clubs_owned_by,
    clubs_with_counts,
    invited_club,
    is_member,
    listed_set_charts,
    members_club,
    owns,
)
from samegrid.domain.clubs.serializers import brief_club_json
from samegrid.domain.players.models import Player
from samegrid.domain.players.names import generated_name
from samegrid.web.games import page_games
from samegrid.web.limits import short_codes
from samegrid.web.limits.decorators import limit_page
from samegrid.web.links import is_local_only, site_url
from samegrid.web.pages.qr import qr_code
from samegrid.web.pages.rendering import render_page
from samegrid.web.panels.club import club_panel, leaderboard_url
from samegrid.web.previews import previewed
from samegrid.web.sessions.identity import session_player


@require_safe
def clubs(request: HttpRequest) -> HttpResponse:
    player = session_player(request)
    context = {
        "title": say("Clubs"),
        "description": say(
            "Set puzzles for a class or a group of friends, and see who has finished."
        ),
        "clubs": clubs_with_counts(player) if player else [],
        "owned": set(clubs_owned_by(player)) if player else set(),
        "name": player.name if player else generated_name(),
    }
    return render_page(request, "pages/clubs.html", context)


@require_safe
@limit_page(short_codes.join_code)
def invitation(request: HttpRequest, invite: str) -> HttpResponse:
    try:
        invited = invited_club(invite)
    except NotFound:
        context = {"title": say("This invitation does not work")}
        return render_page(request, "club/unknown_invitation.html", context, status=404)
    player = session_player(request)
    # A member is not sent on: the next pupil at a shared device needs this page to come back to.
    if player and owns(player.id, invited):
        return redirect(f"/clubs/{invited.id}")
    brief = brief_club_json(invited)

    def words() -> tuple[str, str]:
        return (
            say("Join {club}", club=brief["name"]),
            say(
                "{name} invites you to a puzzle club. No sign-up needed.",
                name=brief["owner"]["name"],
            ),
        )

    details = {
        **previewed(request, words),
        "club": brief,
        "joined": player is not None and is_member(player, invited),
        "members": invited.memberships.filter(player__mates=None).count(),
        "name": player.name if player else generated_name(),
        "page": {"invite": invite},
    }
    return render_page(request, "pages/club_invitation.html", details)


def visited_club(
    request: HttpRequest, club_id: str, find: Callable[[Player, str], Club] = members_club
) -> tuple[Player, Club] | None:
    """None for a visitor whom `find` refuses, who is shown `not_your_club`."""
    with suppress(NotFound, Forbidden):
        if player := session_player(request):
            return player, find(player, club_id)
    return None


def not_your_club(request: HttpRequest) -> HttpResponse:
    return render_page(request, "club/unknown.html", {"title": say("Not your club")}, status=404)


@require_safe
def club(request: HttpRequest, club_id: str) -> HttpResponse:
    if not (visit := visited_club(request, club_id)):
        return not_your_club(request)
    player, found = visit
    panel = club_panel(found, player, site_url(request))
    link = panel["invite_url"]
    context = {
        "title": panel["name"],
        "club": panel,
        "owning": bool(link),
        "panel": panel,
        "qr": link and qr_code(link),
        "local_only": link and is_local_only(link),
        "site_name": urlsplit(site_url(request)).netloc,
        "choices": [
            (game, {"size": game["default_size"], "goal": game["goals"][0]})
            for game in page_games().values()
        ],
        "page": {"now": clock.now()},
    }
    return render_page(request, "pages/club.html", context)


@require_safe
def leaderboards(request: HttpRequest, club_id: str) -> HttpResponse:
    """Leads to that of the first puzzle on the club's page or, with none, to its daily's."""
    if not (visit := visited_club(request, club_id)):
        return not_your_club(request)
    _, found = visit
    task = next((task for task in listed_set_charts(found) if task.has_opened), None)
    return redirect(leaderboard_url(task) if task else f"/leaderboards?club={found.id}")
