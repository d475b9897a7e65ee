"""Today's dailies, the calendar and the archive. Looking makes no chart and starts no clock."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base import clock
from samegrid.base.dates import written_day
from samegrid.base.errors import BadInput
from samegrid.base.saying import say
from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.days import day_json
from samegrid.domain.dailies.serializers import (
    ARCHIVE_PAGE,
    DailyJson,
    days_kept,
    past_dailies,
    streak_on,
)
from samegrid.web.games import game_or_404
from samegrid.web.links import site_url
from samegrid.web.pages.rendering import render_page
from samegrid.web.panels.dailies import dailies_panel, state_in_words
from samegrid.web.panels.day import calendar_cells, day_result
from samegrid.web.sessions.identity import session_player


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    context = {
        "title": say("Daily puzzles"),
        "description": say("One puzzle a day for each game, the same for everyone."),
        "panel": dailies_panel(session_player(request), site_url(request)),
    }
    return render_page(request, "dailies/today.html", context)


@require_safe
def days_played(request: HttpRequest) -> HttpResponse:
    """The month of `day`, with that day's result."""
    player, latest = session_player(request), calendar.day_at(clock.now())
    day, problem = latest, ""
    try:
        day = calendar.read_opened_day(request.GET.get("day") or str(latest), latest)
    except BadInput as refusal:
        problem = refusal.message
    kept, month = days_kept(player), calendar.month_of(day)
    earlier, later = month[0] - timedelta(days=1), month[-1] + timedelta(days=1)
    context = {
        "title": say("Your calendar"),
        "problem": problem,
        "month": written_day(day, "yMMMM"),
        "earlier": earlier if earlier >= calendar.FIRST_DAY else None,
        "later": later if later <= latest else None,
        "played": len(set().union(*kept.values())),
        "streak": streak_on(latest, *kept.values()),
        "page": {
            "result": day_result(player, day_json(player, day, kept), site_url(request)),
            "cells": calendar_cells(month, kept),
            "blanks": month[0].weekday(),
            "games": list(kept),
        },
    }
    return render_page(request, "dailies/calendar.html", context)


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
        "title": say("Past dailies of {game}", game=game["title"]),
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
