"""Signing up and in, and looking after an account."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from samegrid.base.saying import say
from samegrid.domain.accounts.serializers import account_json
from samegrid.domain.players.names import generated_name
from samegrid.domain.players.serializers import player_json
from samegrid.web.naming import namesakes
from samegrid.web.pages.rendering import render_page
from samegrid.web.sessions.devices import earlier_guests, waiting_guest
from samegrid.web.sessions.identity import guest_in, session_player
from samegrid.web.sessions.passkey_sites import passkey_site


def _next_page(request: HttpRequest, otherwise: str) -> str:
    """Where the visitor was going. Never another site."""
    asked = request.GET.get("next", "")
    is_ours = asked.startswith("/") and url_has_allowed_host_and_scheme(asked, allowed_hosts=None)
    return asked if is_ours else otherwise


@require_safe
def account(request: HttpRequest) -> HttpResponse:
    player = session_player(request)
    if player and player.is_pupil:
        return redirect("/card")
    details = account_json(player, waiting_guest(request.session, player)) if player else None
    offering = bool(details and details["guest"]) and "merge" in request.GET
    site = passkey_site(request)
    passkeys = list(player.user.passkeys.all()) if player and player.user else []
    context: dict[str, Any] = {
        "title": say("Account"),
        "description": say("Keep your times, streaks and clubs on every device."),
        "account": details,
        "mail": settings.MAIL_IS_SET_UP,
        "offering_merge": offering,
        "passkey_site": site,
        "passkeys": passkeys,
        "has_passkey_here": site and any(passkey.host == site.host for passkey in passkeys),
        "page": {"next": _next_page(request, "/account")},
    }
    if player:
        context["tokens"] = player.tokens.order_by("created_at")
    else:
        context["name"] = generated_name()
    return render_page(request, "pages/account.html", context)


@require_safe
def players(request: HttpRequest) -> HttpResponse:
    """Where "Not you?" leads."""
    playing = session_player(request)
    if playing and playing.is_pupil:
        return redirect("/card")
    here = filter(None, [playing, guest_in(request.session), *earlier_guests(request.session)])
    rows = [player_json(one) for one in dict.fromkeys(here)]
    context = {
        "title": say("Who is playing?"),
        "players": rows,
        "namesakes": namesakes(rows),
        "page": {"next": _next_page(request, "/")},
    }
    return render_page(request, "account/players.html", context)


@require_safe
def reset(request: HttpRequest) -> HttpResponse:
    """Opening a mailed link uses up nothing, since mail scanners open links too."""
    context = {
        "title": say("Reset your password"),
        "mail": settings.MAIL_IS_SET_UP,
        "username": request.GET.get("username", ""),
        "code": request.GET.get("code", ""),
    }
    return render_page(request, "pages/account_reset.html", context)
