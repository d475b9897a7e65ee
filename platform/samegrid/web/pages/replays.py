"""Replay pages. They hold no clue, move or seed: the script fetches those, which is the look."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from samegrid.base.durations import time_writer
from samegrid.base.errors import NotFound, Refusal
from samegrid.base.saying import Text, say
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions import current_race
from samegrid.domain.races.models import MAX_RACERS, Mode, State
from samegrid.domain.replays.access import Access, access_to, contest_closing, watchable_attempt
from samegrid.domain.replays.ghosts import ghost_with_id
from samegrid.domain.replays.queries import Run, ended_runs, stakes_of
from samegrid.domain.replays.serializers import owner_json
from samegrid.domain.tournaments.queries import tournament_code_of
from samegrid.web.games import game_or_404, puzzle_name
from samegrid.web.limits import guessing
from samegrid.web.limits.decorators import limit_page
from samegrid.web.naming import namesakes
from samegrid.web.pages.fair_play import fair_play_of
from samegrid.web.pages.rendering import render_page
from samegrid.web.ruling import is_there_to_rule
from samegrid.web.sessions.identity import session_player

MOST_SHOWN = 4
MOST_LINKED = 16
_SPEEDS = (1, 2, 4, 8, 16)
_DESCRIPTION = Text("Watch it move by move, and see where the time went.")


@require_safe
def of_attempt(request: HttpRequest, attempt_id: str) -> HttpResponse:
    viewer = session_player(request)
    try:
        first = watchable_attempt(attempt_id.strip().lower(), viewer)
    except NotFound:
        return render_page(request, "replays/unknown.html", {"title": say("No such replay")}, 404)
    listed = ",".join(request.GET.getlist("with")).lower().replace(",", " ").split()
    asked = [other for other in dict.fromkeys(listed) if other != first.id]
    attempts = [first]
    for other_id in asked[:MOST_LINKED]:
        with suppress(NotFound):
            other = watchable_attempt(other_id, viewer)
            if other.chart_id == first.chart_id and access_to(other, viewer) != "closed":
                attempts.append(other)
    accesses = {access_to(attempt, viewer) for attempt in attempts}
    access: Access = (
        "closed" if "closed" in accesses else "spoils" if "spoils" in accesses else "open"
    )
    if access == "closed" and first.finished and is_there_to_rule(request, viewer, first.id):
        access = "spoils"
    runs = [Run(attempt, owner_json(attempt)) for attempt in attempts]
    context = _context(runs, access, viewer) | {"left_out": len(asked) + 1 - len(attempts)}
    context["fair_play"] = fair_play_of(request, first, viewer)
    context["title"] = say(
        "{name} plays {puzzle}", name=runs[0].player["name"], puzzle=context["puzzle"]
    )
    return render_page(request, "replays/page.html", context)


@require_safe
@limit_page(guessing.race_code)
def of_race(request: HttpRequest, code: str) -> HttpResponse:
    try:
        race = current_race(code, rounds=True)
    except NotFound:
        return render_page(request, "race/unknown.html", {"title": say("No such race")}, 404)
    viewer, runs = session_player(request), ended_runs(race)
    round_of = tournament_code_of(race.code)
    if not runs or (race.state != State.FINISHED and all(r.attempt.player != viewer for r in runs)):
        too_soon = {"title": say("No replay yet"), "race": race, "round_of": round_of}
        return render_page(request, "replays/too_soon.html", too_soon)
    # A round can have a thousand.
    runs = runs[:MAX_RACERS] + [run for run in runs[MAX_RACERS:] if run.attempt.player == viewer]
    # All share a chart and a race, so what holds for one rival holds for each.
    rival = next((run for run in runs if run.attempt.player != viewer), runs[0])
    context = _context(runs, access_to(rival.attempt, viewer), viewer)
    context |= {"race": race, "round_of": round_of}
    context["title"] = say("Replay of a race: {puzzle}", puzzle=context["puzzle"])
    context["page"]["by_score"] = race.mode == Mode.SCORE
    return render_page(request, "replays/page.html", context)


def _context(runs: Sequence[Run], access: Access, viewer: Player | None) -> dict[str, Any]:
    first = runs[0].attempt
    chart, game = first.chart, game_or_404(first.chart.game)
    own = [run for run in runs if run.attempt.player == viewer]
    shown = list(dict.fromkeys(run.attempt.id for run in [runs[0], *own, *runs]))[:MOST_SHOWN]
    write = time_writer(run.attempt.time_ms for run in runs)
    timed = [
        {**run._asdict(), "time": "" if run.attempt.time_ms is None else write(run.attempt.time_ms)}
        for run in runs
    ]
    same_name = namesakes(run.player for run in runs)
    stakes = stakes_of(viewer, chart)
    # Where players go on improving a count, another's answer spoils even a finished chart.
    asks_first = access == "spoils" or (bool(chart.rules.fewest) and len(own) < len(runs))
    return {
        "description": say(_DESCRIPTION),
        "game": game,
        "puzzle": puzzle_name(game, chart.size, chart.difficulty),
        "first": first,
        "fewest": chart.rules.fewest,
        "access": access,
        "asks_first": asks_first,
        "at_stake": stakes.ranked_try,
        "is_racing": stakes.racing,
        "contest": contest_closing(first, viewer),
        "ghost": _ghost_among(runs, viewer),
        "speeds": _SPEEDS,
        "runs": timed,
        "shown": shown,
        "namesakes": same_name,
        "page": {"game": game["name"], "most_shown": MOST_SHOWN},
    }


def _ghost_among(runs: Sequence[Run], viewer: Player | None) -> Run | None:
    for run in [run for run in runs if run.attempt.player != viewer][:MOST_SHOWN]:
        with suppress(Refusal):
            ghost_with_id(run.attempt.id)
            return run
    return None
