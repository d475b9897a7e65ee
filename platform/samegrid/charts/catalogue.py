"""What can be played here."""

from typing_extensions import TypedDict

from samegrid.errors import BadInput
from samegrid_games.errors import PuzzleError
from samegrid_games.fields import quote
from samegrid_games.game import AnyGame
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.engine import AnyEngine
from samegrid_solvers.registry import engine_named


class GameJson(TypedDict):
    name: str
    title: str
    sizes: list[int]
    default_size: int
    goals: list[str]
    difficulties: list[str]


def catalogue() -> list[GameJson]:
    return [
        {
            "name": engine.game.name,
            "title": engine.game.title,
            "sizes": list(engine.shelf_sizes),
            "default_size": engine.default_size,
            "goals": list(engine.game.goals),
            "difficulties": [],
        }
        for engine in map(engine_named, GAME_NAMES)
    ]


def checked_engine(game: str | None) -> AnyEngine:
    try:
        return engine_named(game)
    except PuzzleError:
        named = "Name a game" if game is None else f"There is no game {quote(game)}"
        raise BadInput(f"{named}. The games are {', '.join(GAME_NAMES)}.") from None


def checked_goal(game: AnyGame, goal: str | None) -> str:
    if goal is None:
        return game.goals[0]
    if goal not in game.goals:
        raise BadInput(f"{game.title}'s goal is {' or '.join(game.goals)}, not {quote(goal)}.")
    return goal


def refuse_difficulty(difficulty: str | None) -> None:
    if difficulty is not None:
        raise BadInput("Charts are not graded, so leave out the difficulty.", "ungraded")


def nearest_size(game: str, size: int) -> int:
    """A size that the generator makes, for what follows a supplied puzzle."""
    return min(engine_named(game).sizes, key=lambda offered: abs(offered - size))
