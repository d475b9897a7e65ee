"""Reading a tournament for its players, which first gives a Rush's climbers what they are owed."""

from collections.abc import Collection

from samegrid.base import clock
from samegrid.domain.races.actions import rounds
from samegrid.domain.tournaments.actions import climbing
from samegrid.domain.tournaments.actions.course import current_tournament
from samegrid.domain.tournaments.admission import refusal_for, require_may_see
from samegrid.domain.tournaments.models import Standing
from samegrid.domain.tournaments.queries import stored_tournament
from samegrid.domain.tournaments.serializers import TournamentJson, strangers_json, tournament_json
from samegrid.domain.tournaments.snapshots import Snapshot, Viewer, snapshot_of, viewers_of


def tournament_for(player_id: str, code: str, site_url: str, page: int = 1) -> TournamentJson:
    tournament = current_tournament(code)
    require_may_see(tournament, player_id)
    snapshot = snapshot_of(tournament, clock.now(), page)
    if viewer := current_viewers(snapshot, [player_id], told=True).get(player_id):
        return tournament_json(snapshot, viewer, site_url)
    raise refusal_for("club_only")


def tournament_for_stranger(code: str, site_url: str) -> TournamentJson:
    tournament = current_tournament(code)
    require_may_see(tournament, "")
    return strangers_json(snapshot_of(tournament, clock.now()), site_url)


def current_viewers(
    snapshot: Snapshot, player_ids: Collection[str], *, told: bool = False
) -> dict[str, Viewer]:
    viewers = viewers_of(snapshot, player_ids, clock.now())
    if idle := [key for key, viewer in viewers.items() if _may_be_owed(snapshot, viewer)]:
        viewers |= climbed_viewers(snapshot, idle, told=told)
    return viewers


def climbed_viewers(
    snapshot: Snapshot, player_ids: Collection[str], *, told: bool
) -> dict[str, Viewer]:
    """For players who are known to have no puzzle in hand."""
    climbing.climb(snapshot.tournament, player_ids, told=told)
    return viewers_of(snapshot, player_ids, clock.now())


def _may_be_owed(snapshot: Snapshot, viewer: Viewer) -> bool:
    climber, line = viewer.participant, viewer.line
    if snapshot.phase != "playing" or viewer.attempt or climber is None or line is None:
        return False
    has_time = clock.now() < (climber.ends_at or 0)
    return has_time and climber.standing == Standing.IN and line.rung < len(snapshot.stages)


def read_ahead(code: str, at: int, player_ids: set[str]) -> tuple[Snapshot, dict[str, Viewer]]:
    """A start that is a moment away, to be shown at its instant."""
    if race := stored_tournament(code).race_id:
        rounds.hold_to_start(race, at)
    snapshot = snapshot_of(stored_tournament(code), at)
    return snapshot, viewers_of(snapshot, player_ids, at)
