"""What pressing Start on a chart would do, so that no page promises a clock that is not fresh."""

from typing import Literal

from samegrid.base import clock
from samegrid.domain.charts.models import Chart, Sighting
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player

Start = Literal["fresh", "resumed", "practice"]


def start_on(player: Player | None, chart: Chart | None, goal: str) -> Start:
    """A chart that is not stored yet has been started by nobody."""
    if player is None or chart is None:
        return "fresh"
    if Attempt.objects.open(clock.now()).filter(player=player, chart=chart, goal=goal).exists():
        return "resumed"
    seen = Sighting.objects.filter(player=player, fingerprint=chart.fingerprint)
    return "practice" if seen.exists() else "fresh"
