"""What can be played here."""

from typing_extensions import TypedDict

from samegrid.base.errors import BadInput
from samegrid.base.saying import AnyOf, Text, say
from samegrid_games.errors import PuzzleError
from samegrid_games.fields import quote
from samegrid_games.game import AnyGame
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.engine import AnyEngine
from samegrid_solvers.grades import Grade
from samegrid_solvers.registry import engine_named


class GameJson(TypedDict):
    name: str
    title: str
    sizes: list[int]
    default_size: int
    goals: list[str]
    difficulties: dict[int, list[str]]
    """For each of `sizes`, the grades that can be asked for."""


def _offered(engine: AnyEngine, size: int) -> list[str]:
    return [grade.value for grade in engine.grading.offered[size]]


def catalogue() -> list[GameJson]:
    return [
        {
            "name": engine.game.name,
            "title": say(engine.game.said_title),
            "sizes": list(engine.shelf_sizes),
            "default_size": engine.default_size,
            "goals": list(engine.game.goals),
            "difficulties": {size: _offered(engine, size) for size in engine.shelf_sizes},
        }
        for engine in map(engine_named, GAME_NAMES)
    ]


def checked_engine(game: str | None) -> AnyEngine:
    try:
        return engine_named(game)
    except PuzzleError:
        games = list(GAME_NAMES)
        fault = Text(
            "There is no game {name}. The games are {games}.", name=quote(game), games=games
        )
        if game is None:
            fault = Text("Name a game. The games are {games}.", games=games)
        raise BadInput(fault) from None


def checked_goal(game: AnyGame, goal: str | None) -> str:
    if goal is None:
        return game.goals[0]
    if goal not in game.goals:
        raise BadInput(
            Text("The goal is {goals}, not {goal}.", goals=AnyOf(game.goals), goal=quote(goal))
        )
    return goal


def usual_difficulty(engine: AnyEngine, size: int) -> str:
    """For a chart that its players do not choose. The default recipe can be of any grade."""
    offered = _offered(engine, size)
    return Grade.MEDIUM.value if Grade.MEDIUM in offered else offered[0]


def nearest_size(game: str, size: int) -> int:
    """A size that the generator makes, for what follows a supplied puzzle."""
    return min(engine_named(game).sizes, key=lambda offered: abs(offered - size))
