"""This week's table, among the reader's friends or in one of their clubs."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base.errors import NotFound
from samegrid.base.saying import say
from samegrid.domain.clubs.queries import clubs_of
from samegrid.domain.leaderboards.week import Circle
from samegrid.web.links import site_url
from samegrid.web.pages.rendering import render_page
from samegrid.web.panels.week import POINTS_RULE, week_panel
from samegrid.web.sessions.identity import session_player


@require_safe
def this_week(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {
        "title": say("This week"),
        "description": say("You and your friends, by points from the dailies, Monday to Sunday."),
        "rule": say(POINTS_RULE),
    }
    if player := session_player(request):
        try:
            circle = Circle.of(player, request.GET.get("club"))
        except NotFound as refusal:
            circle, context["problem"] = Circle(player, None), refusal.message
        context |= {
            "club_id": circle.club.id if circle.club else "",
            "tabs": _tabs(circle),
            "panel": week_panel(circle, site_url(request)),
        }
    return render_page(request, "week/page.html", context)


def _tabs(circle: Circle) -> list[dict[str, Any]]:
    return [
        {"label": say("Friends"), "address": "/week", "current": circle.club is None},
        *(
            {
                "label": club.shown_name,
                "address": f"/week?club={club.id}",
                "current": club == circle.club,
            }
            for club in clubs_of(circle.player)
        ),
    ]
