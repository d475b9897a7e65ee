"""Games and their goals, in the language that is being spoken."""

from samegrid.base.saying import say
from samegrid_games.registry import GAMES, game_named

_GOALS = {goal: text for game in GAMES for goal, text in game.said_goals.items()}


def written_game(name: str) -> str:
    return say(game_named(name).said_title)


def written_goal(goal: str) -> str:
    return say(_GOALS[goal])
