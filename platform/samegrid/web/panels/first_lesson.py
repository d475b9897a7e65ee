"""A game's first lesson, from the first_lesson.toml beside its templates."""

import tomllib

from django.template.loader import render_to_string
from typing_extensions import TypedDict

from samegrid.base.saying import say
from samegrid.domain.charts.game_json import MoveJson, PuzzleJson
from samegrid.web.games import PageGame
from samegrid_games.registry import game_named


class FirstLessonStepJson(TypedDict):
    prompt: str
    moves: list[MoveJson]
    """The player may reach their board in any order, or a cell at a time."""
    clues: list[list[int]]
    retry: str
    """The answer to a wrong move in one of the step's cells."""


class FirstLessonJson(TypedDict):
    label: str
    puzzle: PuzzleJson
    goal: str
    steps: list[FirstLessonStepJson]
    elsewhere: str
    """The answer to a move in any other cell."""
    ending: str


def first_lesson_panel(game: PageGame) -> FirstLessonJson:
    rules = game_named(game["name"])
    data = tomllib.loads(render_to_string(f"games/{rules.name}/first_lesson.toml"))
    return {
        "label": game["label"],
        "puzzle": rules.write_puzzle(rules.drawing.read(data["puzzle"].splitlines())),
        "goal": rules.goals[0],
        "steps": [
            step
            | {"prompt": say(step["prompt"]), "retry": say(step.get("retry", data["elsewhere"]))}
            for step in data["steps"]
        ],
        "elsewhere": say(data["elsewhere"]),
        "ending": say(data["ending"]),
    }
