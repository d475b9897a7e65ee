from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.charts.snapshots import chart_json
from samegrid.pages.dailies import todays_cards
from samegrid.pages.games import page_games
from samegrid.pages.rendering import render_page
from samegrid.play.models import Attempt
from samegrid.play.queries import open_attempts
from samegrid.players.identity import session_player

_UNFINISHED_SHOWN = 12


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    games = page_games()
    player = session_player(request)
    attempts = open_attempts(player) if player else Attempt.objects.none()
    unfinished = [
        {
            "id": attempt.id,
            "game": games[attempt.chart.game],
            "size": attempt.chart.size,
            "difficulty": attempt.chart.difficulty,
            "atlas": chart_json(attempt.chart)["atlas"],
            "seq": attempt.seq,
            "ranked": not attempt.practice_reason,
        }
        for attempt in attempts.filter(chart__game__in=games)[:_UNFINISHED_SHOWN]
    ]
    context = {"unfinished": unfinished, "dailies": todays_cards(player)}
    return render_page(request, "pages/home.html", context)
