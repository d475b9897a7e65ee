"""Where a player asks for push on this browser."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base.saying import say
from samegrid.domain.push.queries import live_subscription
from samegrid.services.push.vapid import public_key
from samegrid.web.pages.rendering import render_page
from samegrid.web.sessions.identity import session_player
from samegrid.web.sessions.store import PUSH_KEY


@require_safe
def notifications(request: HttpRequest) -> HttpResponse:
    player = session_player(request)
    subscription = live_subscription(player, request.session.get(PUSH_KEY, "")) if player else None
    address = subscription.address if subscription else None
    page = {
        "key": public_key(),
        "endpoint": address.endpoint if address else None,
        "muted": subscription.muted if subscription else [],
    }
    return render_page(request, "push/page.html", {"title": say("Notifications"), "page": page})
