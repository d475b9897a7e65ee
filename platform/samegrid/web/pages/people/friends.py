"""One's friends, a friend's link, and the inbox. Opening a link makes no friends."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from samegrid.base.errors import NotFound
from samegrid.base.saying import say
from samegrid.domain.friends.links import inviter
from samegrid.domain.friends.queries import are_friends
from samegrid.domain.inbox.serializers import inbox_json
from samegrid.domain.players.names import generated_name
from samegrid.domain.players.serializers import player_json
from samegrid.web.links import is_local_only, site_url
from samegrid.web.pages.qr import qr_code
from samegrid.web.pages.rendering import render_page
from samegrid.web.panels.friends import friends_panel
from samegrid.web.previews import previewed
from samegrid.web.sessions.identity import session_player


@require_safe
def friends(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {"title": say("Friends"), "name": generated_name()}
    if player := session_player(request):
        context["panel"] = panel = friends_panel(player, site_url(request))
        if link := panel["invite_url"]:
            context |= {"qr": qr_code(link), "local_only": is_local_only(link)}
    return render_page(request, "friends/page.html", context)


@require_safe
def friend_link(request: HttpRequest, invite: str) -> HttpResponse:
    player = session_player(request)
    try:
        owner = inviter(invite, player.id if player else None)
    except NotFound:
        title = say("This link does not work")
        return render_page(request, "friends/unknown_link.html", {"title": title}, status=404)
    if owner == player:
        return redirect("/friends")

    def words() -> tuple[str, str]:
        return (
            say("Be friends with {name}", name=owner.shown_name),
            say("Race and challenge each other with one tap. No sign-up needed."),
        )

    context = {
        **previewed(request, words),
        "owner": player_json(owner),
        "are_friends": player is not None and are_friends(player.id, owner.id),
        "name": player.name if player else generated_name(),
        "page": {"invite": invite},
    }
    return render_page(request, "friends/link.html", context)


@require_safe
def inbox(request: HttpRequest) -> HttpResponse:
    player = session_player(request)
    shown = inbox_json(player.id, site_url(request)) if player else {"items": [], "unread": 0}
    return render_page(request, "friends/inbox.html", {"title": say("Inbox"), "page": shown})
