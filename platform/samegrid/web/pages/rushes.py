"""The pages from which a Rush is started alone. Looking at one starts nothing."""

import json
from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base import clock
from samegrid.base.errors import BadInput, NotFound
from samegrid.base.saying import Counted, Text, say
from samegrid.domain.dailies import calendar
from samegrid.domain.players.models import Player
from samegrid.domain.players.names import generated_name
from samegrid.domain.rushes import queries
from samegrid.domain.rushes.models import ALL_GAMES, DURATIONS_S, Run
from samegrid.domain.rushes.results import current_run
from samegrid.domain.rushes.serializers import daily_rush_json, run_json, rush_challenge_json
from samegrid.web.games import game_label, page_games
from samegrid.web.links import site_url
from samegrid.web.pages.rendering import render_page
from samegrid.web.previews import previewed
from samegrid.web.sessions.identity import session_player

_PITCH = Text("Solve as many puzzles as you can. They start tiny and grow, and you can skip one.")


def _games_in_words(game: str) -> str:
    return say("All games") if game == ALL_GAMES else game_label(game)


def _kind_in_words(run: Run) -> str:
    length = Counted("{count} minute", "{count} minutes", run.ladder.duration_s // 60)
    return f"{_games_in_words(run.ladder.game)} · {say(length)}"


def _request(game: str, duration_s: int) -> str:
    """The body that a button sends to start a Rush."""
    return json.dumps({"game": game or None, "duration_s": duration_s})


def run_context(player: Player, code: str, site: str) -> dict[str, Any]:
    """What the page of a solo tournament needs besides. Raises NotFound."""
    run = current_run(queries.own_run(player.id, code))
    return {
        "title": say("Daily Rush") if run.ladder.day else say("Rush"),
        "card": None,
        "preview": None,
        "run": run_json(run, site),
        "kind": _kind_in_words(run),
    }


def todays_run(player: Player | None) -> Run | None:
    return queries.daily_run(calendar.day_at(clock.now()), player.id) if player else None


@require_safe
def choose(request: HttpRequest) -> HttpResponse:
    player = session_player(request)
    titles = {ALL_GAMES: say("games::All")}
    titles |= {name: each["title"] for name, each in page_games().items()}
    game = request.GET.get("game")
    if game is None or game not in titles:
        latest = player and queries.latest_run_alone(player.id)
        game = latest.ladder.game if latest else ALL_GAMES
    bests = queries.personal_bests(player.id) if player else []
    solved = {run.ladder.duration_s: run.solved for run in bests if run.ladder.game == game}
    context = {
        "title": say("Rush"),
        "description": say(_PITCH),
        "tabs": [
            {
                "label": titles[each],
                "address": f"/rush?game={each}",
                "current": each == game,
            }
            for each in titles
        ],
        "lengths": [
            {
                "minutes": duration_s // 60,
                "best": solved.get(duration_s),
                "request": _request(game, duration_s),
            }
            for duration_s in DURATIONS_S
        ],
        "daily_run": todays_run(player),
    }
    return render_page(request, "rush/choose.html", context)


@require_safe
def daily(request: HttpRequest) -> HttpResponse:
    player, today = session_player(request), calendar.day_at(clock.now())
    try:
        day = calendar.read_opened_day(request.GET.get("day", str(today)), today)
    except BadInput as refusal:
        return _refused(request, say("There is no daily Rush for that day"), refusal.message)
    own = player and queries.daily_run(day, player.id)
    own = own and current_run(own)
    of_friends = request.GET.get("among") == "friends"
    board = daily_rush_json(day, player.id if player else None, of_friends=of_friends)
    asked_day = "" if day == today else f"day={day}&"

    def words() -> tuple[str, str]:
        return (
            say("Daily Rush"),
            f"{say('Three minutes, one try, the same for everyone.')} {say(_PITCH)}",
        )

    context = {
        **previewed(request, words),
        "day": day,
        "is_today": day == today,
        "day_before": day > calendar.FIRST_DAY and str(day - timedelta(days=1)),
        "own": own,
        "board": board,
        "is_far_down": board["me"] is not None and board["me"] not in board["entries"],
        "of_friends": of_friends,
        "tabs": [
            {"label": label, "address": f"?{asked_day}among={among}", "current": current}
            for label, among, current in (
                (say("Everyone"), "all", not of_friends),
                (say("Friends"), "friends", of_friends),
            )
        ],
    }
    return render_page(request, "rush/daily.html", context)


@require_safe
def challenge(request: HttpRequest, link: str) -> HttpResponse:
    try:
        sent = queries.challenge_with_link(link)
    except NotFound as refusal:
        return _refused(request, say("This challenge link does not work"), refusal.message)
    player = session_player(request)
    own = player and queries.run_on(sent.ladder, player.id)
    own = own and current_run(own)
    shown = rush_challenge_json(sent, player.id if player else None, site_url(request))
    minutes = sent.ladder.duration_s // 60

    def words() -> tuple[str, str]:
        return (
            say(
                "{name} solved {solved} in {minutes} minutes",
                name=shown["player"]["name"],
                solved=sent.solved,
                minutes=minutes,
            ),
            say("Can you beat that? Play the same puzzles, with no sign-up."),
        )

    context = {
        **previewed(request, words),
        "pitch": say(_PITCH),
        "kind": _kind_in_words(sent),
        "challenge": shown,
        "link": sent.link,
        "again": _request(sent.ladder.game, sent.ladder.duration_s),
        "own": own,
        "is_sender": own == sent,
        "name": player.name if player else generated_name(),
    }
    return render_page(request, "rush/challenge.html", context)


def _refused(request: HttpRequest, title: str, advice: str) -> HttpResponse:
    return render_page(request, "refused.html", {"title": title, "advice": advice}, 404)
