"""The list of one's clubs, a club, and its invitation. Opening an invitation joins nobody."""

from collections import Counter
from typing import Any

from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from samegrid.base import clock
from samegrid.base.durations import time_writer
from samegrid.base.errors import NotFound
from samegrid.domain.clubs.models import Club
from samegrid.domain.clubs.queries import invited_club, members_club
from samegrid.domain.clubs.results import MemberResultJson
from samegrid.domain.clubs.serializers import SetChartJson, brief_club_json, club_json
from samegrid.domain.players.names import generated_name
from samegrid.web.links import is_local_only, site_url
from samegrid.web.pages.games import page_games
from samegrid.web.pages.people.naming import PuzzleNames, namesakes, race_rows
from samegrid.web.pages.qr import qr_code
from samegrid.web.pages.rendering import render_page
from samegrid.web.sessions.identity import session_player

_STATUS_WORDS = {
    "finished": "Finished",
    "late": "Finished late",
    "practice": "Finished as practice",
    "held": "Finished, time held",
    "in_progress": "Started",
    "not_started": "Not started",
}


@require_safe
def clubs(request: HttpRequest) -> HttpResponse:
    player = session_player(request)
    is_open = Q(set_charts__closes_at__gt=clock.now())
    theirs = Club.objects.filter(id__in=player.memberships.values("club") if player else [])
    context = {
        "title": "Clubs",
        "description": "Set puzzles for a class or a group of friends, and see who has finished.",
        "clubs": theirs.order_by("created_at").annotate(
            members=Count("memberships", distinct=True),
            open_charts=Count("set_charts", filter=is_open, distinct=True),
        ),
        "name": player.name if player else generated_name(),
    }
    return render_page(request, "pages/clubs.html", context)


@require_safe
def invitation(request: HttpRequest, invite: str) -> HttpResponse:
    try:
        invited = invited_club(invite)
    except NotFound:
        context = {"title": "This invitation does not work"}
        return render_page(request, "club/unknown_invitation.html", context, status=404)
    player = session_player(request)
    if player and invited.memberships.filter(player=player).exists():
        return redirect(f"/clubs/{invited.id}")
    brief = brief_club_json(invited)
    details = {
        "title": f"Join {brief['name']}",
        "description": f"{brief['owner']['name']} invites you to a puzzle club. No sign-up needed.",
        "club": brief,
        "members": invited.memberships.count(),
        "name": player.name if player else generated_name(),
        "page": {"invite": invited.invite},
    }
    return render_page(request, "pages/club_invitation.html", details)


def _task_row(task: SetChartJson, viewer_id: str, names: PuzzleNames) -> dict[str, Any]:
    write = time_writer(result["time_ms"] for result in task["results"])

    def worded(result: MemberResultJson) -> dict[str, Any]:
        time = "" if result["time_ms"] is None else write(result["time_ms"])
        return {**result, "words": _STATUS_WORDS[result["status"]], "time": time}

    own = next(result for result in task["results"] if result["player"]["id"] == viewer_id)
    roster = [row for row in task["results"] if row["counts_as"] != "owner"]
    order = list(_STATUS_WORDS)
    roster.sort(key=lambda row: (order.index(row["counts_as"]), row["player"]["name"].casefold()))
    counts = Counter[str](row["counts_as"] for row in roster)
    return {
        **task,
        "name": names.of(task["game"], task["size"], task["goal"], task["difficulty"]),
        "is_open": task["closes_at"] > clock.now(),
        "own": worded(own),
        "roster": [worded(row) for row in roster],
        "finished": counts["finished"],
        "others": [
            f"{counts[status]} {_STATUS_WORDS[status].lower()}"
            for status in order[1:]
            if counts[status]
        ],
    }


@require_safe
def club(request: HttpRequest, club_id: str) -> HttpResponse:
    try:
        if (player := session_player(request)) is None:
            raise NotFound("A stranger is in no club.")
        shown = club_json(members_club(player, club_id), player, site_url(request))
    except NotFound:
        return render_page(request, "club/unknown.html", {"title": "Not your club"}, status=404)
    names = PuzzleNames()
    tasks = [_task_row(task, player.id, names) for task in shown["set_charts"]]
    tasks.sort(key=lambda t: (0, t["closes_at"]) if t["is_open"] else (1, -t["closes_at"]))
    races = race_rows(shown["races"], names, player.id)
    winners = [winner for race in races for winner in race["winners"]]
    link = shown["invite_url"]
    context = {
        "title": shown["name"],
        "club": shown,
        "owning": shown["owner"]["id"] == player.id,
        "members": sorted(
            shown["members"], key=lambda one: (one != shown["owner"], one["name"].casefold())
        ),
        "tasks": tasks,
        "races": races,
        "namesakes": namesakes([*shown["members"], *winners]),
        "qr": link and qr_code(link),
        "local_only": link and is_local_only(link),
        "choices": [
            (game, {"size": game["default_size"], "goal": game["goals"][0]})
            for game in page_games().values()
        ],
        "page": {"club": shown["id"], "link": link, "now": clock.now()},
    }
    return render_page(request, "pages/club.html", context)
