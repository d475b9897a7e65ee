"""The way by which a club's owner reaches the finishes of its tournament that await a ruling."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base.errors import NotFound
from samegrid.domain.disputes.queries import doubted_finishes, rules_on_tournament
from samegrid.domain.tournaments.queries import stored_tournament
from samegrid.web.limits import guessing
from samegrid.web.limits.decorators import limit_page
from samegrid.web.pages.rendering import render_page
from samegrid.web.sessions.identity import session_player


@require_safe
@limit_page(guessing.race_code)
def of_tournament(request: HttpRequest, code: str) -> HttpResponse:
    try:
        tournament = stored_tournament(code)
    except NotFound:
        raise Http404 from None
    if not rules_on_tournament(session_player(request), tournament.code):
        raise Http404
    context = {"title": "Held finishes", "cup": tournament, "rows": doubted_finishes(tournament)}
    return render_page(request, "tournament/held.html", context)
