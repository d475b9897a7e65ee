from samegrid import clock
from samegrid.errors import NotFound
from samegrid.ids import read_id
from samegrid.play.models import Attempt, AttemptQuerySet
from samegrid.players.models import Player
from samegrid_games.game import Json

NO_SUCH_ATTEMPT = "You have no such attempt."


def own_attempts(player_id: str) -> AttemptQuerySet:
    """Someone else's attempt, or one that has not started, is not even admitted to exist."""
    return Attempt.objects.filter(player_id=player_id, started_at__lte=clock.now())


def own_attempt(player_id: str, attempt_id: str) -> Attempt:
    attempt = own_attempts(player_id).select_related("chart").filter(id=read_id(attempt_id)).first()
    if attempt is None:
        raise NotFound(NO_SUCH_ATTEMPT)
    return attempt


def open_attempts(player: Player) -> AttemptQuerySet:
    """Unfinished and outside any race, newest first."""
    solo = Attempt.objects.open(clock.now()).filter(player=player, deadline=None)
    return solo.select_related("chart").order_by("-started_at")


def moves_of(attempt: Attempt) -> list[Json]:
    log = attempt.moves.filter(seq__lte=attempt.seq).order_by("seq")
    return list(log.values_list("data", flat=True))
