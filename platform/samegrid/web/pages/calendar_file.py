from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from samegrid.base.errors import Forbidden, NotFound
from samegrid.domain.tournaments.admission import require_may_see
from samegrid.domain.tournaments.queries import stored_tournament
from samegrid.web.limits import guessing, table
from samegrid.web.limits.decorators import limit_page
from samegrid.web.links import site_url
from samegrid.web.sessions.identity import session_player


@require_safe
@never_cache
@limit_page(guessing.race_code, table.DOWNLOADS)
def of_tournament(request: HttpRequest, code: str) -> HttpResponse:
    """For whoever may see the tournament, even if they are no player yet."""
    from samegrid.services.calendar_files import calendar_file  # Slow to import.

    player = session_player(request)
    try:
        tournament = stored_tournament(code)
        require_may_see(tournament, player.id if player else "")
        content = calendar_file(tournament, site_url(request))
    except (NotFound, Forbidden) as refusal:
        status = 404 if isinstance(refusal, NotFound) else 403
        return HttpResponse(refusal.message, "text/plain; charset=utf-8", status)
    return HttpResponse(
        content,
        content_type="text/calendar; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="tournament-{tournament.code}.ics"'},
    )
