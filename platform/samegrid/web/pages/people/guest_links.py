"""Where a guest gets their private link, and where it leads. Opening it changes nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from samegrid.base.errors import NotFound
from samegrid.base.saying import say
from samegrid.domain.players.guest_links import has_link, key_to_show, linked_guest
from samegrid.domain.players.serializers import player_json
from samegrid.web.links import guest_link_url, is_local_only
from samegrid.web.pages.qr import qr_code
from samegrid.web.pages.rendering import render_page
from samegrid.web.sessions.identity import session_player


@require_safe
def own_link(request: HttpRequest) -> HttpResponse:
    guest = session_player(request)
    if guest is None or guest.user_id is not None or guest.is_pupil:
        return redirect("/account")
    key = key_to_show(guest)
    link = key and guest_link_url(request, key)
    context = {
        "title": say("Your private link"),
        "has_link": has_link(guest),
        "link": link,
        "qr": link and qr_code(link),
        "local_only": link and is_local_only(link),
    }
    return render_page(request, "account/own_link.html", context)


@require_safe
def arrival(request: HttpRequest, key: str) -> HttpResponse:
    try:
        guest = linked_guest(key)
    except NotFound:
        context = {"title": say("This link does not work")}
        return render_page(request, "account/unknown_link.html", context, status=404)
    details = {
        # A chat's preview shows these two, so they name nobody.
        "title": say("A private link"),
        "description": say("Only for the player who made it."),
        "guest": player_json(guest),
        "page": {"key": key},
    }
    return render_page(request, "account/arrival.html", details)
