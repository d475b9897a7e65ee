"""What an organiser can do about a troublesome player. It holds in each round's replays too."""

from collections.abc import Iterator
from contextlib import contextmanager

from samegrid.base.errors import BadInput, NotFound, WrongState
from samegrid.base.ids import read_id
from samegrid.base.saying import Text
from samegrid.domain.players.locks import lock_players
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions import rounds
from samegrid.domain.tournaments.actions import climbing
from samegrid.domain.tournaments.actions.course import announce_correction
from samegrid.domain.tournaments.actions.organising import organised
from samegrid.domain.tournaments.models import MAX_PLAYERS, PLACED, Participant, Standing


def remove(organiser: Player, code: str, player_id: str) -> None:
    """They lose their place, their times set nobody's points, and they cannot join again."""
    with _moderated(organiser, code, player_id) as participant:
        if participant.player_id == organiser.id:
            raise BadInput(Text("You cannot remove yourself. Leave instead."))
        if participant.player_id == participant.tournament.organiser_id:
            raise BadInput(Text("The organiser cannot be removed."))
        participant.standing = Standing.REMOVED
        if participant.tournament.is_rush:
            climbing.take_off(participant.tournament, participant.player_id)


def readmit(organiser: Player, code: str, player_id: str) -> None:
    """They have their place back, if they had played, and may join again."""
    with _moderated(organiser, code, player_id) as participant:
        tournament = participant.tournament
        if participant.standing != Standing.REMOVED:
            return
        if not tournament.attempts.filter(player=participant.player_id).exists():
            participant.standing = Standing.WITHDRAWN
        elif tournament.participants.filter(standing__in=PLACED).count() < MAX_PLAYERS:
            participant.standing = Standing.LEFT
        else:
            raise WrongState(Text("All {most} places are taken.", most=MAX_PLAYERS), "full")


def hide_name(organiser: Player, code: str, player_id: str, *, hidden: bool) -> None:
    with _moderated(organiser, code, player_id) as participant:
        participant.name_hidden = hidden


@contextmanager
def _moderated(organiser: Player, code: str, typed_id: str) -> Iterator[Participant]:
    player_id = read_id(typed_id)
    with organised(organiser, code) as tournament:
        played = tournament.stages.filter(race__isnull=False).order_by("race")
        codes: list[str] = list(played.values_list("race", flat=True))
        for race_code in codes:
            rounds.lock(race_code)
        lock_players([player_id])
        participant = tournament.participants.filter(player=player_id).first()
        if participant is None:
            raise NotFound(Text("That player is not in this tournament."))
        yield participant
        participant.save()
        announce_correction(tournament)
        is_removed = participant.standing == Standing.REMOVED
        for race_code in codes:
            rounds.moderate(
                race_code, player_id, removed=is_removed, name_hidden=participant.name_hidden
            )
