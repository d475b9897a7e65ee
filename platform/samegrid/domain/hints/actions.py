"""Giving a hint in play."""

from django.db import transaction

from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.charts.sightings import record_hint
from samegrid.domain.hints.pacing import require_last_hint_read, take_turn
from samegrid.domain.hints.queries import hints_in
from samegrid.domain.hints.serializers import HintJson, hint_json
from samegrid.domain.play.actions.assistance import assist_with, require_may_be_helped
from samegrid.domain.play.contests import contest_barring
from samegrid.domain.play.models import Attempt


def give_hint(attempt: Attempt) -> HintJson:
    """The tutor answers first, with no lock held, so a hint that fails costs nothing."""
    require_may_be_helped(attempt)
    if contest := contest_barring(attempt.player_id, attempt.chart):
        require_last_hint_read(attempt.player_id, contest)
    hint = hints_in(attempt, [attempt.seq]).get(attempt.seq)
    if hint is None:
        raise WrongState(Text("This board is solved as it stands, so there is no hint to give."))
    with transaction.atomic():
        if contest:
            take_turn(attempt.player_id, contest, hint)
        assist_with(attempt)
        record_hint(attempt.chart, attempt.player_id)
    return hint_json(attempt.chart.game, hint, attempt.seq)
