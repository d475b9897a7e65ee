"""Who may see a tournament, who may join it, and who may run it."""

from collections.abc import Collection
from typing import Literal

from samegrid.base.errors import Forbidden, NotFound, Refusal, WrongState
from samegrid.base.saying import Text
from samegrid.domain.clubs.models import Membership
from samegrid.domain.clubs.queries import clubs_owned_by, owner_ids
from samegrid.domain.players.models import Player
from samegrid.domain.tournaments.models import (
    MAX_PLAYERS,
    NO_SUCH_TOURNAMENT,
    PLACED,
    Participant,
    Standing,
    Step,
    Tournament,
)

Barrier = Literal["finished", "removed", "club_only", "kept_by_teacher", "full"]

_REFUSALS: dict[Barrier, tuple[type[Refusal], Text]] = {
    "finished": (WrongState, Text("This tournament is over.")),
    "removed": (Forbidden, Text("The organiser has removed you from this tournament.")),
    "club_only": (Forbidden, Text("This tournament is for the members of a club.")),
    "kept_by_teacher": (Forbidden, Text("You can join only the tournaments of your own class.")),
    "full": (WrongState, Text("All {most} places are taken. You can watch.", most=MAX_PLAYERS)),
}


def refusal_for(barrier: Barrier) -> Refusal:
    kind, message = _REFUSALS[barrier]
    return kind(message, barrier)


def runner_ids(tournament: Tournament) -> set[str]:
    """Its organiser, and the owners of its club, so that one teacher can stand in for another."""
    return {tournament.organiser_id, *(owner_ids(tournament.club) if tournament.club else ())}


def insiders_among(tournament: Tournament, player_ids: Collection[str]) -> set[str]:
    """Those to whom it is open: anyone with the link, or its club and its organiser."""
    if not tournament.is_private:
        return set(player_ids)
    members = Membership.objects.filter(club=tournament.club_id, player__in=player_ids)
    return {*members.values_list("player", flat=True), tournament.organiser_id} & {*player_ids}


def may_see(participant: Participant | None, *, is_insider: bool) -> bool:
    """One who has left its club can still see where they came."""
    return is_insider or (participant is not None and participant.standing in PLACED)


def require_may_see(tournament: Tournament, player_id: str) -> None:
    if not insiders_among(tournament, [player_id]):
        if tournament.solo:
            raise NotFound(NO_SUCH_TOURNAMENT)
        participant = tournament.participants.filter(player=player_id).first()
        if not may_see(participant, is_insider=False):
            raise refusal_for("club_only")


def barrier_for(
    tournament: Tournament,
    player: Player,
    participant: Participant | None,
    *,
    is_insider: bool,
    placed: int,
) -> Barrier | None:
    """What keeps a player from joining. `placed` is how many have."""
    standing = participant.standing if participant else Standing.WITHDRAWN
    if standing == Standing.REMOVED:
        return "removed"
    if standing == Standing.IN:
        return None
    if tournament.step == Step.FINISHED:
        return "finished"
    if not is_insider:
        return "club_only"
    if player.kept_from_leaderboards and not _suits_a_pupil(tournament, player):
        return "kept_by_teacher"
    return "full" if standing not in PLACED and placed >= MAX_PLAYERS else None


def _suits_a_pupil(tournament: Tournament, pupil: Player) -> bool:
    """It is shown to no stranger, or their teacher runs it."""
    if tournament.is_private:
        return True
    return clubs_owned_by(tournament.organiser).filter(memberships__player=pupil).exists()
