from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from samegrid.base.errors import NotFound
from samegrid.base.ids import read_id
from samegrid.domain.clubs.queries import owns
from samegrid.domain.seasons.points import POINTS_RULE
from samegrid.domain.seasons.queries import season_of
from samegrid.web.pages.people.clubs import not_your_club, visited_club
from samegrid.web.pages.rendering import render_page
from samegrid.web.panels.season import season_panel


@require_safe
def season(request: HttpRequest, club_id: str, season_id: str) -> HttpResponse:
    """One that has been deleted leads to its club."""
    if not (visit := visited_club(request, club_id)):
        return not_your_club(request)
    player, club = visit
    try:
        found = season_of(club, season_id)
    except NotFound:
        if not read_id(season_id):
            raise Http404 from None
        return redirect(f"/clubs/{club.id}")
    context = {
        "title": found.name,
        "club": club,
        "owning": owns(player.id, club),
        "rule": POINTS_RULE,
        "panel": season_panel(found, player.id),
    }
    return render_page(request, "club/season.html", context)
