"""Today's dailies and the archive. Looking makes no chart and starts no clock."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base.dates import written_day
from samegrid.base.errors import BadInput
from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.serializers import ARCHIVE_PAGE, DailyJson, past_dailies
from samegrid.web.games import game_or_404
from samegrid.web.pages.rendering import render_page
from samegrid.web.panels.dailies import dailies_panel, state_in_words
from samegrid.web.sessions.identity import session_player


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    context = {
        "title": "Daily puzzles",
        "description": "One puzzle a day for each game, the same for everyone.",
        "panel": dailies_panel(session_player(request)),
    }
    return render_page(request, "dailies/today.html", context)


@require_safe
def archive(request: HttpRequest, name: str) -> HttpResponse:
    game = game_or_404(name)
    before, problem = None, ""
    try:
        before = calendar.read_day(request.GET["before"]) if request.GET.get("before") else None
    except BadInput as refusal:
        problem = refusal.message
    past = past_dailies(session_player(request), game["name"], before)
    context = {
        "title": f"Past {game['title']} dailies",
        "game": game,
        "problem": problem,
        "dailies": [_archived(daily) for daily in past],
        "older": past[-1]["day"] if len(past) == ARCHIVE_PAGE else None,
    }
    return render_page(request, "dailies/archive.html", context)


def _archived(daily: DailyJson) -> dict[str, Any]:
    """A finish that missed its day is only on the chart's own leaderboard, so it leads there."""
    missed = daily["outcome"] in ("late", "archive")
    query = {"chart": daily["chart"]} if missed else {"game": daily["game"], "day": daily["day"]}
    return {
        **daily,
        "written_day": written_day(calendar.read_day(daily["day"])),
        "state_in_words": state_in_words(daily),
        "leaderboard_url": f"/leaderboards?{urlencode(query)}",
    }
