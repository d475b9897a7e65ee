"""Looking at other people's boards, which gives the puzzle and its solution away."""

from collections.abc import Collection

from django.db import transaction

from samegrid.base import clock
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.sightings import record_reveal
from samegrid.domain.play.actions.opening import mark_seen
from samegrid.domain.play.contests import Ask, contests_barring
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.locks import lock_players


@transaction.atomic
def admit_to_boards(
    chart: Chart, player_ids: Collection[str], *, to_rule: bool = False
) -> set[str]:
    """Returns those who may look, and have now seen it: none who race it or owe it to a contest.

    Whoever is there `to_rule` on a finish need not wait for a contest to close.
    """
    active = lock_players(player_ids)
    solving = Attempt.objects.open(clock.now()).filter(chart__fingerprint=chart.fingerprint)
    racing = solving.filter(player__in=player_ids, deadline__isnull=False)
    asks = [Ask.of_chart(player_id, chart) for player_id in active]
    barred = zip(asks, contests_barring(asks), strict=True)
    admitted = {ask.player_id for ask, contest in barred if to_rule or contest is None}
    admitted -= set(racing.values_list("player_id", flat=True))
    record_reveal(chart, admitted)
    mark_seen(solving.filter(player__in=admitted))
    return admitted
