"""The tutors' work, which the site hands to other processes. They load no Django."""

from collections.abc import Collection, Sequence
from dataclasses import asdict
from typing import Any

from typing_extensions import TypedDict

from samegrid.domain.charts.game_json import CellJson, MoveJson
from samegrid_games.game import Cell, Json, Solution
from samegrid_games.history import History
from samegrid_games.registry import game_named, game_of
from samegrid_solvers.hint import Option, Step
from samegrid_solvers.registry import engine_named
from samegrid_solvers.tutors import tutor_named


class ClueJson(TypedDict):
    cells: list[CellJson]
    part: str


class OptionJson(TypedDict):
    cell: CellJson
    value: int


class NamedJson(TypedDict):
    technique: str
    title: str
    help_path: str


class StepJson(NamedJson):
    explanation: str
    cells: list[CellJson]
    because: list[CellJson]
    clues: list[ClueJson]
    ruled_out: list[OptionJson]
    supposed: list[OptionJson]


class HintJson(NamedJson):
    """For the position after the first `seq` moves."""

    seq: int
    move: MoveJson
    times: int
    summary: str
    """The move and the gist of its reason, in at most three sentences and 45 words."""
    explanation: str
    nudge: str
    look: list[CellJson]
    steps: list[StepJson]


class ExampleJson(TypedDict):
    puzzle: Json
    size: int
    board: list[Any]
    progress: Json
    hint: HintJson


def help_path(game: str, technique: str) -> str:
    return f"/help/{game}/{technique}"


def hints_along(
    puzzle: Json, goal: str, solution: Solution, moves: Sequence[Json], seqs: Collection[int]
) -> dict[int, HintJson]:
    """The hint after each of those numbers of moves. A board that meets its goal has none."""
    game = game_of(puzzle)
    history, played = History.start(game, game.read_puzzle(puzzle)), 0
    hints = {}
    for seq in sorted(seqs):
        history, played = history.replay(moves[played:seq]), seq
        if not history.is_finished(goal):
            hints[seq] = _hint_json(history, goal, solution, seq)
    return hints


def worked_example(name: str, technique: str) -> ExampleJson:
    game, engine = game_named(name), engine_named(name)
    example = tutor_named(name).examples[technique]
    puzzle, goal = game.drawing.read(example.drawing.splitlines()), example.goal or game.goals[0]
    solution = engine.first.run(puzzle, engine.first.open_steps).solutions[goal]
    history = History.start(game, puzzle).replay(example.moves)
    return {
        "puzzle": game.write_puzzle(puzzle),
        "size": game.size(puzzle),
        "board": history.write_board(),
        "progress": asdict(history.progress) | {"score": history.score},
        "hint": _hint_json(history, goal, solution, len(example.moves)),
    }


def _hint_json(history: History, goal: str, solution: Solution, seq: int) -> HintJson:
    game = history.game.name
    hint = tutor_named(game).advise(history, goal, solution)
    return {
        **named_json(game, hint.technique),
        "seq": seq,
        "move": hint.move,
        "times": hint.times,
        "summary": hint.summary,
        "explanation": hint.explanation,
        "nudge": hint.nudge,
        "look": _listed(hint.look),
        "steps": [_step_json(game, step) for step in hint.steps],
    }


def _step_json(game: str, step: Step) -> StepJson:
    return {
        **named_json(game, step.technique),
        "explanation": step.explanation,
        "cells": _listed(step.cells),
        "because": _listed(step.because),
        "clues": [{"cells": _listed(cells), "part": part} for cells, part in step.clues],
        "ruled_out": _options_json(step.ruled_out),
        "supposed": _options_json(step.supposed),
    }


def _options_json(options: Sequence[Option]) -> list[OptionJson]:
    return [{"cell": list(cell), "value": value} for cell, value in options]


def named_json(game: str, name: str) -> NamedJson:
    technique = tutor_named(game).technique(name)
    if technique is None:
        raise LookupError(f"the {game} tutor does not list its technique {name}")
    return {"technique": name, "title": technique.title, "help_path": help_path(game, name)}


def _listed(cells: Sequence[Cell]) -> list[CellJson]:
    return [list(cell) for cell in cells]
