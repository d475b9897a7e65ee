"""A player brings a puzzle of their own. Whatever the solvers say of it is help with it."""

from typing_extensions import TypedDict

from samegrid.domain.charts.actions import chart_from_puzzle
from samegrid.domain.charts.game_json import CellJson, PuzzleJson
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.sightings import record_looks
from samegrid.domain.charts.supplied import (
    check_playable,
    differing_cells,
    read_supplied,
    verdict_on,
)
from samegrid.domain.play.actions.assistance import accept_help
from samegrid.domain.play.contests import Ask, contests_barring, require_no_contest
from samegrid.domain.players.models import Player
from samegrid_games.copies import is_twin
from samegrid_games.game import Json
from samegrid_solvers.verdict import Status


class VerdictJson(TypedDict):
    game: str
    puzzle: PuzzleJson
    status: Status
    full: bool
    """The clues fill the grid, so it cannot be played."""
    cells: list[CellJson]
    facts: dict[str, int | None]


def supplied_chart(player: Player, puzzle: Json | str, game: str | None) -> Chart:
    supplied = read_supplied(puzzle, game)
    check_playable(supplied)
    _refuse_altered_contest(Ask.of_supplied(player.id, supplied))
    accept_help(player.id, supplied.fingerprint)
    return chart_from_puzzle(supplied)


def _refuse_altered_contest(ask: Ask) -> None:
    """That a copy with a clue added has a solution would tell that the clue is right."""
    [contest] = contests_barring([ask])
    if contest and not is_twin(contest.chart.rules, ask.supplied, contest.chart.parsed_puzzle):
        raise contest.refusal()


def judge_supplied(player: Player, puzzle: Json | str, game: str | None) -> VerdictJson:
    supplied = read_supplied(puzzle, game)
    require_no_contest(Ask.of_supplied(player.id, supplied))
    accept_help(player.id, supplied.fingerprint)
    record_looks(player.id, [supplied.fingerprint])
    verdict = verdict_on(supplied)
    return {
        "game": supplied.puzzle["game"],
        "puzzle": supplied.puzzle,
        "status": verdict.status,
        "full": supplied.is_full,
        "cells": differing_cells(verdict),
        "facts": dict(verdict.facts),
    }
