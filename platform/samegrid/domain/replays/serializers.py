"""An attempt over time."""

from typing_extensions import TypedDict

from samegrid.domain.charts.game_json import CellJson, MoveJson
from samegrid.domain.charts.serializers import ChartJson, chart_json
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.serializers import ResultJson, finish_json, result_json
from samegrid.domain.play.timeline import positions_of, starting_progress, timeline_of
from samegrid.domain.players.models import Player
from samegrid.domain.players.serializers import PlayerJson
from samegrid.domain.replays.names import players_on_chart
from samegrid.domain.replays.stalls import StallJson, stalls_of


class TimedMoveJson(TypedDict):
    seq: int
    at_ms: int
    move: MoveJson
    filled: int


class MistakeJson(TypedDict):
    seq: int
    at_ms: int
    cells: list[CellJson]


class ReplayJson(TypedDict):
    id: str
    player: PlayerJson
    goal: str
    chart: ChartJson
    result: ResultJson | None
    total: int
    moves: list[TimedMoveJson]
    stalls: list[StallJson]
    first_mistake: MistakeJson | None


class GhostStepJson(TypedDict):
    at_ms: int
    filled: int
    mask: str | None


class GhostJson(TypedDict):
    id: str
    player: PlayerJson
    result: ResultJson
    total: int
    steps: list[GhostStepJson]


def owner_json(attempt: Attempt) -> PlayerJson:
    return players_on_chart(attempt.chart_id, [attempt.player])[attempt.player_id]


def replay_json(attempt: Attempt, viewer: Player) -> ReplayJson:
    chart = attempt.chart
    moves: list[TimedMoveJson] = []
    mistake: MistakeJson | None = None
    for move, history in positions_of(attempt):
        filled = history.progress.filled
        moves.append({"seq": move.seq, "at_ms": move.at_ms, "move": move.data, "filled": filled})
        # Before a finish, pointing at a wrong entry would be help.
        if attempt.finished and mistake is None:
            cells = chart.rules.mistakes(
                history.puzzle, history.board, chart.solutions[attempt.goal]
            )
            if cells:
                mistake = {"seq": move.seq, "at_ms": move.at_ms, "cells": [list(c) for c in cells]}
    return {
        "id": attempt.id,
        "player": owner_json(attempt),
        "goal": attempt.goal,
        "chart": chart_json(chart),
        "result": result_json(attempt),
        "total": starting_progress(attempt).total,
        "moves": moves,
        "stalls": stalls_of(attempt, [move["at_ms"] for move in moves], viewer),
        "first_mistake": mistake,
    }


def ghost_json(attempt: Attempt) -> GhostJson:
    """No more than a live rival shows: which cells are filled, and when."""
    timeline = timeline_of(attempt)
    return {
        "id": attempt.id,
        "player": owner_json(attempt),
        "result": finish_json(attempt),
        "total": timeline.total,
        "steps": [
            {"at_ms": at_ms, "filled": filled, "mask": mask}
            for at_ms, filled, mask in timeline.steps
        ],
    }
