"""A club's members, set puzzles, races and tournaments, as one of its members sees them."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.base.durations import written_time
from samegrid.base.paging import PagesJson, paged
from samegrid.base.saying import Counted, say
from samegrid.domain.clubs.invitations import join_code_to_show
from samegrid.domain.clubs.models import Club, SetChart
from samegrid.domain.clubs.queries import listed_set_charts, owner_ids
from samegrid.domain.clubs.racing import is_racing
from samegrid.domain.clubs.results import Outcome, Status, members_of, outcomes_of
from samegrid.domain.clubs.serializers import club_races_json, invite_url
from samegrid.domain.players.models import Player
from samegrid.domain.players.names import name_key
from samegrid.domain.players.serializers import player_json
from samegrid.domain.repeats.serializers import RepeatJson, repeats_json
from samegrid.domain.seasons.listing import ClubTournamentsJson, club_tournaments_json
from samegrid.domain.seasons.serializers import BriefSeasonJson, brief_season_json
from samegrid.web.naming import PuzzleNames, namesakes
from samegrid.web.panels.club_grid import STATUS_WORDS, GridJson, grid_json
from samegrid.web.panels.feeds import FeedJson
from samegrid.web.panels.people import (
    ListedPlayerJson,
    ListedRaceJson,
    listed_player,
    listed_races,
    winners_of,
)

_MEMBERS_ON_A_PAGE = 40

Role = Literal["owner", "co_owner", "member", "pupil"]


class OwnOutcomeJson(TypedDict):
    status: Status
    status_in_words: str
    time: str | None
    score: int | None


class TaskJson(TypedDict):
    id: str
    game: str
    title: str
    puzzle: str
    opens_at: int
    closes_at: int
    stage: Literal["coming", "open", "closed"]
    leaderboard_url: str | None
    own: OwnOutcomeJson
    owing: int
    """How many members it is set for. Only owners are told this, and the two below."""
    finished: int
    others: list[str]
    """Such as "3 started"."""


class MemberJson(TypedDict):
    player: ListedPlayerJson
    role: Role


class ClubPanelJson(TypedDict):
    feeds: list[FeedJson]
    id: str
    name: str
    role: Role
    """The viewer's."""
    invite_url: str | None
    join_code: str | None
    is_racing: bool
    size: int
    members: list[MemberJson]
    """All the owners, and a page of the others."""
    pages: PagesJson
    tasks: list[TaskJson]
    grid: GridJson | None
    races: list[ListedRaceJson]
    tournaments: ClubTournamentsJson
    repeats: list[RepeatJson]
    seasons: list[BriefSeasonJson]


def club_panel(
    club: Club,
    viewer: Player,
    site_url: str,
    page: int = 1,
    grid_page: int = 1,
    *,
    past_page: int = 1,
) -> ClubPanelJson:
    owners, everyone, races = owner_ids(club), members_of(club), club_races_json(club)
    is_owner, names = viewer.id in owners, PuzzleNames()
    alike = namesakes([*map(player_json, everyone), *winners_of(*races)])
    everyone.sort(key=lambda each: (each.id != club.owner_id, name_key(each.shown_name), each.id))
    others = [each for each in everyone if each.id not in owners]
    shown, pages = paged(others, page, _MEMBERS_ON_A_PAGE)

    def listed(player: Player) -> ListedPlayerJson:
        return listed_player(player_json(player), viewer.id, alike)

    def role(player: Player) -> Role:
        if player.id in owners:
            return "owner" if player.id == club.owner_id else "co_owner"
        return "pupil" if player.is_pupil else "member"

    tasks, counted = listed_set_charts(club), others if is_owner else []
    outcomes = outcomes_of(club, tasks, [viewer, *counted])
    feeds: list[FeedJson] = [{"topic": "club", "key": club.id}]
    if is_owner:
        open_tasks = (task for task in tasks if _stage(task) == "open")
        feeds.extend({"topic": "leaderboard", "key": task.chart_id} for task in open_tasks)
    return {
        "feeds": feeds,
        "id": club.id,
        "name": club.shown_name,
        "role": role(viewer),
        "invite_url": invite_url(club, site_url) if is_owner else None,
        "join_code": join_code_to_show(club) if is_owner else None,
        "is_racing": is_racing(club),
        "size": len(everyone),
        "members": [
            {"player": listed(each), "role": role(each)}
            for each in [*(each for each in everyone if each.id in owners), *shown]
        ],
        "pages": pages,
        "tasks": [
            _task(task, names, of[viewer.id], [of[each.id].status for each in counted])
            for task in tasks
            for of in [outcomes[task.id]]
        ],
        "grid": grid_json(tasks, [*map(listed, shown)], outcomes, grid_page) if is_owner else None,
        "races": listed_races(races, viewer.id, names, alike),
        "tournaments": club_tournaments_json(club, viewer.id, past_page),
        "repeats": repeats_json(club),
        "seasons": [brief_season_json(season) for season in club.seasons.all()],
    }


def puzzle_name_of(task: SetChart, names: PuzzleNames) -> str:
    return names.of(task.chart.game, task.chart.size, task.goal, task.chart.difficulty)


def leaderboard_url(task: SetChart) -> str:
    query = f"chart={task.chart_id}&goal={task.goal}&club={task.club_id}&set_chart={task.id}"
    return f"/leaderboards?{query}"


def _stage(task: SetChart) -> Literal["coming", "open", "closed"]:
    if not task.has_opened:
        return "coming"
    return "open" if task.closes_at > clock.now() else "closed"


def _task(task: SetChart, names: PuzzleNames, own: Outcome, statuses: Sequence[Status]) -> TaskJson:
    counts = Counter(statuses)
    return {
        "id": task.id,
        "game": task.chart.game,
        "title": task.title,
        "puzzle": puzzle_name_of(task, names),
        "opens_at": task.opened_at,
        "closes_at": task.closes_at,
        "stage": _stage(task),
        "leaderboard_url": leaderboard_url(task) if task.has_opened else None,
        "own": {
            "status": own.status,
            "status_in_words": say(STATUS_WORDS[own.status]),
            "time": None if own.time_ms is None else written_time(own.time_ms),
            "score": own.score,
        },
        "owing": len(statuses),
        "finished": counts["finished"],
        "others": _others_in_words(counts),
    }


def _others_in_words(counts: Counter[Status]) -> list[str]:
    tallies = [
        Counted("{count} finished late", "{count} finished late", counts["late"]),
        Counted("{count} finished as practice", "{count} finished as practice", counts["practice"]),
        Counted("{count} being checked", "{count} being checked", counts["pending"]),
        Counted("{count} waiting for a check", "{count} waiting for a check", counts["held"]),
        Counted("{count} started", "{count} started", counts["in_progress"]),
        Counted("{count} not started", "{count} not started", counts["not_started"]),
    ]
    return [say(tally) for tally in tallies if tally.values["count"]]
