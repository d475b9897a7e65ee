"""The table, for a spreadsheet."""

from samegrid.base import clock
from samegrid.base.spreadsheets import csv_file, text_cell
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import player_json
from samegrid.domain.tournaments.models import Tournament
from samegrid.domain.tournaments.snapshots import snapshot_of
from samegrid.domain.tournaments.table import RoundResult

_ROUND_COLUMNS = ("points", "seconds", "outcome")


def results_csv(tournament: Tournament) -> bytes:
    """A row for each player, with three columns for each round that has begun."""
    snapshot = snapshot_of(tournament, clock.now())
    table, numbers = snapshot.table, [stage.number for stage in snapshot.begun]
    players = Player.objects.in_bulk(table.by_player)
    rows: list[list[object]] = [["rank", "name", "player_id", "team", "points", "seconds"]]
    rows[0] += [f"round_{number}_{column}" for number in numbers for column in _ROUND_COLUMNS]
    for line in table.lines:
        name = player_json(players[line.player_id], name_hidden=line.name_hidden)["name"]
        team = "" if line.team is None else tournament.teams[line.team]
        who = [text_cell(name), f"p-{line.player_id}", text_cell(team)]
        rounds = [cell for number in numbers for cell in _round_cells(line.results.get(number))]
        rows.append([table.rank_of(line), *who, line.points, _seconds(line.time_ms), *rounds])
    return csv_file(rows)


def _round_cells(result: RoundResult | None) -> tuple[int, str, str]:
    return (
        (result.points, _seconds(result.time_ms), result.outcome) if result else (0, "", "missed")
    )


def _seconds(time_ms: int | None) -> str:
    return "" if time_ms is None else f"{time_ms / 1000:.3f}"
