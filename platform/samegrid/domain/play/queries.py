import json
from collections.abc import Collection

from django.db.models import TextField
from django.db.models.functions import Cast

from samegrid.base import clock
from samegrid.base.errors import NotFound
from samegrid.base.ids import read_id
from samegrid.base.saying import Text
from samegrid.domain.play.models import Attempt, AttemptQuerySet, Move
from samegrid.domain.players.models import Player
from samegrid_games.game import Json

NO_SUCH_ATTEMPT = Text("You have no such game.")
NO_SUCH_FINISH = Text("There is no such finish.")


def started_attempts() -> AttemptQuerySet:
    return Attempt.objects.filter(started_at__lte=clock.now())


def own_attempt(player_id: str, attempt_id: str) -> Attempt:
    """Someone else's attempt, or one that has not started, is not even admitted to exist."""
    own = started_attempts().filter(id=read_id(attempt_id), player_id=player_id)
    attempt = own.select_related("chart").first()
    if attempt is None:
        raise NotFound(NO_SUCH_ATTEMPT)
    return attempt


def open_attempts(player: Player) -> AttemptQuerySet:
    """Unfinished, outside any race and not dismissed, newest first."""
    return _open_alone(player).filter(dismissed=False)


def dismissed_attempts(player: Player) -> AttemptQuerySet:
    return _open_alone(player).filter(dismissed=True)


def last_game_of(player: Player) -> str | None:
    latest = started_attempts().filter(player=player).order_by("-started_at")
    return latest.values_list("chart__game", flat=True).first()


def _open_alone(player: Player) -> AttemptQuerySet:
    solo = Attempt.objects.open(clock.now()).filter(player=player, deadline=None)
    return solo.select_related("chart").order_by("-started_at")


def first_finishes() -> AttemptQuerySet:
    """The attempts that stand as first finishes: one at most for a player, chart and goal."""
    return Attempt.objects.filter(first_finish__superseded=False)


def finished_attempt(attempt_id: str) -> Attempt:
    """Anyone's."""
    finished = Attempt.objects.filter(id=read_id(attempt_id), time_ms__isnull=False)
    if attempt := finished.select_related("chart").first():
        return attempt
    raise NotFound(NO_SUCH_FINISH)


def logs_of(attempts: Collection[Attempt]) -> dict[str, list[Json]]:
    """By id, each up to its `seq`: a move that was stored since it was read is left out."""
    logs: dict[str, list[str]] = {attempt.id: [] for attempt in attempts}
    stored = Move.objects.filter(attempt__in=list(logs)).order_by("attempt", "seq")
    for attempt_id, move in stored.values_list("attempt", Cast("data", TextField())):
        logs[attempt_id].append(move)
    # Parsing a log whole is several times as quick as parsing each move.
    return {each.id: json.loads(f"[{','.join(logs[each.id][: each.seq])}]") for each in attempts}
