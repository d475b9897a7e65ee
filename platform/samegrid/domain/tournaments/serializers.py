"""A tournament as each viewer may see it."""

from typing import Literal

from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.domain.play.serializers import BriefAttemptJson
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson, player_json
from samegrid.domain.races.models import State
from samegrid.domain.tournaments.admission import Barrier
from samegrid.domain.tournaments.models import Format, Stage, Standing, Step
from samegrid.domain.tournaments.ready_sets import RoundPlan, plan_of
from samegrid.domain.tournaments.snapshots import PAGE_SIZE, Phase, Snapshot, Viewer
from samegrid.domain.tournaments.table import Line, Outcome

TournamentState = Literal["lobby", "running", "finished"]
Act = Literal[
    "join",
    "pick_team",
    "leave",
    "skip",
    "resign",
    "start",
    "pause",
    "resume",
    "end",
    "moderate",
    "download",
    "again",
]


class TournamentRoundJson(RoundPlan):
    state: Literal["waiting", "playing", "finished"]
    starts_at: int | None
    """Once it has begun."""
    replay_url: str | None


class TournamentRowJson(TypedDict):
    rank: int
    player: PlayerJson
    points: int
    time_ms: int
    team: str | None
    left: bool
    name_hidden: bool
    outcome: Outcome | None
    """In the latest round to have begun. Null for one who was not in it, and in a Rush."""
    gained: int
    """The points of that round."""
    rung: int
    """In a Rush, the number of the puzzle that they have reached."""


class RoundResultJson(TypedDict):
    attempt: str
    outcome: Outcome
    time_ms: int | None
    points: int


class OwnTournamentRowJson(TournamentRowJson):
    results: list[RoundResultJson | None]
    """One for each round that has begun. Null for a round that was missed."""
    skipped: bool


class TeamJson(TypedDict):
    rank: int
    name: str
    points: float
    """The mean of its members', to two places."""
    members: int


class TournamentClubJson(TypedDict):
    id: str
    name: str


class SharedTournamentJson(TypedDict):
    code: str
    url: str
    name: str
    format: Format
    solo: bool
    state: TournamentState
    phase: Phase
    paused: bool
    ended_early: bool
    organiser: PlayerJson
    organiser_plays: bool
    club: TournamentClubJson | None
    scheduled: bool
    starts_at: int | None
    next_at: int | None
    """When the next puzzle is shown, in a countdown or in a break that ends by itself."""
    ends_at: int | None
    """The deadline of a Rush, or of the round in play. Once it is over, when it ended."""
    round: int
    """The latest to have begun: 0 in the lobby, and 1 from the countdown on."""
    rounds: list[TournamentRoundJson]
    break_s: int | None
    games: list[str]
    duration_s: int | None
    rungs: int | None
    """The length of a Rush's ladder, once it is made."""
    pick_teams: bool
    teams: list[TeamJson]
    total: int
    """How many players the table has."""
    solving: int
    """How many are still solving the round in play."""
    held: int
    """How many finishes of rounds are held. Releasing one can change the table."""
    page: int
    pages: int
    standings: list[TournamentRowJson]
    next: str | None
    """The code of the tournament that runs it again."""


class OwnTournamentJson(TypedDict):
    version: int
    server_now: int
    organising: bool
    may: list[Act]
    barrier: Barrier | None
    """What keeps the viewer from joining."""
    removed_players: list[PlayerJson]
    """Only for those who may moderate."""
    me: OwnTournamentRowJson | None
    my_attempt: BriefAttemptJson | None


class TournamentJson(SharedTournamentJson, OwnTournamentJson):
    pass


def tournament_json(snapshot: Snapshot, viewer: Viewer, site_url: str) -> TournamentJson:
    return {**shared_json(snapshot, site_url), **own_json(snapshot, viewer)}


