from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.domain.charts.serializers import chart_json
from samegrid.domain.levels.queries import is_newcomer, level_of
from samegrid.domain.play.queries import last_game_of, open_attempts
from samegrid.web.games import level_in_words, page_games
from samegrid.web.links import site_url
from samegrid.web.pages.rendering import render_page
from samegrid.web.pages.rushes import todays_run
from samegrid.web.panels.dailies import todays_cards
from samegrid.web.panels.friends import home_friends_panel
from samegrid.web.sessions.identity import session_player

_UNFINISHED_SHOWN = 12


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    games = page_games()
    player = session_player(request)
    shown = (
        open_attempts(player).filter(chart__game__in=games)[:_UNFINISHED_SHOWN] if player else ()
    )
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
        for attempt in shown
    ]
    game = games.get((player and last_game_of(player)) or "") or next(iter(games.values()))
    context = {
        "game": game,
        "level": level_in_words(game["name"], level_of(player, game["name"])),
        "is_newcomer": is_newcomer(player, game["name"]),
        "friends": player and home_friends_panel(player, site_url(request)),
        "unfinished": unfinished,
        "dailies": todays_cards(player),
        "daily_run": todays_run(player),
    }
    return render_page(request, "pages/home.html", context)
