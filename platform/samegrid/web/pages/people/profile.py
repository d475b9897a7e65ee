"""A player's record, of which a stranger sees only the name and the ratings."""

from collections import defaultdict
from math import ceil
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base import clock
from samegrid.base.errors import NotFound
from samegrid.base.saying import say
from samegrid.domain.dailies.calendar import day_at
from samegrid.domain.friends.queries import played_with
from samegrid.domain.play.queries import last_game_of
from samegrid.domain.players.models import Player
from samegrid.domain.profiles.queries import counted_finishes, number_of_finishes
from samegrid.domain.profiles.serializers import ProfileJson, profile_json
from samegrid.web.games import game_label
from samegrid.web.naming import PuzzleNames, namesakes
from samegrid.web.pages.people.plots import (
    Finish,
    Pace,
    activity_plot,
    pace_plot,
    rating_plot,
    times_plot,
)
from samegrid.web.pages.rendering import render_page
from samegrid.web.panels.people import listed_races, winners_of
from samegrid.web.sessions.identity import session_player
from samegrid_games.registry import GAME_NAMES

_FINISHES_PER_PAGE = 20


def _asked_page(request: HttpRequest) -> int:
    text = request.GET.get("page", "").strip()
    return max(int(text), 1) if text.isdecimal() and len(text) < 10 else 1


def _plots(player_id: str, names: PuzzleNames) -> dict[str, Any]:
    series: dict[str, list[Finish]] = defaultdict(list)
    paces = []
    for _, kind, finished_at, time_ms, typical_ms in counted_finishes(player_id):
        name = names.of(kind.game, kind.size, kind.goal)
        series[name].append(Finish(finished_at, time_ms))
        if typical_ms:
            paces.append(Pace(name, finished_at, time_ms / typical_ms))
    instants = (finish.finished_at for finishes in series.values() for finish in finishes)
    most_played = sorted(series, key=lambda name: -len(series[name]))
    return {
        "times": [(name, times_plot(series[name])) for name in most_played],
        "pace": pace_plot(paces),
        "activity": activity_plot(instants, day_at(clock.now())),
    }


def _heading(record: ProfileJson, viewer: Player | None) -> dict[str, Any]:
    """What even a stranger is shown."""
    owner, other = record["player"], None
    if viewer and viewer.id != owner["id"]:
        other = {
            "player": owner,
            "played_with": bool(played_with(viewer.id, [owner["id"]])),
            "game": last_game_of(viewer) or GAME_NAMES[0],
        }
    return {
        "title": owner["name"],
        "description": say("A player on Samegrid."),
        "record": record,
        "other": other,
        "ratings": [
            (game_label(game), rating, rating["history"] and rating_plot(rating["history"]))
            for game, rating in record["ratings"].items()
        ],
    }


@require_safe
def profile(request: HttpRequest, player_id: str) -> HttpResponse:
    viewer_id = viewer.id if (viewer := session_player(request)) else None
    try:
        record = profile_json(
            player_id, viewer_id, page := _asked_page(request), _FINISHES_PER_PAGE
        )
    except NotFound:
        return render_page(
            request, "profile/unknown.html", {"title": say("No such player")}, status=404
        )
    heading = _heading(record, viewer)
    if record["private"]:
        return render_page(request, "profile/private.html", heading)
    pages = max(ceil(number_of_finishes(player_id) / _FINISHES_PER_PAGE), 1)
    if page > pages:
        record = profile_json(player_id, viewer_id, page := pages, _FINISHES_PER_PAGE)
    names = PuzzleNames()
    rivals = [tally["player"] for tally in record["head_to_head"]]
    alike = namesakes([record["player"], *rivals, *winners_of(*record["races"])])
    context = {
        **heading,
        "tallies": [
            {"title": game_label(game), "finished": record["finished"].get(game, 0), **streak}
            for game, streak in record["streaks"].items()
        ],
        "finishes": [
            {**finish, "name": names.of(finish["game"], finish["size"], finish["goal"])}
            for finish in record["first_finishes"]
        ],
        "any_marked": any(row["held"] or row["superseded"] for row in record["first_finishes"]),
        "page_number": page,
        "pages": pages,
        "namesakes": alike,
        "page": {"races": listed_races(record["races"], player_id, names, alike)},
        **_plots(player_id, names),
    }
    return render_page(request, "pages/profile.html", context)
