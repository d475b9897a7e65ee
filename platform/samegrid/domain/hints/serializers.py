"""Hints and techniques, worded for the request in hand."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from samegrid.base.saying import say
from samegrid.domain.charts.game_json import CellJson, MoveJson
from samegrid_games.game import Cell
from samegrid_solvers.hint import Hint, Option, Sentences, Step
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
    """The move and the gist of its reason, in at most three sentences and 45 English words."""
    explanation: str
    nudge: str
    look: list[CellJson]
    steps: list[StepJson]


def help_path(game: str, technique: str) -> str:
    return f"/help/{game}/{technique}"


def hint_json(game: str, hint: Hint, seq: int) -> HintJson:
    steps = [_step_json(game, step) for step in hint.steps]
    return {
        **named_json(game, hint.technique),
        "seq": seq,
        "move": hint.move,
        "times": hint.times,
        "summary": _worded(hint.summary),
        "explanation": " ".join(step["explanation"] for step in steps),
        "nudge": say(hint.nudge),
        "look": _listed(hint.look),
        "steps": steps,
    }


def _worded(sentences: Sentences) -> str:
    return " ".join(map(say, sentences))


def _step_json(game: str, step: Step) -> StepJson:
    return {
        **named_json(game, step.technique),
        "explanation": _worded(step.sentences),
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
    return {"technique": name, "title": say(technique.title), "help_path": help_path(game, name)}


def _listed(cells: Sequence[Cell]) -> list[CellJson]:
    return [list(cell) for cell in cells]
