"""Racing the recorded progress of an earlier finish."""

import secrets

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from samegrid.base import clock
from samegrid.base.errors import BadInput, NotFound, WrongState
from samegrid.base.ids import read_id
from samegrid.base.saying import Text
from samegrid.domain.charts.models import Sighting
from samegrid.domain.play.locks import lock_attempts
from samegrid.domain.play.models import Attempt, FirstFinish
from samegrid.domain.players.models import Player
from samegrid.domain.replays.access import refuse_while_raced
from samegrid_solvers.grades import SEARCH

_NO_SUCH_GHOST = Text("There is no such recording to race.")
_RECENT_FINISHES = 50


def ghost_with_id(attempt_id: str) -> Attempt:
    ranked = Attempt.objects.filter(
        practice_reason="", time_ms__isnull=False, held=False, pending=False
    )
    ghost = ranked.select_related("chart", "player").filter(id=read_id(attempt_id)).first()
    if ghost is None:
        raise NotFound(_NO_SUCH_GHOST)
    refuse_while_raced(ghost)
    return ghost


def ghost_to_show(attempt_id: str, viewer: Player) -> Attempt:
    ghost = ghost_with_id(attempt_id)
    started = Attempt.objects.filter(player=viewer, started_at__lte=clock.now())
    if not started.filter(chart=ghost.chart).exists():
        raise WrongState(Text("Start the puzzle first: a recording shows where its clues are."))
    return ghost


@transaction.atomic
def pair_with_ghost(attempt: Attempt, ghost: Attempt) -> None:
    if (attempt.chart_id, attempt.goal) != (ghost.chart_id, ghost.goal):
        raise BadInput(Text("That recording is of another puzzle."))
    both = {attempt.id, ghost.id}
    if lock_attempts(Q(id__in=both)) != both:  # One of the two players has just been deleted.
        raise NotFound(_NO_SUCH_GHOST)
    attempt.ghost = ghost
    attempt.save(update_fields=["ghost"])


def ghost_for(player: Player, game: str, size: int, goal: str) -> Attempt | None:
    """Someone else's recent finish of a chart that is new to the player, graded and no secret."""
    seen = Sighting.objects.filter(player=player, fingerprint=OuterRef("chart__fingerprint"))
    finishes = (
        FirstFinish.objects.counted()
        .filter(chart__game=game, chart__size=size, goal=goal, chart__secret_until__lte=clock.now())
        .filter(chart__seed__isnull=False)
        .exclude(chart__difficulty=SEARCH)
        .exclude(Exists(seen))
        .exclude(player__kept_from_sharing=True)
        .select_related("attempt__player")
    )
    recent = list(finishes.order_by("-id")[:_RECENT_FINISHES])
    return secrets.choice(recent).attempt if recent else None
