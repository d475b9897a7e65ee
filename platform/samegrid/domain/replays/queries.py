"""What a replay's page needs to know before anything is watched."""

from typing import NamedTuple

from samegrid.base import clock
from samegrid.domain.charts.models import Chart, Sighting
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson
from samegrid.domain.races.models import Race
from samegrid.domain.races.names import racer_json
from samegrid.domain.races.standings import places_of


class Run(NamedTuple):
    attempt: Attempt
    player: PlayerJson
    rank: int | None = None
    removed: bool = False


class Stakes(NamedTuple):
    ranked_try: bool
    """The viewer has, or could still have, a ranked try at the chart."""
    racing: bool


def ended_runs(race: Race) -> list[Run]:
    """In the order of the standings, in which a removed racer has no place."""
    entries, now = list(race.entries.select_related("player", "attempt__player")), clock.now()
    runs = [
        Run(entry.attempt, racer_json(race, entry.player), entry.rank or place, entry.removed)
        for entry, place in zip(entries, places_of(race.mode, entries), strict=True)
        if entry.attempt and (entry.attempt.finished or entry.attempt.is_closed(now))
        if entry.attempt.started_at <= now
    ]
    return sorted(runs, key=lambda run: (run.removed, run.rank or 0))


def stakes_of(viewer: Player | None, chart: Chart) -> Stakes:
    tries = Attempt.objects.filter(player=viewer, chart__fingerprint=chart.fingerprint)
    solving = tries.open(clock.now())
    has_seen = Sighting.objects.filter(player=viewer, fingerprint=chart.fingerprint).exists()
    return Stakes(
        ranked_try=not has_seen or solving.filter(practice_reason="").exists(),
        racing=solving.filter(deadline__isnull=False).exists(),
    )
