"""A club's members, set puzzles and races, as one of its members sees them."""

from collections import Counter
from collections.abc import Collection, Mapping

from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.base.durations import time_writer
from samegrid.domain.clubs.results import MemberResultJson, Status
from samegrid.domain.clubs.serializers import ClubJson, SetChartJson
from samegrid.domain.disputes.queries import Calls, calls_on
from samegrid.web.naming import PuzzleNames, namesakes
from samegrid.web.panels.feeds import FeedJson
from samegrid.web.panels.people import (
    ListedPlayerJson,
    ListedRaceJson,
    listed_player,
    listed_races,
    winners_of,
)

_STATUS_WORDS: dict[Status, str] = {
    "finished": "Finished",
    "late": "Finished late",
    "practice": "Finished as practice",
    "pending": "Finished, being checked",
    "held": "Finished, time held",
    "in_progress": "Started",
    "not_started": "Not started",
}


class RosterRowJson(TypedDict):
    player: ListedPlayerJson
    status: Status
    status_in_words: str
    evidence_url: str | None
    call: str | None
    """Such as "Asks for a look". Only the owner is told."""
    time: str | None
    score: int | None


class TaskJson(TypedDict):
    id: str
    game: str
    puzzle: str
    closes_at: int
    is_open: bool
    leaderboard_url: str
    own: RosterRowJson
    roster: list[RosterRowJson]
    """For the owner, every other member."""
    finished: int
    others: list[str]
    """Such as "3 started"."""


class ClubPanelJson(TypedDict):
    feeds: list[FeedJson]
    id: str
    name: str
    invite_url: str | None
    owner: ListedPlayerJson
    members: list[ListedPlayerJson]
    """Apart from the owner."""
    tasks: list[TaskJson]
    races: list[ListedRaceJson]


def club_panel(club: ClubJson, viewer_id: str) -> ClubPanelJson:
    names, now = PuzzleNames(), clock.now()
    alike = namesakes([*club["members"], *winners_of(*club["races"])])
    members = [each for each in club["members"] if each["id"] != club["owner"]["id"]]
    members.sort(key=lambda member: member["name"].casefold())
    results = (result for task in club["set_charts"] for result in task["results"])
    calls = calls_on([result["attempt"] for result in results if result["attempt"]])
    tasks = [_task(club["id"], each, viewer_id, names, alike, calls) for each in club["set_charts"]]
    tasks.sort(key=lambda t: (0, t["closes_at"]) if t["is_open"] else (1, -t["closes_at"]))
    feeds: list[FeedJson] = [{"topic": "club", "key": club["id"]}]
    if viewer_id == club["owner"]["id"]:
        open_charts = (each["chart"] for each in club["set_charts"] if each["closes_at"] > now)
        feeds.extend({"topic": "leaderboard", "key": chart} for chart in open_charts)
    return {
        "feeds": feeds,
        "id": club["id"],
        "name": club["name"],
        "invite_url": club["invite_url"],
        "owner": listed_player(club["owner"], viewer_id, alike),
        "members": [listed_player(member, viewer_id, alike) for member in members],
        "tasks": tasks,
        "races": listed_races(club["races"], viewer_id, names, alike),
    }


def _task(
    club_id: str,
    task: SetChartJson,
    viewer_id: str,
    names: PuzzleNames,
    alike: Collection[str],
    calls: Mapping[str, Calls],
) -> TaskJson:
    write = time_writer(result["time_ms"] for result in task["results"])

    def row(result: MemberResultJson) -> RosterRowJson:
        # A member is given no result but their own.
        judged = None if result["player"]["id"] == viewer_id else result["attempt"]
        return {
            "evidence_url": judged and f"/replay/{judged}#fair-play",
            "call": _call_in_words(calls.get(judged or "", Calls()), result["status"]),
            "player": listed_player(result["player"], viewer_id, alike),
            "status": result["status"],
            "status_in_words": _STATUS_WORDS[result["status"]],
            "time": None if result["time_ms"] is None else write(result["time_ms"]),
            "score": result["score"],
        }

    order = list(_STATUS_WORDS)
    roster = [row(result) for result in task["results"] if result["counts_as"] != "owner"]
    roster.sort(key=lambda each: (order.index(each["status"]), each["player"]["name"].casefold()))
    counts = Counter(each["status"] for each in roster)
    query = f"chart={task['chart']}&goal={task['goal']}&club={club_id}&set_chart={task['id']}"
    return {
        "id": task["id"],
        "game": task["game"],
        "puzzle": names.of(task["game"], task["size"], task["goal"], task["difficulty"]),
        "closes_at": task["closes_at"],
        "is_open": task["closes_at"] > clock.now(),
        "leaderboard_url": f"/leaderboards?{query}",
        "own": next(row(each) for each in task["results"] if each["player"]["id"] == viewer_id),
        "roster": roster,
        "finished": counts.pop("finished", 0),
        "others": [f"{count} {_STATUS_WORDS[status].lower()}" for status, count in counts.items()],
    }


def _call_in_words(calls: Calls, status: Status) -> str | None:
    if status == "held":
        return "Asks for a look" if calls.asked else None
    return "Reported" if calls.reports else None
