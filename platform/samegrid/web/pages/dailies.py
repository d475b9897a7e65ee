"""Today's dailies and the archive. Looking makes no chart and starts no clock."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base import clock
from samegrid.base.errors import BadInput
from samegrid.domain.dailies import calendar, queries
from samegrid.domain.dailies.models import Daily
from samegrid.domain.dailies.outcomes import reveals_to
from samegrid.domain.leaderboards.paging import page_of
from samegrid.domain.leaderboards.queries import daily_leaderboard
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid.web.pages.games import game_or_404, page_games
from samegrid.web.pages.leaderboard_table import SCORE, TIME, leaderboard_table
from samegrid.web.pages.rendering import render_page
from samegrid.web.sessions.identity import session_player

_TOP_PLACES = range(5)


def todays_cards(player: Player | None) -> list[dict[str, Any]]:
    """Each game's daily, with the player's streak."""
    games, streaks = page_games(), queries.streaks(player)
    return [
        {**daily, "game": games[daily["game"]], "streak": streaks[daily["game"]]}
        for daily in queries.todays_dailies(player)
        if daily["game"] in games
    ]


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    player, now = session_player(request), clock.now()
    day = calendar.day_at(now)
    yesterday = day - timedelta(days=1)
    made = {daily.game: daily for daily in Daily.objects.filter(day=day).select_related("chart")}
    own = Attempt.objects.filter(player=player) if player else Attempt.objects.none()
    late = own.open(now).filter(
        chart__daily__day=yesterday, started_at__lt=calendar.ends_at(yesterday)
    )
    # A run can no longer count once the solution has been shown or the puzzle finished.
    late = late.exclude(chart__fingerprint__in=reveals_to(player) if player else ())
    late = late.exclude(chart__in=own.filter(time_ms__isnull=False).values("chart"))
    in_grace = now < calendar.closes_at(yesterday)
    late_attempts = dict(late.values_list("chart__game", "id")) if in_grace else {}
    cards, viewer_id = todays_cards(player), player.id if player else None
    for card in cards:
        name = card["game"]["name"]
        top = page_of(daily_leaderboard(made.get(name), "time"), _TOP_PLACES, viewer_id)
        card["board"] = leaderboard_table(top, [TIME, SCORE], card["chart"])
        card["late_attempt"] = late_attempts.get(name)
    context = {
        "title": "Daily puzzles",
        "description": "One puzzle a day for each game, the same for everyone.",
        "day": day,
        "cards": cards,
        "now": now,
        "ends_at": calendar.ends_at(day),
        "yesterday_closes_at": calendar.closes_at(yesterday),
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
    past = queries.archive(session_player(request), game["name"], before)
    context = {
        "title": f"Past {game['title']} dailies",
        "game": game,
        "problem": problem,
        "dailies": [{**daily, "date": calendar.read_day(daily["day"])} for daily in past],
        "older": past[-1]["day"] if len(past) == queries.ARCHIVE_PAGE else None,
    }
    return render_page(request, "dailies/archive.html", context)
