"""The list of one's clubs, a club, and its invitation. Opening an invitation joins nobody."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from samegrid.base import clock
from samegrid.base.errors import NotFound
from samegrid.domain.clubs.queries import clubs_with_counts, invited_club, is_member, members_club
from samegrid.domain.clubs.serializers import brief_club_json, club_json
from samegrid.domain.players.names import generated_name
from samegrid.web.games import page_games
from samegrid.web.links import is_local_only, site_url
from samegrid.web.pages.qr import qr_code
from samegrid.web.pages.rendering import render_page
from samegrid.web.panels.club import club_panel
from samegrid.web.sessions.identity import session_player


@require_safe
def clubs(request: HttpRequest) -> HttpResponse:
    player = session_player(request)
    context = {
        "title": "Clubs",
        "description": "Set puzzles for a class or a group of friends, and see who has finished.",
        "clubs": clubs_with_counts(player) if player else [],
        "name": player.name if player else generated_name(),
    }
    return render_page(request, "pages/clubs.html", context)


@require_safe
def invitation(request: HttpRequest, invite: str) -> HttpResponse:
    try:
        invited = invited_club(invite)
    except NotFound:
        context = {"title": "This invitation does not work"}
        return render_page(request, "club/unknown_invitation.html", context, status=404)
    player = session_player(request)
    # A member is not sent on: the next pupil at a shared device needs this page to come back to.
    if player and player.id == invited.owner_id:
        return redirect(f"/clubs/{invited.id}")
    brief = brief_club_json(invited)
    details = {
        "title": f"Join {brief['name']}",
        "description": f"{brief['owner']['name']} invites you to a puzzle club. No sign-up needed.",
        "club": brief,
        "joined": player is not None and is_member(player, invited),
        "members": invited.memberships.count(),
        "name": player.name if player else generated_name(),
        "page": {"invite": invite},
    }
    return render_page(request, "pages/club_invitation.html", details)


@require_safe
def club(request: HttpRequest, club_id: str) -> HttpResponse:
    try:
        if (player := session_player(request)) is None:
            raise NotFound("A stranger is in no club.")
        shown = club_json(members_club(player, club_id), player, site_url(request))
    except NotFound:
        return render_page(request, "club/unknown.html", {"title": "Not your club"}, status=404)
    link = shown["invite_url"]
    context = {
        "title": shown["name"],
        "club": shown,
        "owning": shown["owner"]["id"] == player.id,
        "panel": club_panel(shown, player.id),
        "qr": link and qr_code(link),
        "local_only": link and is_local_only(link),
        "choices": [
            (game, {"size": game["default_size"], "goal": game["goals"][0]})
            for game in page_games().values()
        ],
        "page": {"now": clock.now()},
    }
    return render_page(request, "pages/club.html", context)
