"""What is read to show a tournament: a part that all viewers share, and a part for each."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.serializers import chart_json
from samegrid.domain.play.histories import histories_of
from samegrid.domain.play.serializers import BriefAttemptJson, brief_attempt_json
from samegrid.domain.players.models import Player
from samegrid.domain.tournaments.admission import (
    Barrier,
    barrier_for,
    insiders_among,
    may_see,
    runner_ids,
)
from samegrid.domain.tournaments.models import Participant, Stage, Standing, Step, Tournament
from samegrid.domain.tournaments.queries import versions_of
from samegrid.domain.tournaments.table import Line, Table, rush_lines, table_of

PAGE_SIZE = 100

Phase = Literal["lobby", "countdown", "playing", "break", "finished"]


@dataclass(frozen=True)
class Snapshot:
    tournament: Tournament
    at: int
    """The instant that it shows, which for a start is read ahead of time."""
    version: int
    stages: list[Stage]
    begun: list[Stage]
    """The rounds that have been shown. A Rush has none."""
    table: Table
    page: int
    listed: list[tuple[Line, Player]]
    removed: list[Participant]

    @property
    def phase(self) -> Phase:
        tournament = self.tournament
        # A start can be put off between the reads of the tournament and of its rounds.
        is_in_a_round = tournament.step == Step.PLAY and not tournament.is_rush
        is_put_off = is_in_a_round and len(self.begun) < tournament.round
        if is_put_off or tournament.opens_after(self.at):
            return "countdown" if tournament.round == 1 else "break"
        return _PHASES[tournament.step]


_PHASES: dict[str, Phase] = {
    Step.LOBBY: "lobby",
    Step.PLAY: "playing",
    Step.BREAK: "break",
    Step.FINISHED: "finished",
}


@dataclass(frozen=True)
class Viewer:
    player: Player
    participant: Participant | None
    line: Line | None
    """In a Rush it is read afresh, and so may be ahead of the snapshot's."""
    attempt: BriefAttemptJson | None
    barrier: Barrier | None
    may_run: bool


def snapshot_of(
    tournament: Tournament, at: int, page: int = 1, known: Snapshot | None = None
) -> Snapshot:
    """`known` is given back if nothing has changed since it was read."""
    version = versions_of([tournament], at)[tournament.code]
    if known and known.version == version:
        return known
    stages = list(tournament.stages.select_related("race"))
    shown_by = min(at, tournament.ends_at or at)
    begun = [
        stage
        for stage in stages[: tournament.round]
        if stage.race and (stage.race.starts_at or 0) <= shown_by
    ]
    table = table_of(tournament, begun, at)
    lines = table.lines[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    players = Player.objects.in_bulk([line.player_id for line in lines])
    listed = [(line, players[line.player_id]) for line in lines if line.player_id in players]
    removed = tournament.participants.filter(standing=Standing.REMOVED, player__retired=False)
    latest_removed = list(removed.select_related("player").order_by("-id")[:PAGE_SIZE])
    return Snapshot(tournament, at, version, stages, begun, table, page, listed, latest_removed)


def viewers_of(snapshot: Snapshot, player_ids: Collection[str], at: int) -> dict[str, Viewer]:
    """By id, for those who may see it. Its cost does not grow with the field."""
    tournament = snapshot.tournament
    participants = {
        participant.player_id: participant
        for participant in tournament.participants.filter(player__in=player_ids)
    }
    playing = [key for key, each in participants.items() if each.standing == Standing.IN]
    attempts = _attempts_to_play(snapshot, playing, at)
    lines = rush_lines(tournament, player_ids) if tournament.is_rush else snapshot.table.by_player
    insiders, placed = insiders_among(tournament, player_ids), len(snapshot.table.lines)
    runners, viewers = runner_ids(tournament), {}
    for key, player in Player.objects.in_bulk(player_ids).items():
        participant, is_insider = participants.get(key), key in insiders
        if may_see(participant, is_insider=is_insider):
            barrier = barrier_for(
                tournament, player, participant, is_insider=is_insider, placed=placed
            )
            viewers[key] = Viewer(
                player, participant, lines.get(key), attempts.get(key), barrier, key in runners
            )
    return viewers


def _attempts_to_play(
    snapshot: Snapshot, player_ids: Collection[str], at: int
) -> dict[str, BriefAttemptJson]:
    """By player. A puzzle is never shown beside a table that does not yet have its round."""
    if snapshot.phase != "playing" or not player_ids:
        return {}
    theirs = snapshot.tournament.attempts.open(at).filter(player__in=player_ids, started_at__lte=at)
    if not snapshot.tournament.is_rush:
        theirs = theirs.filter(chart=snapshot.begun[-1].chart_id)
    attempts = list(theirs)
    charts = Chart.objects.in_bulk({attempt.chart_id for attempt in attempts})
    shown = {key: chart_json(chart) for key, chart in charts.items()}
    histories = histories_of(attempts)
    return {
        each.player_id: brief_attempt_json(each, shown[each.chart_id], histories[each.id])
        for each in attempts
    }
