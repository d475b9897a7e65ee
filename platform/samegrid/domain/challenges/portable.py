"""Links that carry a whole challenge in their query, so that they work on any server."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias
from urllib.parse import urlencode

from samegrid.base.errors import BadInput, sentence
from samegrid.base.link_parts import not_allowed, part_named
from samegrid.base.saying import Text
from samegrid.domain.challenges.actions import check_claim
from samegrid.domain.charts.actions import generated
from samegrid.domain.charts.catalogue import checked_engine, checked_goal
from samegrid.domain.charts.scores import perfect_play
from samegrid_games.fields import quote
from samegrid_games.registry import GAME_NAMES, game_named
from samegrid_solvers.chart import Recipe, RecipeError, checked_recipe
from samegrid_solvers.rng import MAX_SEED

_Query: TypeAlias = Mapping[str, Sequence[str]]

# A link with no `v` means version 1 for ever, whatever the latest has become.
_UNWRITTEN_VERSION = 1


@dataclass(frozen=True)
class PortableChallenge:
    recipe: Recipe
    goal: str
    score: int

    @property
    def query(self) -> str:
        """The game comes last: a link that is cut anywhere then names none, and is refused."""
        recipe = self.recipe
        values: dict[str, object] = {"seed": recipe.seed, "size": recipe.size, "score": self.score}
        if recipe.difficulty is not None:
            values["difficulty"] = recipe.difficulty
        if self.goal != game_named(recipe.game).goals[0]:
            values["goal"] = self.goal
        if recipe.generator != _UNWRITTEN_VERSION:
            values["v"] = recipe.generator
        return urlencode({**values, "game": recipe.game})


def read_portable(query: _Query) -> PortableChallenge:
    """Raises BadInput, naming the value at fault. Stores nothing, since chat apps fetch links."""
    engine = checked_engine(_whole_game(_required(query, "game")))
    size, seed, score = (_whole(key, _required(query, key)) for key in ("size", "seed", "score"))
    if seed not in (seeds := range(MAX_SEED + 1)):
        raise BadInput(not_allowed("seed", str(seed), seeds), "bad_link")
    version = _whole("v", _optional(query, "v") or str(_UNWRITTEN_VERSION))
    difficulty = _optional(query, "difficulty")
    goal = _optional(query, "goal")
    goal = checked_goal(engine.game, goal and goal.lower())
    try:
        recipe = checked_recipe(engine, size, seed, version, difficulty)
    except RecipeError as error:
        raise BadInput(sentence(error), "bad_link") from None
    if score < 0:
        raise BadInput(
            Text("The score {score} is not possible: no score is below 0.", score=score), "bad_link"
        )
    if goal not in (best := _best_scores(recipe)):
        raise BadInput(
            Text("The link asks for a goal that cannot be met on this puzzle."), "bad_link"
        )
    check_claim(score, best[goal])
    return PortableChallenge(recipe, goal, score)


@lru_cache(maxsize=1024)
def _best_scores(recipe: Recipe) -> dict[str, int]:
    chart = generated(recipe)
    return {
        goal: perfect_play(chart.puzzle, chart.solutions, goal).score for goal in chart.solutions
    }


def _optional(query: _Query, key: str) -> str | None:
    values = query.get(key, ())
    if len(values) > 1:
        raise BadInput(
            Text("The link gives its {part} more than once.", part=part_named(key)), "bad_link"
        )
    return values[0].strip() or None if values else None


def _required(query: _Query, key: str) -> str:
    if (value := _optional(query, key)) is None:
        raise BadInput(
            Text("The link has no {part}. Part of it may be missing.", part=part_named(key)),
            "bad_link",
        )
    return value


def _whole_game(text: str) -> str:
    name = text.lower()
    if name not in GAME_NAMES and any(game.startswith(name) for game in GAME_NAMES):
        raise BadInput(
            Text("The link stops at {end}. Part of it is missing.", end=quote(text)), "bad_link"
        )
    return text


def _whole(key: str, text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,30}", text):
        raise BadInput(
            Text(
                "The link's {part} must be a whole number, not {value}.",
                part=part_named(key),
                value=quote(text),
            ),
            "bad_link",
        )
    return int(text)