def strangers_json(snapshot: Snapshot, site_url: str) -> TournamentJson:
    """For a visitor who is not yet a player."""
    is_over = snapshot.phase == "finished"
    return {
        **shared_json(snapshot, site_url),
        "version": snapshot.version,
        "server_now": clock.now(),
        "organising": False,
        "may": [] if is_over else ["join"],
        "barrier": "finished" if is_over else None,
        "removed_players": [],
        "me": None,
        "my_attempt": None,
    }


def shared_json(snapshot: Snapshot, site_url: str) -> SharedTournamentJson:
    tournament, table = snapshot.tournament, snapshot.table
    club, organiser = tournament.club, tournament.organiser
    own_line = table.by_player.get(organiser.id)
    return {
        "code": tournament.code,
        "url": f"{site_url}/t/{tournament.code}",
        "name": tournament.shown_name,
        "format": Format(tournament.format),
        "solo": tournament.solo,
        "state": _state(snapshot),
        "phase": snapshot.phase,
        "paused": tournament.paused,
        "ended_early": tournament.ended_early,
        "organiser": player_json(organiser, name_hidden=bool(own_line and own_line.name_hidden)),
        "organiser_plays": tournament.organiser_plays,
        "club": {"id": club.id, "name": club.shown_name} if club else None,
        "scheduled": tournament.scheduled_for is not None,
        "starts_at": tournament.starts_at or tournament.scheduled_for,
        "next_at": tournament.next_at if snapshot.phase in ("countdown", "break") else None,
        "ends_at": _ends_at(snapshot),
        "round": len(snapshot.begun) or min(tournament.round, 1),
        "rounds": [_round_json(snapshot, each, site_url) for each in _rounds(snapshot)],
        "break_s": tournament.break_s,
        "games": tournament.games or list(dict.fromkeys(each.game for each in snapshot.stages)),
        "duration_s": tournament.duration_s,
        "rungs": len(snapshot.stages) if tournament.is_rush and tournament.drawn else None,
        "pick_teams": tournament.pick_teams,
        "teams": [
            {"rank": rank, "name": name, "points": round(float(points), 2), "members": members}
            for rank, name, points, members in table.teams(tournament.teams)
        ],
        "total": len(table.lines),
        "solving": sum(_outcome(snapshot, line) == "solving" for line in table.lines),
        "held": sum(
            result.outcome == "held" for line in table.lines for result in line.results.values()
        ),
        "page": snapshot.page,
        "pages": max(1, -(-len(table.lines) // PAGE_SIZE)),
        "standings": [_row_json(snapshot, line, player) for line, player in snapshot.listed],
        "next": tournament.next_id,
    }


def own_json(snapshot: Snapshot, viewer: Viewer) -> OwnTournamentJson:
    now = clock.now()
    attempt = viewer.attempt
    if attempt:  # It may have been read ahead of its start.
        attempt = attempt.copy()
        attempt["server_now"], attempt["elapsed_ms"] = now, max(0, now - attempt["started_at"])
    return {
        "version": version_for(snapshot, viewer),
        "server_now": now,
        "organising": viewer.player.id == snapshot.tournament.organiser_id,
        "may": _players_acts(snapshot, viewer) + (_powers(snapshot) if viewer.may_run else []),
        "barrier": viewer.barrier,
        "removed_players": [
            player_json(each.player, name_hidden=each.name_hidden)
            for each in (snapshot.removed if viewer.may_run else ())
        ],
        "me": _own_row_json(snapshot, viewer),
        "my_attempt": attempt,
    }


def version_for(snapshot: Snapshot, viewer: Viewer) -> int:
    """Each rung climbed since the table was read counts once here, and twice in the next table."""
    listed = snapshot.table.by_player.get(viewer.player.id)
    climbed = (viewer.line.rung if viewer.line else 0) - (listed.rung if listed else 0)
    return snapshot.version + max(0, climbed)


def _state(snapshot: Snapshot) -> TournamentState:
    tournament = snapshot.tournament
    if snapshot.phase in ("lobby", "finished"):
        return snapshot.phase
    is_early = snapshot.at < (tournament.scheduled_for or 0) <= (tournament.starts_at or 0)
    return "lobby" if is_early else "running"


def _ends_at(snapshot: Snapshot) -> int | None:
    tournament = snapshot.tournament
    if snapshot.phase in ("countdown", "playing") and tournament.race:
        return tournament.race.ends_at
    return tournament.ends_at


def _rounds(snapshot: Snapshot) -> list[Stage]:
    return [] if snapshot.tournament.is_rush else snapshot.stages


def _round_json(snapshot: Snapshot, stage: Stage, site_url: str) -> TournamentRoundJson:
    race = stage.race if stage.number <= len(snapshot.begun) else None
    is_over = race is not None and race.state == State.FINISHED
    return {
        **plan_of(stage),
        "state": "finished" if is_over else "playing" if race else "waiting",
        "starts_at": race.starts_at if race else None,
        "replay_url": f"{site_url}/r/{stage.race_id}/replay" if is_over else None,
    }


def _outcome(snapshot: Snapshot, line: Line) -> Outcome | None:
    latest = line.results.get(len(snapshot.begun))
    return latest.outcome if latest else None


def _row_json(snapshot: Snapshot, line: Line, player: Player) -> TournamentRowJson:
    latest = line.results.get(len(snapshot.begun))
    return {
        "rank": snapshot.table.rank_of(line),
        "player": player_json(player, name_hidden=line.name_hidden),
        "points": line.points,
        "time_ms": line.time_ms,
        "team": None if line.team is None else snapshot.tournament.teams[line.team],
        "left": line.left,
        "name_hidden": line.name_hidden,
        "outcome": _outcome(snapshot, line),
        "gained": latest.points if latest else 0,
        "rung": line.rung,
    }


def _own_row_json(snapshot: Snapshot, viewer: Viewer) -> OwnTournamentRowJson | None:
    if viewer.line is None or viewer.participant is None:
        return None
    results = [viewer.line.results.get(stage.number) for stage in snapshot.begun]
    return {
        **_row_json(snapshot, viewer.line, viewer.player),
        "results": [
            {"attempt": r.attempt, "outcome": r.outcome, "time_ms": r.time_ms, "points": r.points}
            if r
            else None
            for r in results
        ],
        "skipped": viewer.participant.skipped,
    }


def _players_acts(snapshot: Snapshot, viewer: Viewer) -> list[Act]:
    tournament, participant = snapshot.tournament, viewer.participant
    is_in = participant is not None and participant.standing == Standing.IN
    may_join = not is_in and viewer.barrier is None
    has_no_team = viewer.line is None or tournament.step == Step.LOBBY
    is_solving = viewer.attempt is not None
    acts: dict[Act, bool] = {
        "join": may_join,
        "pick_team": bool(tournament.teams)
        and tournament.pick_teams
        and (may_join or is_in)
        and has_no_team,
        "leave": is_in and tournament.step != Step.FINISHED,
        "skip": is_solving and tournament.is_rush and not (participant and participant.skipped),
        "resign": is_solving and not tournament.is_rush,
    }
    return [act for act, allowed in acts.items() if allowed]


def _powers(snapshot: Snapshot) -> list[Act]:
    tournament = snapshot.tournament
    step = tournament.step
    if tournament.solo:
        return [] if step == Step.FINISHED else ["end"]
    has_a_break_to_come = (
        step in (Step.PLAY, Step.BREAK)
        and tournament.break_s is not None
        and tournament.round < len(snapshot.stages)
    )
    acts: dict[Act, bool] = {
        "start": step == Step.BREAK or (step == Step.LOBBY and bool(snapshot.table.lines)),
        "pause": has_a_break_to_come and not tournament.paused,
        "resume": tournament.paused,
        "end": step != Step.FINISHED,
        "moderate": True,
        "download": True,
        "again": step == Step.FINISHED,
    }
    return [act for act, allowed in acts.items() if allowed]
