"""The door of a lasting room. Looking at it opens no lobby."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from samegrid.base.saying import say
from samegrid.domain.players.names import generated_name
from samegrid.domain.races.actions.rooms import live_race
from samegrid.domain.races.models import State
from samegrid.domain.races.names import racer_json
from samegrid.domain.races.queries import latest_race, room_with_code
from samegrid.web.games import game_or_404
from samegrid.web.pages.rendering import render_page
from samegrid.web.previews import previewed
from samegrid.web.sessions.identity import session_player


def room_page(request: HttpRequest, code: str) -> HttpResponse:
    room = room_with_code(code)
    live = live_race(room)
    if live and live.state != State.LOBBY:
        return redirect(f"/r/{live.code}")
    race, player = live or latest_race(room), session_player(request)
    seats = live.entries.people().select_related("player") if live else []

    def words() -> tuple[str, str]:
        return (
            say("Race room {code}", code=room.code),
            say("Our room for racing the same puzzle. Join with no sign-up."),
        )

    context = {
        **previewed(request, words),
        "game": game_or_404(race.game),
        "room": room,
        "latest": race,
        "is_open": live is not None,
        "waiting": [racer_json(race, seat.player) for seat in seats],
        "name": player.name if player else generated_name(),
        "page": {"code": room.code},
    }
    return render_page(request, "pages/room.html", context)


def room_screen(code: str) -> HttpResponse:
    return redirect(f"/r/{latest_race(room_with_code(code)).code}/screen")
